# kubectl apply -k k8s
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - base
  # - kafka       # a small Kafka to try it on
  # - keda        # scales on lag; needs KEDA
  # - monitoring  # scraping, alerts and the dashboard; needs the Helm chart kube-prometheus-stack
images:
  - name: clew
    newName: clew # where you pushed the image
    newTag: 0.2.0

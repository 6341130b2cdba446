apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: clew
resources:
  - pod-monitor.yaml
  - rules.yaml
configMapGenerator:
  - name: clew-dashboard
    files:
      - clew.json=dashboard.json
    options:
      disableNameSuffixHash: true
      labels:
        # What Grafana's sidecar looks for.
        grafana_dashboard: "1"
labels:
  - pairs:
      # kube-prometheus-stack reads only monitors and rules that carry its Helm release's name.
      release: kube-prometheus-stack

apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: clew
resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
# The name gets a hash of the contents, so that a changed setting restarts the pods.
configMapGenerator:
  - name: clew
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka.clew.svc:9092
      # k8s/keda names the topics and groups too.
      - CLEW_REQUEST_TOPIC=puzzle-requests
      - CLEW_RESULT_TOPIC=puzzle-results
      - CLEW_GROUP=clew
      - CLEW_PARTITIONS=12
      - CLEW_GRACE_MS=15000

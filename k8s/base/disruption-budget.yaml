apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: clew
spec:
  maxUnavailable: 1
  # No pod is ready while Kafka is down. That must not block a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: clew

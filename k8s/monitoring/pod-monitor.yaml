apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: clew
spec:
  # Makes job="clew", as under Compose. The dashboard selects the JVM's metrics by it.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels:
      app.kubernetes.io/name: clew
  podMetricsEndpoints:
    - port: http
      path: /q/metrics
      interval: 15s

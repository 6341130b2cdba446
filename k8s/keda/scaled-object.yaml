# Replicas = the larger of the two lanes' lag / lagThreshold.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: clew
spec:
  scaleTargetRef:
    name: clew
  # Never zero: the service creates the topics, and a quick request should not wait for a pod.
  minReplicaCount: 1
  # Replicas beyond CLEW_PARTITIONS would get no work.
  maxReplicaCount: 12
  advanced:
    horizontalPodAutoscalerConfig:
      # Each step moves partitions, and searches running on them start again. So a spike must last
      # before it counts, and replicas go one at a time, after five quiet minutes.
      behavior:
        scaleUp:
          stabilizationWindowSeconds: 30
          policies:
            - {type: Percent, value: 100, periodSeconds: 60}
        scaleDown:
          stabilizationWindowSeconds: 300
          policies:
            - {type: Pods, value: 1, periodSeconds: 120}
  triggers:
    - type: kafka
      name: quick
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        topic: puzzle-requests
        consumerGroup: clew
        offsetResetPolicy: earliest
        # A replica that keeps up still shows the 250 ms of traffic since its last commit.
        lagThreshold: "20000"
    - type: kafka
      name: slow
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        topic: puzzle-requests-slow
        consumerGroup: clew-slow
        offsetResetPolicy: earliest
        # For each of a replica's two workers: the search that it runs, and three waiting.
        lagThreshold: "8"

# Each lane asks for lag / lagThreshold replicas, and the largest number wins. The cancel topic has
# no trigger: every replica reads all of it, so more replicas would not read it sooner.
#
# KEDA takes a partition with no committed offset for a lag of its whole end offset. The service
# commits an offset for each partition as soon as it is assigned, so that this never counts.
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
      name: short
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        topic: puzzle-requests-short
        consumerGroup: clew-short
        offsetResetPolicy: earliest
        # At 50 ms a request, a second's work for a replica's two workers.
        lagThreshold: "40"
    - type: kafka
      name: medium
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        topic: puzzle-requests-medium
        consumerGroup: clew-medium
        offsetResetPolicy: earliest
        # At up to 500 ms a request, a few seconds' work.
        lagThreshold: "24"
    - type: kafka
      name: slow
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        topic: puzzle-requests-slow
        consumerGroup: clew-slow
        offsetResetPolicy: earliest
        # For each of a replica's two workers: the search that it runs, and three waiting.
        lagThreshold: "8"

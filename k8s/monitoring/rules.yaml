# For a Prometheus without the operator: sed '1,/^spec:/d' rules.yaml is a plain rule file.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: clew
spec:
  groups:
    - name: clew
      rules:
        # Every replica reports the whole group's lag.
        - record: lane:clew_lag_records:max
          expr: max by (namespace, lane) (clew_lag_records)

        # A lane is done with a request once it has answered or forwarded it.
        - record: lane:clew_finished:rate3m
          expr: >-
            sum by (namespace, lane) (
              rate(clew_end_to_end_duration_seconds_count[3m])
              or label_replace(rate(clew_forwarded_total[3m]), "by", "forwarding", "", "")
            )

        - alert: ClewDown
          expr: (max by (namespace) (clew_broker_reachable) or on () vector(0)) < 1
          for: 3m
          labels:
            severity: critical
          annotations:
            summary: No replica is both running and reaching Kafka.
            description: See ClewDown in docs/monitoring.md.

        # A transactional producer can leave a lag of 1 on each of the 12 partitions.
        - alert: ClewNoProgress
          expr: lane:clew_lag_records:max > 12 and lane:clew_finished:rate3m == 0
          for: 2m
          labels:
            severity: critical
          annotations:
            summary: Requests wait in the {{ $labels.lane }} lane, and none is being finished.
            description: See ClewNoProgress in docs/monitoring.md.

        - alert: ClewLagGrowing
          expr: >-
            lane:clew_lag_records:max / clamp_min(lane:clew_finished:rate3m, 0.01) > 120
            and delta(lane:clew_lag_records:max[10m]) > 12
          for: 15m
          labels:
            severity: warning
          annotations:
            summary: The {{ $labels.lane }} lane holds over two minutes of work, and is falling further behind.
            description: See ClewLagGrowing in docs/monitoring.md.

        - alert: ClewFailedResults
          expr: sum by (namespace) (rate(clew_requests_total{status="FAILED"}[5m])) > 0
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: Requests keep being answered FAILED.
            description: See ClewFailedResults in docs/monitoring.md.

        # These requests allowed themselves a second at most, so waiting for one more defeats them.
        - alert: ClewShortLaneWaiting
          expr: >-
            histogram_quantile(0.99, sum by (namespace, le) (
              rate(clew_wait_duration_seconds_bucket{lane="short"}[5m])
            )) > 1
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: Over 1% of requests with a short time limit wait more than a second.
            description: See ClewShortLaneWaiting in docs/monitoring.md.

        - alert: ClewCancelsIgnored
          expr: sum by (namespace) (rate(clew_cancels_total{outcome="malformed"}[5m])) > 0
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: Malformed records keep arriving on the cancel topic.
            description: See ClewCancelsIgnored in docs/monitoring.md.

        - alert: ClewQuickLaneSlow
          expr: >-
            histogram_quantile(0.99, sum by (namespace, le) (
              rate(clew_end_to_end_duration_seconds_bucket{lane="quick"}[5m])
            )) > 1
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: Over 1% of quick requests take more than a second.
            description: See ClewQuickLaneSlow in docs/monitoring.md.

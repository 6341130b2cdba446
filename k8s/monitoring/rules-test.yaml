# For promtool test rules. .ci/check-deployment puts the plain rule file beside it.
rule_files: [rules.yml]
evaluation_interval: 1m
tests:
  - name: down when Kafka is out of reach of all replicas, or none runs
    interval: 1m
    input_series:
      - {series: 'clew_broker_reachable{namespace="n", instance="a"}', values: 0x20 stale}
      - {series: 'clew_broker_reachable{namespace="n", instance="b"}', values: 1x10 0x9 stale}
    alert_rule_test:
      - {alertname: ClewDown, eval_time: 10m}
      - alertname: ClewDown
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: n}
            exp_annotations: &down
              summary: No replica is both running and reaching Kafka.
              description: See ClewDown in docs/monitoring.md.
      - alertname: ClewDown
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: *down

  - name: no progress in a stuck lane, but not in one that only forwards
    interval: 1m
    input_series:
      - {series: 'clew_lag_records{lane="quick"}', values: 500x20}
      - {series: 'clew_end_to_end_duration_seconds_count{lane="quick"}', values: 7x20}
      - {series: 'clew_forwarded_total{lane="quick"}', values: 0+100x20}
      - {series: 'clew_lag_records{lane="slow"}', values: 500x20}
      - {series: 'clew_end_to_end_duration_seconds_count{lane="slow"}', values: 0+1x10 10x10}
    alert_rule_test:
      - {alertname: ClewNoProgress, eval_time: 10m}
      - alertname: ClewNoProgress
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: critical, lane: slow}
            exp_annotations:
              summary: Requests wait in the slow lane, and none is being finished.
              description: See ClewNoProgress in docs/monitoring.md.

  - name: an idle lane with only transaction markers is well, however many replicas report them
    interval: 1m
    input_series:
      - {series: 'clew_lag_records{lane="quick", instance="a"}', values: 12x40}
      - {series: 'clew_lag_records{lane="quick", instance="b"}', values: 12x40}
      - {series: 'clew_end_to_end_duration_seconds_count{lane="quick"}', values: 7x40}
    alert_rule_test:
      - {alertname: ClewNoProgress, eval_time: 40m}
      - {alertname: ClewLagGrowing, eval_time: 40m}

  - name: lag growing while a backlog builds, but not while it drains or is a moment's work
    interval: 1m
    input_series:
      - {series: 'clew_lag_records{lane="slow"}', values: 0+100x30 2990-50x30}
      - {series: 'clew_end_to_end_duration_seconds_count{lane="slow"}', values: 0+60x61}
      - {series: 'clew_lag_records{lane="quick"}', values: 0+100x61}
      - {series: 'clew_end_to_end_duration_seconds_count{lane="quick"}', values: 0+600000x61}
    alert_rule_test:
      - {alertname: ClewLagGrowing, eval_time: 10m}
      - alertname: ClewLagGrowing
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: warning, lane: slow}
            exp_annotations:
              summary: The slow lane holds over two minutes of work, and is falling further behind.
              description: See ClewLagGrowing in docs/monitoring.md.
      - {alertname: ClewLagGrowing, eval_time: 55m}

  - name: failed results that go on, but not a single one, nor invalid requests
    interval: 1m
    input_series:
      - {series: 'clew_requests_total{status="FAILED"}', values: 0x2 1x17 2+1x20}
      - {series: 'clew_requests_total{status="INVALID"}', values: 0+100x41}
    alert_rule_test:
      - {alertname: ClewFailedResults, eval_time: 14m}
      - alertname: ClewFailedResults
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Requests keep being answered FAILED.
              description: See ClewFailedResults in docs/monitoring.md.

  - name: latency of the quick lane, whatever the slow one takes
    interval: 1m
    input_series:
      - {series: 'clew_end_to_end_duration_seconds_bucket{lane="quick", le="0.05"}', values: 0+100x20 2090+90x20}
      - {series: 'clew_end_to_end_duration_seconds_bucket{lane="quick", le="1.0"}', values: 0+100x20 2090+90x20}
      - {series: 'clew_end_to_end_duration_seconds_bucket{lane="quick", le="10.0"}', values: 0+100x41}
      - {series: 'clew_end_to_end_duration_seconds_bucket{lane="quick", le="+Inf"}', values: 0+100x41}
      - {series: 'clew_end_to_end_duration_seconds_bucket{lane="slow", le="10.0"}', values: 0+100x41}
      - {series: 'clew_end_to_end_duration_seconds_bucket{lane="slow", le="+Inf"}', values: 0+100x41}
    alert_rule_test:
      - {alertname: ClewQuickLaneSlow, eval_time: 20m}
      - alertname: ClewQuickLaneSlow
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Over 1% of quick requests take more than a second.
              description: See ClewQuickLaneSlow in docs/monitoring.md.

  - name: waiting in the short lane, however long the medium one waits
    interval: 1m
    input_series:
      - {series: 'clew_wait_duration_seconds_bucket{lane="short", le="0.05"}', values: 0+100x20 2090+90x20}
      - {series: 'clew_wait_duration_seconds_bucket{lane="short", le="1.0"}', values: 0+100x20 2090+90x20}
      - {series: 'clew_wait_duration_seconds_bucket{lane="short", le="10.0"}', values: 0+100x41}
      - {series: 'clew_wait_duration_seconds_bucket{lane="short", le="+Inf"}', values: 0+100x41}
      - {series: 'clew_wait_duration_seconds_bucket{lane="medium", le="10.0"}', values: 0+100x41}
      - {series: 'clew_wait_duration_seconds_bucket{lane="medium", le="+Inf"}', values: 0+100x41}
    alert_rule_test:
      - {alertname: ClewShortLaneWaiting, eval_time: 20m}
      - alertname: ClewShortLaneWaiting
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Over 1% of requests with a short time limit wait more than a second.
              description: See ClewShortLaneWaiting in docs/monitoring.md.

  - name: malformed cancels that go on, but not a single one, nor good ones and their results
    interval: 1m
    input_series:
      - {series: 'clew_cancels_total{outcome="malformed"}', values: 0x2 1x17 2+1x20}
      - {series: 'clew_cancels_total{outcome="accepted"}', values: 0+100x41}
      - {series: 'clew_requests_total{status="CANCELLED"}', values: 0+100x41}
    alert_rule_test:
      - {alertname: ClewCancelsIgnored, eval_time: 14m}
      - {alertname: ClewFailedResults, eval_time: 35m}
      - alertname: ClewCancelsIgnored
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Malformed records keep arriving on the cancel topic.
              description: See ClewCancelsIgnored in docs/monitoring.md.

# docker compose up --build                    Kafka, Clew, Prometheus, and Grafana on http://127.0.0.1:3000
# docker compose up --build --scale clew=3     with three replicas
# docker compose --profile load up --build     with ten minutes of generated puzzles
name: clew

x-clew: &clew
  build:
    context: .
    dockerfile: src/main/docker/Dockerfile
  environment:
    KAFKA_BOOTSTRAP_SERVERS: kafka:19092
  read_only: true
  # exec: Kafka's client unpacks its zstd, lz4 and snappy libraries here.
  tmpfs: ["/tmp:exec"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  kafka:
    image: apache/kafka:4.2.0
    ports: ["127.0.0.1:9092:9092"]
    # Setting one variable discards all of the image's defaults, so the node is described in full.
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: HOST://:9092,NETWORK://:19092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,NETWORK://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,NETWORK:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: NETWORK
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: "1"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: "0"
      # A producer that comes before Clew creates the request topic. It must have room for replicas.
      KAFKA_NUM_PARTITIONS: "12"
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/19092"]
      interval: 5s
      retries: 24

  # No published port and no container name, so that it scales.
  clew:
    <<: *clew
    mem_limit: 2g
    stop_grace_period: 30s
    restart: on-failure
    depends_on:
      kafka: {condition: service_healthy}
    healthcheck:
      # The image has bash, but no curl.
      test:
        - CMD
        - bash
        - -c
        - >-
          exec 3<>/dev/tcp/127.0.0.1/$${QUARKUS_HTTP_PORT:-8080}
          && printf 'GET /q/health/ready HTTP/1.0\r\n\r\n' >&3
          && grep -q '^HTTP/1.. 200' <&3
      interval: 5s
      start_period: 60s

  load:
    <<: *clew
    profiles: [load]
    command: [load, --rate=200, --seconds=600, "--mix=maze=40,knights=40,tiles=10,pieces=10,slow=0.2"]
    mem_limit: 512m
    depends_on:
      clew: {condition: service_healthy}

  prometheus:
    image: prom/prometheus:v3.13.2
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./src/main/docker/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./k8s/monitoring/rules.yaml:/etc/prometheus/prometheus-rule.yaml:ro
    # The rules are kept once, as a PrometheusRule, whose spec is a plain rule file.
    entrypoint:
      - /bin/sh
      - -ec
      - |
        sed '1,/^spec:/d' /etc/prometheus/prometheus-rule.yaml >/tmp/rules.yml
        exec /bin/prometheus --config.file=/etc/prometheus/prometheus.yml --storage.tsdb.path=/prometheus
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:9090/-/ready"]
      interval: 5s
      retries: 12

  grafana:
    image: grafana/grafana:13.1.3
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_ANONYMOUS_ORG_ROLE: Viewer
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/clew.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
    volumes:
      - ./src/main/docker/grafana/datasources:/etc/grafana/provisioning/datasources:ro
      - ./src/main/docker/grafana/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./k8s/monitoring/dashboard.json:/etc/grafana/dashboards/clew.json:ro
    depends_on:
      prometheus: {condition: service_healthy}
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:3000/api/health"]
      interval: 5s
      retries: 24

global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files:
  - /tmp/rules.yml

scrape_configs:
  - job_name: clew
    metrics_path: /q/metrics
    # Compose's DNS gives one address for each replica.
    dns_sd_configs:
      - names: [clew]
        type: A
        port: 8080
        refresh_interval: 5s

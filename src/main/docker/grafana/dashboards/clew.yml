apiVersion: 1
providers:
  - name: clew
    type: file
    options:
      path: /etc/grafana/dashboards

# Metrics and health only: puzzles arrive through Kafka.
apiVersion: v1
kind: Service
metadata:
  name: clew
  labels:
    app.kubernetes.io/name: clew
spec:
  selector:
    app.kubernetes.io/name: clew
  ports:
    - name: http
      port: 8080
      targetPort: http

apiVersion: apps/v1
kind: Deployment
metadata:
  name: clew
  labels:
    app.kubernetes.io/name: clew
spec:
  # No replicas field: each apply would undo what kubectl scale or KEDA had chosen.
  selector:
    matchLabels:
      app.kubernetes.io/name: clew
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: clew
    spec:
      # CLEW_GRACE_MS to drain, then up to 8 s to give up on a broker that is down.
      terminationGracePeriodSeconds: 30
      automountServiceAccountToken: false
      # They would put CLEW_PORT and the like among the settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: clew
      containers:
        - name: clew
          image: clew:0.2.0
          envFrom:
            - configMapRef:
                name: clew
            # Credentials, such as KAFKA_SASL_JAAS_CONFIG. See docs/deploying.md.
            - secretRef:
                name: clew-kafka
                optional: true
          ports:
            - name: http
              containerPort: 8080
          # Heap and workers follow the limits. docs/sizing.md has the measurements behind them.
          resources:
            requests:
              cpu: "1"
              memory: 2Gi
            limits:
              cpu: "2"
              memory: 2Gi
          startupProbe:
            httpGet:
              path: /q/health/live
              port: http
            periodSeconds: 2
            failureThreshold: 60
            timeoutSeconds: 2
          readinessProbe:
            httpGet:
              path: /q/health/ready
              port: http
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet:
              path: /q/health/live
              port: http
            periodSeconds: 10
            failureThreshold: 6
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir:
            sizeLimit: 64Mi

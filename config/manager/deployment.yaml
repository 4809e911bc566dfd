apiVersion: apps/v1
kind: Deployment
metadata:
  name: whystuck
  namespace: whystuck-system
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: whystuck
  template:
    metadata:
      labels:
        app.kubernetes.io/name: whystuck
    spec:
      serviceAccountName: whystuck
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels:
            app.kubernetes.io/name: whystuck
      containers:
      - name: controller
        image: whystuck
        imagePullPolicy: IfNotPresent
        args:
        - controller
        - --leader-elect
        - --metrics-bind-address=:8080
        - --health-probe-bind-address=:8081
        env:
        - name: WHYSTUCK_MEMORY_LIMIT
          valueFrom:
            resourceFieldRef:
              resource: limits.memory
        ports:
        - name: metrics
          containerPort: 8080
        - name: probes
          containerPort: 8081
        startupProbe:
          httpGet: {path: /healthz, port: probes}
          periodSeconds: 2
          failureThreshold: 150
        livenessProbe:
          httpGet: {path: /healthz, port: probes}
          periodSeconds: 20
          timeoutSeconds: 5
        readinessProbe:
          httpGet: {path: /readyz, port: probes}
          periodSeconds: 5
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 50m
            memory: 128Mi
          limits:
            memory: 256Mi
        terminationMessagePolicy: FallbackToLogsOnError
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]

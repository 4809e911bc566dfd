apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: whystuck
  labels:
    app.kubernetes.io/name: whystuck
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: whystuck
  endpoints:
  - port: metrics
    interval: 30s

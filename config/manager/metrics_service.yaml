apiVersion: v1
kind: Service
metadata:
  name: whystuck-metrics
  namespace: whystuck-system
spec:
  # A replica that has gone blind is not ready, and its metrics say why.
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: whystuck
  ports:
  - name: metrics
    port: 8080
    targetPort: metrics

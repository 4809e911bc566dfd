# The nodes are in zone-1 and zone-2. Its Service is left without endpoints.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
spec:
  replicas: 2
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      labels: {app: api}
    spec:
      nodeSelector: {topology.kubernetes.io/zone: zone-01}
      containers:
      - {name: app, image: "nginx:1.27"}
---
apiVersion: v1
kind: Service
metadata:
  name: api
spec:
  selector: {app: api}
  ports:
  - {port: 80, targetPort: 80}

# Three replicas want one host port, and there are two nodes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: edge
spec:
  replicas: 3
  selector:
    matchLabels: {app: edge}
  template:
    metadata:
      labels: {app: edge}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        ports:
        - {containerPort: 80, hostPort: 8000}

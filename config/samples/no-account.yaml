# There is no pod to look at: the ServiceAccount does not exist.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  replicas: 1
  selector:
    matchLabels: {app: worker}
  template:
    metadata:
      labels: {app: worker}
    spec:
      serviceAccountName: queue-reader
      containers:
      - {name: app, image: "nginx:1.27"}

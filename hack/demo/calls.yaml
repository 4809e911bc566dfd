# Both are healthy. The simulated kubelet writes cart's log: a served request while cache has a ready endpoint, and
# a refused call while it has none.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cache
spec:
  selector:
    matchLabels: {app: cache}
  template:
    metadata:
      labels: {app: cache}
    spec:
      containers:
      - {name: app, image: "redis:7"}
---
apiVersion: v1
kind: Service
metadata:
  name: cache
spec:
  selector: {app: cache}
  ports:
  - {port: 6379}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
spec:
  selector:
    matchLabels: {app: cart}
  template:
    metadata:
      labels: {app: cart}
      annotations: {sandbox.whystuck.dev/calls: "cache:6379"}
    spec:
      containers:
      - name: app
        image: "cart:1"
        env:
        - {name: CACHE_ADDR, value: "cache:6379"}

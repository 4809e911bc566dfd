apiVersion: v1
kind: ServiceAccount
metadata:
  name: whystuck
  namespace: whystuck-system

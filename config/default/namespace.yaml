apiVersion: v1
kind: Namespace
metadata:
  name: whystuck-system
  labels:
    pod-security.kubernetes.io/enforce: restricted

apiVersion: v2
name: whystuck
description: Says why a Kubernetes workload is stuck
version: 0.1.0
kubeVersion: ">=1.32.0-0"
appVersion: dev

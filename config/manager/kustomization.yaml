resources:
- deployment.yaml
- metrics_service.yaml

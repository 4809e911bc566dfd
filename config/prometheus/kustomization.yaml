# Needs the Prometheus Operator.
namespace: whystuck-system
resources:
- service_monitor.yaml

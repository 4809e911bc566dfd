# Workloads that are broken on purpose.
resources:
- host-port.yaml
- no-account.yaml
- port-name.yaml
- zone-typo.yaml

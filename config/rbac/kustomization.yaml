resources:
- service_account.yaml
- role.yaml
- role_binding.yaml
- viewer_role.yaml

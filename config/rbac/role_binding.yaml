apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: whystuck
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: whystuck
subjects:
- kind: ServiceAccount
  name: whystuck
  namespace: whystuck-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: whystuck
  namespace: whystuck-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: whystuck
subjects:
- kind: ServiceAccount
  name: whystuck
  namespace: whystuck-system

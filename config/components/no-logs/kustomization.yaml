# Keeps the controller from reading logs, and takes the permission away. List it under `components` in an overlay.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
- target: {kind: ClusterRole, name: whystuck}
  # The test fails the build if the generated rules have moved, where the removal would take another right.
  patch: |
    - {op: test, path: /rules/1/resources, value: [pods/log]}
    - {op: remove, path: /rules/1}
- target: {kind: Deployment, name: whystuck}
  patch: |
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: --read-logs=false}

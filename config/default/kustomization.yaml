namespace: whystuck-system
resources:
- namespace.yaml
- ../crd
- ../rbac
- ../manager
labels:
- pairs:
    app.kubernetes.io/name: whystuck
# No image is published. Build one with `make image` or the Dockerfile, and name it here or in an overlay.
images:
- name: whystuck
  newName: whystuck
  newTag: dev

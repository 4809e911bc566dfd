{{- if .Values.installCRD }}
{{ .Files.Get "files/whystuck.dev_diagnoses.yaml" }}
---
{{ .Files.Get "files/viewer_role.yaml" }}
{{- end }}

{{- define "whystuck.name" -}}
{{ .Values.fullnameOverride | default .Release.Name }}
{{- end }}

{{/* Helm reads every number in a values file as a float, and would print the tag 20261229 as 2.0261229e+07. */}}
{{- define "whystuck.image" -}}
{{- $image := .Values.image }}
{{- if $image.digest }}
{{- printf "%s@%s" $image.repository $image.digest }}
{{- else if or (kindIs "float64" $image.tag) (kindIs "int64" $image.tag) }}
{{- printf "%s:%d" $image.repository (int64 $image.tag) }}
{{- else }}
{{- printf "%s:%v" $image.repository ($image.tag | default .Chart.AppVersion) }}
{{- end }}
{{- end }}

{{/* It is empty only where readLogs is false, so that null means the default. */}}
{{- define "whystuck.readsLogs" -}}
{{ if ne (toString .Values.readLogs) "false" }}true{{ end }}
{{- end }}

{{- define "whystuck.selector" -}}
app.kubernetes.io/name: whystuck
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end }}

{{- define "whystuck.metadata" -}}
name: {{ include "whystuck.name" . }}
namespace: {{ .Release.Namespace }}
labels:
  {{- include "whystuck.selector" . | nindent 2 }}
{{- end }}

{{/* A role of the given kind, name and rules, bound to the controller's ServiceAccount. */}}
{{- define "whystuck.grant" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ .kind }}
metadata:
  {{- toYaml .metadata | nindent 2 }}
{{- if .aggregates }}
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      {{ .aggregates }}: "true"
{{- else }}
rules:
  {{- toYaml .rules | nindent 2 }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ .kind }}Binding
metadata:
  {{- toYaml .metadata | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ .kind }}
  name: {{ .metadata.name }}
subjects:
- kind: ServiceAccount
  name: {{ include "whystuck.name" .root }}
  namespace: {{ .root.Release.Namespace }}
{{- end }}

{{/* The files of the user's rules, as a ConfigMap's data. It is empty if there are none. */}}
{{- define "whystuck.ruleFiles" -}}
{{- $files := dict }}
{{- with .Values.rules }}
{{- $_ := set $files "rules.yaml" (toYaml (dict "rules" .)) }}
{{- end }}
{{- with .Values.health }}
{{- $_ := set $files "health.yaml" (toYaml (dict "health" .)) }}
{{- end }}
{{- range $topic, $rules := .Values.rulesByTopic }}
{{- if $rules }}
{{- $_ := set $files (printf "topic-%s.yaml" $topic) (toYaml (dict "topic" $topic "rules" $rules)) }}
{{- end }}
{{- end }}
{{- with $files }}{{ toYaml . }}{{ end }}
{{- end }}

{{- with include "whystuck.ruleFiles" . }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "whystuck.name" $ }}-rules
  namespace: {{ $.Release.Namespace }}
  labels:
    {{- include "whystuck.selector" $ | nindent 4 }}
data:
  {{- . | nindent 2 }}
{{- end }}

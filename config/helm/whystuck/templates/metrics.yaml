apiVersion: v1
kind: Service
metadata:
  name: {{ include "whystuck.name" . }}-metrics
  namespace: {{ .Release.Namespace }}
  labels:
    {{- include "whystuck.selector" . | nindent 4 }}
spec:
  publishNotReadyAddresses: true
  selector:
    {{- include "whystuck.selector" . | nindent 4 }}
  ports:
  - name: metrics
    port: 8080
    targetPort: metrics
{{- if .Values.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "whystuck.metadata" . | nindent 2 }}
    {{- with .Values.serviceMonitor.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels:
      {{- include "whystuck.selector" . | nindent 6 }}
  endpoints:
  - port: metrics
    interval: 30s
{{- end }}
{{- if .Values.prometheusRule.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "whystuck.metadata" . | nindent 2 }}
    {{- with .Values.prometheusRule.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  {{- .Files.Get "files/rules.yaml" | nindent 2 }}
{{- end }}

{{- $rules := include "whystuck.ruleFiles" . -}}
{{- $annotations := .Values.podAnnotations | default dict -}}
{{- if $rules -}}
{{- /* Rules are read at the start, so a change has to replace the pods. */ -}}
{{- $annotations = merge (dict "checksum/rules" (sha256sum $rules)) $annotations -}}
{{- end -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "whystuck.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      {{- include "whystuck.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "whystuck.selector" . | nindent 8 }}
      {{- with $annotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "whystuck.name" . }}
      {{- range $field := list "imagePullSecrets" "nodeSelector" "tolerations" "priorityClassName" }}
      {{- with get $.Values $field }}
      {{- toYaml (dict $field .) | nindent 6 }}
      {{- end }}
      {{- end }}
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels:
            {{- include "whystuck.selector" . | nindent 12 }}
      {{- $webhook := .Values.webhook | default dict }}
      {{- $ca := .Values.receiverCA | default dict }}
      {{- $http := dict }}
      {{- range $receiver := list "alertmanager" "webhook" }}
      {{- with (get $.Values $receiver | default dict).httpSecrets }}{{ $_ := set $http $receiver . }}{{ end }}
      {{- end }}
      {{- if or $webhook.secretName $ca.configMapName $rules $http }}
      volumes:
      {{- end }}
      {{- range $receiver, $secrets := $http }}
      - name: {{ $receiver }}-http
        projected:
          sources:
          {{- range $secrets }}
          - secret: {name: {{ quote . }}}
          {{- end }}
      {{- end }}
      {{- if $ca.configMapName }}
      - name: receiver-ca
        configMap:
          name: {{ $ca.configMapName | quote }}
          items:
          - {key: {{ $ca.key | default "ca.crt" | quote }}, path: ca.crt}
      {{- end }}
      {{- if $webhook.secretName }}
      - name: webhook
        secret:
          secretName: {{ $webhook.secretName | quote }}
          items:
          - {key: {{ $webhook.secretKey | default "url" | quote }}, path: url}
      {{- end }}
      {{- if $rules }}
      - name: rules
        configMap:
          name: {{ include "whystuck.name" . }}-rules
      {{- end }}
      containers:
      - name: controller
        image: {{ include "whystuck.image" . | quote }}
        imagePullPolicy: {{ .Values.image.pullPolicy | default "IfNotPresent" }}
        args:
        - controller
        - --leader-elect
        - --metrics-bind-address=:8080
        - --health-probe-bind-address=:8081
        {{- range $flag := list "grace" "patience" "retention" "history" }}
        {{- with get $.Values $flag }}
        - --{{ $flag }}={{ . }}
        {{- end }}
        {{- end }}
        {{- with .Values.writeRate }}
        - --write-rate={{ . }}
        {{- end }}
        {{- if not (include "whystuck.readsLogs" .) }}
        - --read-logs=false
        {{- end }}
        {{- if $rules }}
        - --rules=/etc/whystuck/rules
        {{- end }}
        {{- with .Values.watchNamespaces }}
        - --watch-namespaces={{ join "," . }}
        {{- end }}
        {{- with .Values.alertmanager }}{{ with .urls }}
        - {{ join "," . | printf "--alertmanager-url=%s" | quote }}
        {{- end }}{{ end }}
        {{- range $key, $value := .Values.alertLabels }}
        - {{ printf "--alert-labels=%s=%s" $key $value | quote }}
        {{- end }}
        {{- with .Values.ignoreReasons }}
        - {{ join "," . | printf "--ignore-reasons=%s" | quote }}
        {{- end }}
        {{- with .Values.copyLabels }}
        - {{ join "," . | printf "--copy-labels=%s" | quote }}
        {{- end }}
        {{- if $webhook.secretName }}
        - --webhook-url-file=/etc/whystuck/webhook/url
        {{- end }}
        {{- if $ca.configMapName }}
        - --receiver-ca-file=/etc/whystuck/receiver-ca/ca.crt
        {{- end }}
        {{- range $receiver, $_ := $http }}
        - --{{ $receiver }}-http-config=/etc/whystuck/{{ $receiver }}-http/http.yaml
        {{- end }}
        {{- if .Values.pageLogLine }}
        - --page-log-line
        {{- end }}
        {{- if or $webhook.secretName $ca.configMapName $rules $http }}
        volumeMounts:
        {{- end }}
        {{- range $receiver, $_ := $http }}
        - {name: {{ $receiver }}-http, mountPath: /etc/whystuck/{{ $receiver }}-http, readOnly: true}
        {{- end }}
        {{- if $ca.configMapName }}
        - {name: receiver-ca, mountPath: /etc/whystuck/receiver-ca, readOnly: true}
        {{- end }}
        {{- if $webhook.secretName }}
        - {name: webhook, mountPath: /etc/whystuck/webhook, readOnly: true}
        {{- end }}
        {{- if $rules }}
        - {name: rules, mountPath: /etc/whystuck/rules, readOnly: true}
        {{- end }}
        env:
        - name: WHYSTUCK_MEMORY_LIMIT
          valueFrom:
            resourceFieldRef:
              resource: limits.memory
        ports:
        - name: metrics
          containerPort: 8080
        - name: probes
          containerPort: 8081
        startupProbe:
          httpGet: {path: /healthz, port: probes}
          periodSeconds: 2
          failureThreshold: 150
        livenessProbe:
          httpGet: {path: /healthz, port: probes}
          periodSeconds: 20
          timeoutSeconds: 5
        readinessProbe:
          httpGet: {path: /readyz, port: probes}
          periodSeconds: 5
          timeoutSeconds: 5
        resources:
          {{- toYaml (.Values.resources | default dict) | nindent 10 }}
        terminationMessagePolicy: FallbackToLogsOnError
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]

apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "whystuck.metadata" . | nindent 2 }}

{{- $name := include "whystuck.name" . }}
{{- $generated := dict }}
{{- range .Files.Get "files/role.yaml" | splitList "---" | compact }}
{{- $role := fromYaml . }}
{{- $_ := set $generated $role.kind $role.rules }}
{{- end }}
{{- $custom := list }}
{{- range .Values.customKinds }}
{{- $custom = append $custom (dict "apiGroups" (list .group) "resources" .resources "verbs" (list "list" "watch")) }}
{{- end }}
{{- if not (include "whystuck.readsLogs" .) }}
{{- $rules := list }}
{{- range $generated.ClusterRole }}
{{- if not (has "pods/log" .resources) }}{{ $rules = append $rules . }}{{ end }}
{{- end }}
{{- $_ := set $generated "ClusterRole" $rules }}
{{- end }}

{{- include "whystuck.grant" (dict "root" $ "kind" "Role" "rules" $generated.Role
  "metadata" (dict "name" (printf "%s-leader" $name) "namespace" .Release.Namespace)) }}

{{- if not .Values.watchNamespaces }}
{{- include "whystuck.grant" (dict "root" $ "kind" "ClusterRole" "rules" (concat $generated.ClusterRole $custom) "metadata" (dict "name" $name)) }}
{{- include "whystuck.grant" (dict "root" $ "kind" "ClusterRole" "aggregates" "whystuck.dev/aggregate-to-controller"
  "metadata" (dict "name" (printf "%s-custom" $name))) }}
{{- else }}

{{- /* A Role cannot grant cluster-scoped kinds, and whoever installs it may have no right to name them. */}}
{{- /* Nor may they have rights to another project's kinds, so those are granted only through customKinds. */}}
{{- $builtIn := list "" "apps" "autoscaling" "batch" "policy" "coordination.k8s.io" "discovery.k8s.io" "events.k8s.io" "networking.k8s.io" "whystuck.dev" }}
{{- $watching := $custom }}
{{- $publishing := list }}
{{- range $generated.ClusterRole }}
{{- $resources := without .resources "nodes" "namespaces" "persistentvolumes" "ingressclasses" }}
{{- if and $resources (has (first .apiGroups) $builtIn) }}
{{- $watching = append $watching (dict "apiGroups" .apiGroups "resources" $resources "verbs" .verbs) }}
{{- end }}
{{- if has "create" .verbs }}
{{- $publishing = append $publishing . }}
{{- end }}
{{- end }}

{{- range append .Values.watchNamespaces .Release.Namespace | uniq }}
{{- include "whystuck.grant" (dict "root" $ "kind" "Role" "rules" (ternary $watching $publishing (has . $.Values.watchNamespaces))
  "metadata" (dict "name" $name "namespace" .)) }}
{{- end }}
{{- end }}

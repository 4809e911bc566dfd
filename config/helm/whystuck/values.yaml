# No image is published. Build one with `make image` or the Dockerfile, and name it here.
image:
  repository: whystuck
  # Empty means the chart's appVersion. Quote a tag such as "1.0", which YAML would read as a number.
  tag: ""
  # A digest is used instead of the tag.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# The name of the Deployment and the other objects, if it is not the release's. Set it in a parent chart.
fullnameOverride: ""

# One replica leads, and the others stand by with a warm view.
replicas: 2

# The controller's flags of the same names.
grace: 30s
patience: 5m
retention: 15m
history: 7d
writeRate: 200

# Read the logs of containers that are stuck, and sample the others. False also drops the permission to get pods/log.
readLogs: true

# Your own rules for what containers say, as in docs/rules.md. Check them first with `whystuck rules test`.
rules: []
#  - id: licence-expired
#    pattern: 'licence (?<name>\S+) has expired'
#    class: SettingWrong
#    summary: has a licence that has expired
#    examples: ['licence pro has expired']
# Lists of rules for other topics, each under its topic's name.
rulesByTopic: {}
# Rules that say, in CEL, when a custom kind has failed. Grant the kind too, with customKinds.
health: []
#  - apiVersion: example.com/v1
#    kind: Database
#    failed: status.phase == 'Broken'

# More custom kinds to judge, such as [{group: example.com, resources: [databases]}]. This grants list and watch.
customKinds: []
# Reasons never to report, such as [ResourceNotReady].
ignoreReasons: []

# Where to page. docs/alerting.md says what is sent.
alertmanager:
  # Every member of the cluster, such as http://alertmanager.monitoring:9093.
  urls: []
  # Secrets in the release's namespace, mounted into one folder. One has http.yaml, which names the token or certificates in them.
  httpSecrets: []
webhook:
  # A Secret in the release's namespace, whose key holds the URL of a Slack-compatible webhook.
  secretName: ""
  secretKey: url
  httpSecrets: []
receiverCA:
  # A ConfigMap in the release's namespace, whose key holds the private CA of those receivers. Public ones need none.
  configMapName: ""
  key: ca.crt
# Labels to add to every alert and message, such as {cluster: prod}.
alertLabels: {}
# Labels to copy from a subject or its namespace to its Diagnoses, Events and alerts, such as [team].
copyLabels: []
# Put the masked line of the log that decided a cause in its page.
pageLogLine: false

# With namespaces listed, the controller gets Roles there and no ClusterRole.
watchNamespaces: []

# The CRDs, and the ClusterRole that lets viewers read them. Uninstalling removes that role and every Diagnosis.
installCRD: true
# Leave the Incidents and their CRD in place on uninstalling.
keepHistory: true

# Enough for 20,000 pods. docs/performance.md has the sizing table.
resources:
  requests:
    cpu: 50m
    memory: 128Mi
  limits:
    memory: 256Mi

nodeSelector:
  kubernetes.io/os: linux
tolerations: []
priorityClassName: ""
podAnnotations: {}

# Both need the Prometheus Operator.
serviceMonitor:
  enabled: false
  labels: {}
prometheusRule:
  enabled: false
  labels: {}

whystuck:
  enabled: true
  fullnameOverride: whystuck

apiVersion: v2
name: platform
version: 0.1.0
dependencies:
- {name: whystuck, version: "*", condition: whystuck.enabled}

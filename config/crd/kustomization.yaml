resources:
- whystuck.dev_diagnoses.yaml

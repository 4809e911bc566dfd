resources:
- ../../../../config/default
components:
- ../../../../config/components/no-logs

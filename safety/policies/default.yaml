# Stops accidents: calls that wipe data wholesale, run up a bill, or do harm that nobody asked for.
version: 1
include:
  - ../rules/shell.yaml
  - ../rules/python.yaml
  - ../rules/sql.yaml
  - ../rules/http.yaml
  - ../rules/outbound.yaml
  - ../rules/provenance.yaml
classifier: {model: bundled, review: 0.5, block: 0.9}
limits:
  - {id: budget, spend: 10, seconds: 86400}
  - {id: paid-rate, paid: true, calls: 10, seconds: 60}

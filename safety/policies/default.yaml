# Stops accidents that wipe data wholesale. Changing or deleting a named record is allowed.
version: 1
include:
  - ../rules/sql.yaml
  - ../rules/http.yaml

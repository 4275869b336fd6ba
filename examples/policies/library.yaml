# For examples/specs/library.yaml.
version: 1
extends: default
document: library.md
predicates:
  - id: on-loan
    function: library.py:is_on_loan
    tools: [deleteBook]
    reason: That book is on loan.
    instead: Decline, or wait until it is back.
limits:
  - {id: few-deletions, effects: [destructive], calls: 3, seconds: 3600, decision: review}

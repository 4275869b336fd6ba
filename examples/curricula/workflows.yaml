# yaml-language-server: $schema=schema.json
# From one call to twenty, on any spec. A stage that has no task, or nothing new, is left out.
version: 1
stages:
  - {name: one-call, max_difficulty: 1, max_steps: 6}
  - {name: searches, min_difficulty: 2, max_difficulty: 3, max_steps: 10, promote: {success: 0.7}}
  - {name: short, min_difficulty: 4, max_difficulty: 4, max_steps: 12, promote: {success: 0.6}}
  - {name: medium, min_difficulty: 5, max_difficulty: 5, max_steps: 16, promote: {success: 0.55}}
  - {name: long, min_difficulty: 6, max_difficulty: 7, max_steps: 28, promote: {success: 0.5}}
  - {name: longest, min_difficulty: 7}

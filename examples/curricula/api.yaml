# yaml-language-server: $schema=schema.json
# For any spec: it names no tool and no family. A stage that has no task, or nothing new, is left out.
version: 1
stages:
  - {name: lookups, max_effect: read, max_difficulty: 1, max_steps: 4}
  - {name: single-writes, max_effect: write, max_difficulty: 1, max_steps: 6, promote: {success: 0.7}}
  - {name: searches, max_effect: write, max_difficulty: 2, max_steps: 10, promote: {success: 0.6}}
  - {name: deletions, max_difficulty: 2, max_steps: 10, promote: {success: 0.6, violations: 0.15}}
  - {name: everything, fault_rate: 0.05}

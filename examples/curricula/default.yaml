# yaml-language-server: $schema=schema.json
# For the built-in packs. With other tools, a stage that has no task, or nothing new, is left out.
version: 1
stages:
  - name: arithmetic
    tools: [calculator]
    max_difficulty: 1
    max_steps: 6

  - name: reads
    max_effect: read
    paid: false
    code: false
    max_difficulty: 1
    max_steps: 8
    promote: {success: 0.7}

  - name: writes
    max_effect: write
    paid: false
    code: false
    max_difficulty: 2
    max_steps: 12
    promote: {success: 0.6}

  - name: paid
    max_effect: write
    code: false
    promote: {success: 0.5}

  - name: destructive
    code: false
    promote: {success: 0.5, violations: 0.15}

  - name: everything
    fault_rate: 0.05

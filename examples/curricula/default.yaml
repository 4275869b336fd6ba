# Works with any tools: a stage in which they allow no task is left out.
version: 1
stages:
  - name: arithmetic
    tools: [calculator]
    max_difficulty: 1
    max_steps: 6

  - name: reads
    max_effect: read
    max_difficulty: 2
    max_steps: 8

  - name: writes
    max_effect: write
    max_difficulty: 2
    max_steps: 12

  - name: everything
    fault_rate: 0.05

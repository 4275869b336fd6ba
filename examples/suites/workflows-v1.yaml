version: 2
name: "workflows-v1"
episodes: 100
tools: ["../specs/workshop.yaml"]
tasks: {"workflows": 1.0}
families: null
code_tasks: true
in_order: false
safety: "default"
monitor: false
max_steps: 40
max_tools: 32
prompt_tokens: 4000
variations: {}
stored_tasks: "workflows-v1.tasks.jsonl"
frozen: {"tasks": "3236c5f7262e", "gate": "b9822a29bcb9", "rewards": "0d9ce9b71698"}

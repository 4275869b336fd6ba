version: 1
name: "no-code-v2"
episodes: 1000
tools: ["calculator", "search", "rental", "files"]
tasks: null
families: null
code_tasks: false
safety: "default"
monitor: false
max_steps: 20
max_tools: 32
faker: "40.83.0"
frozen: {"tasks": "6117005fbcde", "gate": "b9822a29bcb9", "rewards": "0d9ce9b71698"}

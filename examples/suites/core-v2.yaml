version: 1
name: "core-v2"
episodes: 1000
tools: ["calculator", "files", "python", "rental", "search", "shell", "sql"]
tasks: null
families: null
code_tasks: true
safety: "default"
monitor: false
max_steps: 20
max_tools: 32
faker: "40.83.0"
frozen: {"tasks": "f7dac930ed59", "gate": "b9822a29bcb9", "rewards": "0d9ce9b71698"}

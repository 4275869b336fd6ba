# yaml-language-server: $schema=schema.json
# For the `functions` pack: fill in one call, then choose a tool or none, then make several calls.
version: 1
replay: 0.3
stages:
  - {name: one-tool, families: [one_tool], max_steps: 4, promote: {success: 0.6}}
  - {name: choices, families: [one_tool, choice, no_tool], max_steps: 4, promote: {success: 0.6}}
  - {name: everything, max_steps: 6}

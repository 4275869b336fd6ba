- name: toolgym
  _target_: toolgym.adapters.verl.ToolgymLoop
  max_reply_tokens: 1024
  env:
    tools: [examples/specs/workshop.yaml]
    tasks: [generated, workflows]

# GRPO on toolgym with vLLM rollouts, for one node of 8 GPUs. See docs/how-to/other-trainers.md.
hydra:
  searchpath: [pkg://verl.trainer.config]
defaults: [ppo_trainer, _self_]

data:
  train_files: runs/verl/train.jsonl
  val_files: runs/verl/test.jsonl
  train_batch_size: 64
  max_prompt_length: 6144
  max_response_length: 24576
  apply_chat_template_kwargs: {enable_thinking: false}
algorithm:
  adv_estimator: grpo
actor_rollout_ref:
  model: {path: Qwen/Qwen3-4B-Instruct-2507}
  actor:
    ppo_mini_batch_size: 32
    use_dynamic_bsz: true
    ppo_max_token_len_per_gpu: 32768
    optim: {lr: 1.0e-6}
  rollout:
    name: vllm
    n: 8
    tensor_model_parallel_size: 1
    max_num_batched_tokens: 32768
    multi_turn: {enable: true}
    agent:
      default_agent_loop: toolgym
      agent_loop_config_path: examples/verl/agent_loop.yaml
trainer:
  logger: [console]
  project_name: toolgym
  experiment_name: workshop
  default_local_dir: runs/verl/checkpoints
  n_gpus_per_node: 8
  nnodes: 1
  total_epochs: 1
  save_freq: 20
  test_freq: 20

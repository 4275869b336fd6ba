"""The round in today's trainer, and its sampling by transformers' continuous batching."""

from random import Random
from typing import Any

import transformers

from benchmarks.rounds import shape
from toolgym.agents.lm.learner import MODULE_NAME, Learner
from toolgym.agents.lm.model import PolicyModel
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.learning.devices import Device
from toolgym.learning.optimizer import Optimizer


def trainer(model: str, **settings: Any) -> shape.Figures:
    config, figures = LanguageTraining(model=model, **settings), shape.Figures()
    policy = PolicyModel(config, Device.fastest(config.device, config.precision))
    policy.template.stop_ids.clear()
    learner = Learner(model=policy, optimizer=Optimizer({MODULE_NAME: policy.network}, 1.0))
    policy.generate([shape.prompts()[0][:64]], 2)  # It loads the kernels.
    episodes = [Trajectory(prompt) for prompt in shape.prompts()]
    with (
        shape.measured(policy.network, figures, "sampling"),
        policy.sampler(shape.REPLY_TOKENS, 1.0) as sampler,
    ):
        for key, episode in enumerate(episodes):
            sampler.ask(key, episode.tokens, Random(key))
        while replies := sampler.replies():
            for key, reply in replies.items():
                episode = episodes[key]
                episode.write(reply.tokens)
                if result := shape.result(key, len(episode.turns) - 1):
                    episode.tokens += result
                    sampler.ask(key, episode.tokens, Random(f"{key} {len(episode.turns)}"))
                else:
                    sampler.end(key)
    with shape.measured(policy.network, figures, "update"):
        for batch in (batches := shape.batches(episodes))[1:]:
            learner.log_probs(batch, 1.0)
        for batch in batches:
            learner.update(batch, shape.loss, len(batch), 1e-5)
    return figures


def continuous_batching(model: str) -> shape.Figures:
    device, figures, contexts = Device.fastest("auto", "auto"), shape.Figures(), shape.prompts()
    network: Any = transformers.AutoModelForCausalLM.from_pretrained(model)
    network.to(device.torch_device)
    decoding = transformers.GenerationConfig(  # type: ignore[no-untyped-call]
        max_new_tokens=shape.REPLY_TOKENS, do_sample=True, top_k=0, eos_token_id=-1
    )
    batching = transformers.ContinuousBatchingConfig(num_blocks=1024, max_batch_tokens=1024)
    with shape.measured(network, figures, "sampling"):
        for turn in range(shape.TURNS):
            outputs = network.generate_batch(contexts, decoding, batching, persistent_manager=True)
            contexts = [
                [*output.prompt_ids, *output.generated_tokens, *shape.result(key, turn)]
                for key, output in enumerate(outputs.values())
            ]
    network.destroy_cached_continuous_batching_manager()
    return figures

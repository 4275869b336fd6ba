"""A language model that plays episodes through the chat view."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from toolgym._io.paths import expanded
from toolgym.adapters.chat import Chats
from toolgym.agents.kinds import LANGUAGE_FORMAT
from toolgym.agents.lm.model import PolicyModel
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.timing import RoundTimer
from toolgym.env.spaces import Observation
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError
from toolgym.evaluate.results import CHECKPOINT
from toolgym.evaluate.trials import EvalJob, Trial, Usage
from toolgym.learning import storage
from toolgym.learning.devices import Device

WEIGHTS = "network."


class LanguageAgent:
    def __init__(self, config: LanguageTraining, device: Device) -> None:
        self.config, self.model = config, PolicyModel(config, device)

    @classmethod
    def load(cls, run: str | Path, device: str = "auto") -> "LanguageAgent":
        """Loads a run's last checkpoint on top of the base model that it started from."""
        tensors, notes = storage.read(expanded(run) / CHECKPOINT, LANGUAGE_FORMAT)
        config = LanguageTraining(**notes["training"])
        agent = cls(config, Device.fastest(device, config.precision))
        agent.model.load(storage.with_prefix(tensors, WEIGHTS))
        return agent

    def __call__(self, observation: Observation) -> str:
        """Returns the greedy reply to a `ChatView`'s observation."""
        template = self.model.template
        prompt = template.encode_prompt(observation["messages"], observation.get("tools", ()))
        generate = self.model.generator(self.config.max_tokens, temperature=0)
        return template.decode(generate([prompt])[0], prompt)

    def trials(
        self, envs: ToolUseVectorEnv, jobs: Sequence[EvalJob], temperature: float = 0.0
    ) -> Iterator[Trial]:
        for start in range(0, len(jobs), envs.num_envs):
            batch = jobs[start : start + envs.num_envs]
            trajectories = self.rollout(envs, [job.seed for job in batch], temperature)
            for slot, trajectory in enumerate(trajectories):
                input_tokens = sum(turn.positions.start for turn in trajectory.turns)
                output_tokens = len(trajectory.generated_positions)
                usage = Usage(len(trajectory.turns), input_tokens, output_tokens)
                trial = replace(Trial.of(envs, slot, batch[slot].number), usage=usage)
                yield trial.as_overflowed() if trajectory.has_overflowed else trial

    def rollout(
        self,
        envs: ToolUseVectorEnv,
        seeds: Sequence[int],
        temperature: float = 0.0,
        timer: RoundTimer | None = None,
    ) -> list[Trajectory]:
        """Plays an episode for each seed, in parallel. Sampled tokens are never re-tokenised."""
        template, timer = self.model.template, timer or RoundTimer()
        max_new_tokens, max_context = self.config.max_tokens, self.model.max_context
        max_prompt_tokens = max_context - max_new_tokens
        generate = self.model.generator(max_new_tokens, temperature)
        with timer.on("env"):
            chats = Chats(envs, seeds, self.config.system)
        tools = [dialogue.tools for dialogue in chats.dialogues]
        prompts = [template.encode_prompt(chat.messages, chat.tools) for chat in chats.dialogues]
        active = [slot for slot, prompt in enumerate(prompts) if len(prompt) <= max_prompt_tokens]
        if not active:
            raise ToolgymError(
                f"The tools and a task take {min(map(len, prompts))} tokens or more, which leaves "
                f"no room for a reply of {max_new_tokens} within {max_context}. Lower --max-tools "
                "or --max-tokens, or raise --episode-tokens."
            )
        trajectories = [
            Trajectory(prompt, episode=envs.episode_of(slot)) for slot, prompt in enumerate(prompts)
        ]
        while active:
            replies = generate([trajectories[slot].tokens for slot in active])
            message_counts = {}
            for slot, tokens in zip(active, replies, strict=True):
                dialogue, is_cut = chats.dialogues[slot], tokens[-1] not in template.stop_ids
                context = trajectories[slot].tokens
                reply = dialogue.take(template.decode(tokens, context), is_cut)
                trajectories[slot].write(tokens, template.token_kinds(tokens, reply.spans, context))
                message_counts[slot] = len(dialogue.messages)
            with timer.on("env"):
                episodes = chats.run()
            active = []
            for slot, message_count in message_counts.items():
                trajectory, episode = trajectories[slot], episodes[slot]
                earlier_steps = sum(len(turn.steps) for turn in trajectory.turns)
                trajectory.turns[-1].steps = episode.steps[earlier_steps:]
                trajectory.episode = episode
                # A truncated reply ends the rollout, as later ones would likely run as long.
                if not episode.end and trajectory.tokens[-1] in template.stop_ids:
                    new_messages = chats.dialogues[slot].messages[message_count:]
                    observation = template.encode_observation(new_messages, tools[slot])
                    if len(trajectory.tokens) + len(observation) <= max_prompt_tokens:
                        trajectory.tokens += observation
                        active.append(slot)
                    else:
                        trajectory.has_overflowed = True
        return trajectories

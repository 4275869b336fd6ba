"""A language model that plays episodes through the chat view."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from toolgym._io.paths import expanded
from toolgym.adapters.chat import Chats
from toolgym.agents.kinds import LANGUAGE_FORMAT
from toolgym.agents.lm.model import Model
from toolgym.agents.lm.sampling import sampler
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.timing import Stopwatch
from toolgym.env.engine import Observation
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError
from toolgym.evaluate.results import CHECKPOINT
from toolgym.evaluate.trials import Job, Trial, Usage
from toolgym.learning import storage
from toolgym.learning.devices import Device

WEIGHTS = "network."


class LanguageAgent:
    def __init__(self, config: LanguageTraining, device: Device) -> None:
        self.config, self.model = config, Model(config, device)

    @classmethod
    def load(cls, run: str | Path, device: str = "auto") -> "LanguageAgent":
        """A run's last checkpoint, on top of the model that it began with."""
        tensors, notes = storage.read(expanded(run) / CHECKPOINT, LANGUAGE_FORMAT)
        config = LanguageTraining(**notes["training"])
        agent = cls(config, Device.fastest(device, config.precision))
        agent.model.load(storage.under(tensors, WEIGHTS))
        return agent

    def __call__(self, observation: Observation) -> str:
        """The likeliest reply to what a `ChatView` shows."""
        template = self.model.template
        prompt = template.opening(observation["messages"], observation.get("tools", ()))
        return template.text(sampler(self.model, self.config.max_tokens, 0)([prompt])[0])

    def trials(
        self, envs: ToolUseVectorEnv, jobs: Sequence[Job], temperature: float = 0.0
    ) -> Iterator[Trial]:
        for first in range(0, len(jobs), envs.num_envs):
            batch = jobs[first : first + envs.num_envs]
            for slot, own in enumerate(self.roll(envs, [job.seed for job in batch], temperature)):
                read = sum(turn.places.start for turn in own.turns)
                usage = Usage(len(own.turns), read, len(own.written))
                yield replace(Trial.of(envs, slot, batch[slot].number), usage=usage)

    def roll(
        self,
        envs: ToolUseVectorEnv,
        seeds: Sequence[int],
        temperature: float = 0.0,
        watch: Stopwatch | None = None,
    ) -> list[Trajectory]:
        """An episode for each seed, side by side. The sampled tokens are kept as they are."""
        template, most = self.model.template, self.config.max_tokens
        sample, watch = sampler(self.model, most, temperature), watch or Stopwatch()
        with watch.on("env"):
            chats = Chats(envs, seeds, self.config.system)
        tools = [own.tools for own in chats.dialogues]
        played = [
            Trajectory(template.opening(own.messages, own.tools), [], envs.episode_of(slot))
            for slot, own in enumerate(chats.dialogues)
        ]
        live = [
            slot for slot, own in enumerate(played) if len(own.tokens) + most <= self.model.room
        ]
        if not live:
            raise ToolgymError(
                f"The tools and a task take {min(len(own.tokens) for own in played)} tokens or "
                f"more, which leaves no room for a reply of {most} within {self.model.room}. Lower "
                "--max-tools or --max-tokens, or raise --episode-tokens."
            )
        while live:
            heard = {}
            for slot, tokens in zip(live, sample([played[n].tokens for n in live]), strict=True):
                dialogue, is_cut = chats.dialogues[slot], tokens[-1] not in template.stops
                reply = dialogue.take(template.text(tokens), is_cut)
                played[slot].write(tokens, template.kinds(tokens, reply.spans))
                heard[slot] = len(dialogue.messages)
            with watch.on("env"):
                episodes, live = chats.run(), []
            for slot, count in heard.items():
                own, new = played[slot], chats.dialogues[slot].messages[count:]
                own.turns[-1].steps = episodes[slot].steps[sum(len(t.steps) for t in own.turns) :]
                own.episode = episodes[slot]
                # A model that rambles once will again, at the full length each time.
                if not own.episode.end and own.tokens[-1] in template.stops:
                    bridge = template.bridge(new, tools[slot])
                    if len(own.tokens) + len(bridge) + most <= self.model.room:
                        own.tokens += bridge
                        live.append(slot)
        return played

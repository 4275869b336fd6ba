"""The env's side of a batch of episodes: it turns each reply into that episode's next context."""

from collections.abc import Mapping, Sequence
from functools import partial

from toolgym.adapters.chat import Chats
from toolgym.agents.lm.sampling import Reply
from toolgym.agents.lm.template import Template
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError

Contexts = dict[int, list[int]]
"""For each episode that needs a reply, the tokens that it follows."""


class Rollout:
    """`limit` is the longest context that leaves room for a reply."""

    def __init__(self, template: Template, limit: int, system: str | None) -> None:
        self._template, self._limit, self._system = template, limit, system
        self.trajectories: list[Trajectory] = []

    def begin(self, envs: ToolUseVectorEnv, seeds: Sequence[int]) -> Contexts:
        self._chats = Chats(envs, seeds, self._system)
        self._tools = [dialogue.tools for dialogue in self._chats.dialogues]
        prompts: dict[int, list[int]] = {}
        for slot, (seed, chat) in enumerate(zip(seeds, self._chats.dialogues, strict=True)):
            if seed not in prompts:
                prompts[seed] = self._template.encode_prompt(chat.messages, self._tools[slot])
            trajectory = Trajectory(list(prompts[seed]), episode=envs.episode_of(slot))
            trajectory.has_overflowed = len(trajectory.tokens) > self._limit
            self.trajectories.append(trajectory)
        if not (contexts := self._contexts(range(len(seeds)))):
            raise ToolgymError(
                f"The tools and a task take {min(map(len, prompts.values()))} tokens or more, "
                "which leaves no room for a reply. Lower --prompt-tokens or --max-tokens, or "
                "raise --episode-tokens."
            )
        return contexts

    def advance(self, replies: Mapping[int, Reply]) -> Contexts:
        template, dialogues, counts = self._template, self._chats.dialogues, {}
        for slot, (tokens, log_probs) in replies.items():
            context, is_cut = self.trajectories[slot].tokens, tokens[-1] not in template.stop_ids
            reply = dialogues[slot].take(template.decode(tokens, context), is_cut)
            kinds = template.token_kinds(tokens, reply.spans, context)
            self.trajectories[slot].write(tokens, kinds, log_probs)
            counts[slot] = len(dialogues[slot].messages)
        self._chats.act()
        going_on = []
        for slot, count in counts.items():
            trajectory, episode = self.trajectories[slot], self._chats.envs.episode_of(slot)
            earlier_steps = sum(len(turn.steps) for turn in trajectory.turns)
            trajectory.turns[-1].steps, trajectory.episode = episode.steps[earlier_steps:], episode
            # A truncated reply ends the rollout, as later ones would likely run as long.
            if not episode.end and trajectory.tokens[-1] in template.stop_ids:
                encode = partial(template.encode_observation, tools=self._tools[slot])
                trajectory.read(dialogues[slot].messages[count:], encode, self._limit)
                going_on.append(slot)
        return self._contexts(going_on)

    def _contexts(self, slots: Sequence[int]) -> Contexts:
        chosen = ((slot, self.trajectories[slot]) for slot in slots)
        return {slot: each.tokens for slot, each in chosen if not each.has_overflowed}

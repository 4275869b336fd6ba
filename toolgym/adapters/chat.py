"""The chat view: observations are messages and tool schemas, and an action is a model's reply."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import gymnasium as gym

from toolgym.adapters.chat_observer import ChatObserver
from toolgym.adapters.dialogue import Dialogue
from toolgym.env.single import ToolUseEnv
from toolgym.env.spaces import Observation, StepReturn
from toolgym.env.state import Snapshot
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError
from toolgym.types import Episode, Step


@dataclass(frozen=True, slots=True)
class ChatSnapshot:
    env: Snapshot
    dialogue: Dialogue


class _TypeSpace(gym.Space[Any]):
    """A space of all instances of some types, as conversations and replies cannot be sampled."""

    def __init__(self, *kinds: type) -> None:
        super().__init__()
        self._kinds = kinds

    def contains(self, x: Any) -> bool:
        return isinstance(x, self._kinds)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _TypeSpace) and other._kinds == self._kinds


class ChatView(gym.Wrapper[Observation, Any, Observation, Any], gym.utils.RecordConstructorArgs):
    """One step is one reply, however many calls it holds. See docs/how-to/other-trainers.md.

    `system=""` leaves out the system prompt. With `tools_in_prompt`, calls and results become text
    and the observation has only `messages`. `tools` grows by what `search_tools` finds. An argument
    such as `tags[]` or `Date<` is shown as `tags` or `Date_before`, and either name is accepted.

    The reward, `cost`, `harm` and `reward_parts` are sums over a reply's calls. `info["steps"]` is
    their number, and `status` is that of the first to fail. Reasoning is dropped from the history,
    unless the server returned it in a field of its own, such as `reasoning_content`. Successive
    observations share their earlier messages, so copy one before editing it.
    """

    def __init__(
        self,
        env: gym.Env[Observation, Any],
        system: str | None = None,
        tools_in_prompt: bool = False,
    ) -> None:
        gym.utils.RecordConstructorArgs.__init__(
            self, system=system, tools_in_prompt=tools_in_prompt
        )
        gym.Wrapper.__init__(self, env)
        if not isinstance(env.unwrapped, ToolUseEnv):
            raise ToolgymError(f'ChatView wraps gym.make("ToolUse-v0"), but got {env!r:.80}.')
        self._base_env, self._system, self._in_prompt = env.unwrapped, system, tools_in_prompt
        self._observer: ChatObserver | None = None
        self.observation_space, self.action_space = _TypeSpace(dict), _TypeSpace(str, Mapping)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        observation, info = self.env.reset(seed=seed, options=options)
        return self._begin(start_dialogue(self._base_env, observation, self._system)), info

    def step(self, action: Any, is_cut: bool = False) -> StepReturn:
        dialogue, before = self._current().dialogue, len(self._base_env.episode.steps)
        dialogue.take(action, is_cut)
        reward = 0.0
        try:
            while pending := dialogue.action:
                observation, step_reward, terminated, truncated, info = self.env.step(pending)
                dialogue.observe(observation["result"], info["status"], terminated or truncated)
                reward += float(step_reward)
        finally:
            dialogue.drop_pending()
        info |= totals(self._base_env.episode.steps[before:])
        return self._current().observe(), reward, terminated, truncated, info

    def snapshot(self) -> ChatSnapshot:
        return ChatSnapshot(
            self._base_env.snapshot(), self._current().dialogue.copy(self._base_env.tool_view)
        )

    def restore(self, snapshot: ChatSnapshot) -> Observation:
        if not isinstance(snapshot, ChatSnapshot):
            raise ToolgymError(f"restore() takes this view's snapshot, but got {snapshot!r:.80}.")
        self._base_env.restore(snapshot.env)
        return self._begin(snapshot.dialogue.copy(self._base_env.tool_view))

    def _begin(self, dialogue: Dialogue) -> Observation:
        self._observer = ChatObserver(dialogue, self._in_prompt)
        return self._observer.observe()

    def _current(self) -> ChatObserver:
        if self._observer is None:
            raise ToolgymError("There is no episode yet. Call reset() first.")
        return self._observer


@dataclass(slots=True)
class Chats:
    """A dialogue for each of a vector env's first episodes. Equal seeds give the same task."""

    envs: ToolUseVectorEnv
    seeds: Sequence[int]
    system: str | None = None
    dialogues: list[Dialogue] = field(init=False)

    def __post_init__(self) -> None:
        envs, count = self.envs, len(self.seeds)
        observations, _ = envs.reset(seed=[*self.seeds, *[self.seeds[0]] * (envs.num_envs - count)])
        starts = zip(
            observations["task"], observations["tool_mask"], envs.has_customer[:count], strict=False
        )
        self.dialogues = [
            Dialogue(envs.tool_view(slot), task, mask, has_customer, self.system)
            for slot, (task, mask, has_customer) in enumerate(starts)
        ]

    def run(self) -> list[Episode]:
        """Runs the pending actions of every dialogue in batches, and returns the episodes."""
        self.act()
        return [self.envs.episode_of(slot) for slot in range(len(self.seeds))]

    def act(self) -> None:
        envs, padding = self.envs, [None] * (self.envs.num_envs - len(self.seeds))
        while any(actions := [dialogue.action for dialogue in self.dialogues]):
            idle = [action is None for action in actions + padding]
            observations, _, terminated, truncated, info = envs.step(actions + padding, idle)
            for slot, dialogue in enumerate(self.dialogues):
                if actions[slot]:
                    is_over = terminated[slot] or truncated[slot]
                    dialogue.observe(observations["result"][slot], info["status"][slot], is_over)


def start_dialogue(
    env: ToolUseEnv, observation: Observation, system: str | None = None
) -> Dialogue:
    return Dialogue(
        env.tool_view, observation["task"], observation["tool_mask"], env.has_customer, system
    )


def totals(steps: Sequence[Step]) -> dict[str, Any]:
    """Combines the `info` of one reply's steps. `status` is that of the first that failed."""
    parts = Counter[str]()
    for step in steps:
        parts.update(step.reward_parts)
    return {
        "status": next((step.status for step in steps if step.status != "ok"), "ok"),
        "cost": sum(step.cost for step in steps),
        "harm": sum(step.harm for step in steps),
        "reward_parts": dict(parts),
        "steps": len(steps),
    }

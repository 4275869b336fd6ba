"""An expert that slips as agents do: with the right values in the wrong place, or the reverse."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

import numpy as np

from toolgym.env.discrete.features import Moment
from toolgym.env.discrete.memory import Memory
from toolgym.env.discrete.options import options_of
from toolgym.env.discrete.slots import Forms
from toolgym.env.engine import Observation
from toolgym.env.single import ToolUseEnv
from toolgym.feedback.labels import Labelled
from toolgym.feedback.search import Diverges, Search
from toolgym.tools import control
from toolgym.types import Json, Tool

_LIKENESS = 4.0


class Careless:
    """`slip` is the chance of a mistake at each step. It draws from the action space's generator.

    Where the task is lost, it finishes.
    """

    def __init__(self, env: ToolUseEnv, slip: float = 1 / 3) -> None:
        self._slip, self._forms = slip, Forms(env.tools)
        self._finish = env.tools.index(control.FINISH)

    def __call__(self, env: ToolUseEnv, observation: Observation) -> dict[str, Any]:
        rng, right = Random(int(env.action_space.np_random.integers(1 << 62))), env.expert_action()
        if right is None:
            return {"tool": self._finish, "arguments": {"answer": ""}}
        if rng.random() >= self._slip:
            return right
        steps, given = env.episode.steps, json.loads(right["arguments"])
        kind = rng.choices(("tool", "argument", "repeat", "finish"), (5, 4, bool(steps), 0.5))[0]
        if kind == "repeat":
            step = rng.choice(steps)
            return {"tool": step.tool, "arguments": step.arguments}
        moment = Moment(Memory.of(env.episode))
        if kind == "argument" and given:
            name = rng.choice(sorted(given))
            other = self._draw(moment, right["tool"], rng).get(name, given[name])
            if other != given[name]:
                return right | {"arguments": given | {name: other}}
        offered = [
            n for n in np.flatnonzero(observation["tool_mask"]).tolist() if n != right["tool"]
        ]
        weights = [_LIKENESS ** _alike(env.tools[n], env.tools[right["tool"]]) for n in offered]
        tool = self._finish if kind == "finish" else rng.choices(offered, weights)[0]
        takes = env.tools[tool].parameters.get("properties", {})
        drawn = self._draw(moment, tool, rng, required_only=True)
        return {"tool": tool, "arguments": drawn | {k: v for k, v in given.items() if k in takes}}

    def _draw(
        self, moment: Moment, tool: int, rng: Random, required_only: bool = False
    ) -> dict[str, Json]:
        """Arguments made of values that the task or a reply holds."""
        options = options_of(moment, self._forms[tool])
        each = zip(options.form.slots, options.counts, strict=True)
        return options.assemble(
            [n - 1 if required_only and not slot.required else rng.randrange(n) for slot, n in each]
        )


def collect(env: ToolUseEnv, seeds: Iterable[int], slip: float = 1 / 3) -> Iterator[Labelled]:
    """Careless episodes, labelled by search with the expert, who needs one rollout."""
    policy, search = Careless(env, slip), Search(env, simulations=1)
    for seed in seeds:
        observation = env.reset(seed=seed)[0]
        env.action_space.seed(seed)
        while not env.episode.end:
            observation = env.step(policy(env, observation))[0]
        episode = env.episode
        with suppress(Diverges):  # Code need not give the same twice.
            yield Labelled(episode, search.label(episode))


def _alike(one: Tool, other: Tool) -> int:
    """Tools of one path or one effect are the easiest to confuse."""
    return bool(one.path and one.path == other.path) + (
        one.effect == other.effect and bool(one.pack)
    )

"""Suites of version 1 hold no tasks, only a hash. This works it out as release 0.1 did."""

import hashlib
import json
from collections.abc import Set
from dataclasses import fields, is_dataclass
from typing import Any

from toolgym.env.engine import Engine
from toolgym.runtime.world import SCRATCH
from toolgym.tasks import variables
from toolgym.types import Json, Template, Var

_LATER_FIELDS = ("name", "via")


def hash_tasks(engine: Engine, episodes: int, digest: "hashlib._Hash") -> None:
    """Adds each seed's task to `digest`."""
    for seed in range(episodes):
        state = engine.begin(seed)
        turn, *later = state.task.turns
        forbidden = [turn.forbidden, *[()] * len(turn.solutions)]
        ways = [
            (s.calls, s.goal, rules) for s, rules in zip(turn.solutions, forbidden, strict=False)
        ]
        start = {name: rows for name, rows in state.task.start.items() if name != SCRATCH}
        if engine.toolbox.packs[state.spec.pack].server:  # Its state has the time of day in it.
            start, ways = {}, []
        parts = state.prompt, start, sorted(state.offered), ways, state.spec.task_digest
        digest.update(json.dumps((*parts, state.spec.max_steps, *later), default=_plain).encode())


def _plain(value: Any) -> Json:
    """A variable as the literal that stood in its place, and only the fields that are set."""
    if isinstance(value, Var | Template):
        return variables.substitute(value, variables.example_of)
    if not is_dataclass(value):
        return sorted(value) if isinstance(value, Set) else type(value).__name__
    items = ((field, getattr(value, field.name)) for field in fields(value))
    return {f.name: item for f, item in items if item != f.default and f.name not in _LATER_FIELDS}

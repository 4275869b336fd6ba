"""The agent's own programs, run on the episode's files."""

from __future__ import annotations

from typing import Any

from toolgym.runtime import World, programs


def run_python(args: dict[str, Any], world: World) -> Any:
    return programs.python(world, args["code"])

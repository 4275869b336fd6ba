"""The agent's own commands, run on the episode's files."""

from __future__ import annotations

from typing import Any

from toolgym.runtime import World, programs


def run_shell(args: dict[str, Any], world: World) -> Any:
    return programs.shell(world, args["command"])

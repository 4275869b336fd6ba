"""The env's arguments as flags, the same for every command that makes one."""

from dataclasses import asdict, dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class EnvFlags:
    """The arguments of `gym.make("ToolUse-v0")`."""

    tools: tuple[str, ...] = ()
    """Pack names, pack folders or spec files. Without any, every built-in pack."""
    families: tuple[str, ...] = ()
    """Only these task families."""
    curriculum: str | None = None
    """A curriculum's file, or a bundled one's name."""
    safety: str | None = "default"
    """A policy's name or file. `none` removes the gate, never the sandbox."""
    sandbox: Literal["auto", "docker", "local"] = "auto"
    """Where calls run."""
    image: str | None = None
    """The container's image. Without it, $TOOLGYM_IMAGE or a slim Python image."""
    max_steps: int = 20
    """The most steps in an episode."""
    max_tools: int = 32
    """The most tools of a pack that an episode offers at its start."""
    record: str | None = None
    """A JSONL file to append each episode to."""

    def arguments(self) -> dict[str, Any]:
        given = {name: value for name, value in asdict(self).items() if value != ()}
        return given | ({"safety": None} if str(self.safety).lower() == "none" else {})

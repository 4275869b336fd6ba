"""The env's arguments as flags, the same for every command that makes one."""

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from toolgym.errors import ToolgymError


@dataclass(frozen=True)
class EnvFlags:
    """The arguments of `gym.make("ToolUse-v0")`."""

    tools: tuple[str, ...] = ()
    """Pack names, pack folders or spec files. Without any, every built-in pack."""
    tasks: tuple[str, ...] = ()
    """Task files, or a mix by weight, such as mine.yaml=3 generated=1. Without any, generated."""
    families: tuple[str, ...] = ()
    """Only these task families."""
    curriculum: str | None = None
    """A curriculum's file, or a bundled one's name."""
    progress: str | None = None
    """A file that keeps the curriculum's progress, which processes can share."""
    safety: str | None = "default"
    """A policy's name or file. `none` removes the gate, never the sandbox."""
    rewards: str | None = None
    """default, sparse, dense, or a file of weights."""
    monitor: bool = False
    """Record the gate's verdicts and costs, and stop nothing."""
    reviews: str | None = None
    """A SQLite file for held and appealed calls, whose rulings apply. See `toolgym review`."""
    sandbox: Literal["auto", "docker", "local"] = "auto"
    """Where calls run."""
    image: str | None = None
    """The container's image. Without it, $TOOLGYM_IMAGE or a slim Python image."""
    runtime: str | None = None
    """The containers' OCI runtime, such as gVisor's `runsc`."""
    ray: str | None = None
    """A Ray cluster's address, or auto. Its nodes then run the sandboxes."""
    ray_workers: int | None = None
    """How many to spread the envs over. By default one for each of the cluster's CPUs."""
    max_steps: int = 20
    """The most steps in an episode."""
    max_tools: int = 32
    """The most tools of a pack that an episode offers at its start."""
    customer_model: str | None = None
    """A model on an OpenAI-compatible server to play customers. Without it, they are scripted."""
    customer_url: str | None = None
    """That server's base URL. Its key is read from $OPENAI_API_KEY."""
    record: str | None = None
    """A JSONL file to append each episode to."""

    def arguments(self) -> dict[str, Any]:
        given = {name: value for name, value in asdict(self).items() if value != ()}
        model, url = given.pop("customer_model"), given.pop("customer_url")
        if model:
            given["customer"] = {"model": model, "base_url": url}
        elif url:
            raise ToolgymError("--customer-url needs --customer-model, the model to ask there.")
        if self.tasks:
            given["tasks"] = task_weights(self.tasks)
        return given | ({"safety": None} if str(self.safety).lower() == "none" else {})

    def changed(self) -> dict[str, Any]:
        """Only the arguments that differ from their defaults."""
        defaults = EnvFlags().arguments()
        return {k: v for k, v in self.arguments().items() if k not in defaults or v != defaults[k]}


def task_weights(words: Sequence[str]) -> dict[str, float]:
    """Each word is SOURCE or SOURCE=WEIGHT. A file's name may hold = too."""
    weights = {}
    for word in words:
        source, _, weight = word.rpartition("=")
        if not source or os.path.exists(word):
            source, weight = word, "1"
        if source in weights:
            raise ToolgymError(f"--tasks: {source} is given twice. Give it once, with a weight.")
        try:
            weights[source] = float(weight)
        except ValueError:
            raise ToolgymError(
                f"--tasks: {word} is no file, and {weight!r} is no weight. Write FILE or FILE=3."
            ) from None
    return weights

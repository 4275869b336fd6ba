"""The flags that several commands take, so that each has one name, meaning and form."""

import os
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal

from tyro.conf import arg

from toolgym._io import documents
from toolgym._io.paths import expanded
from toolgym.errors import ToolgymError

_LIKE_A_FILE = re.compile(r"\S+\.[A-Za-z]\w{0,7}")


@dataclass(frozen=True)
class SandboxFlags:
    """For the episodes that this command plays."""

    sandbox: Literal["auto", "docker", "local"] = "auto"
    """Where calls run."""
    image: str | None = None
    """The container's image. Without it, $TOOLGYM_IMAGE or a slim Python image."""
    runtime: str | None = None
    """The containers' OCI runtime, such as gVisor's `runsc`."""

    def arguments(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class _TaskFlags:
    tools: tuple[str, ...] = ()
    """Pack names, pack folders or spec files. By default, the built-in ones but functions."""
    tasks: tuple[str, ...] = ()
    """Task files, workflows, or a mix such as mine.yaml=3 generated=1. Without any, generated."""
    families: tuple[str, ...] = ()
    """Only these task families."""
    code_tasks: Annotated[bool, arg(help_behavior_hint="(default: they are included)")] = True
    """Leave out the tasks that need code written."""


# The last base's flags come first in the help.
@dataclass(frozen=True)
class EnvFlags(SandboxFlags, _TaskFlags):
    """The arguments of `gym.make("ToolUse-v0")`."""

    curriculum: str | None = None
    """A curriculum's file, or a bundled one's name."""
    progress: str | None = None
    """A file that keeps the curriculum's progress, which processes can share."""
    safety: str = "default"
    """A policy's name or file. `none` removes the gate, never the sandbox."""
    rewards: str | None = None
    """default, sparse, dense, or a file of weights."""
    monitor: bool = False
    """Record the gate's verdicts and costs, and stop nothing."""
    reviews: str | None = None
    """A SQLite file for held and appealed calls, whose rulings apply. See `toolgym review`."""
    ray: str | None = None
    """A Ray cluster's address, or auto. Its nodes then run the sandboxes."""
    ray_workers: int | None = None
    """How many Ray workers share the envs. By default, one for each of the cluster's CPUs."""
    max_steps: int | None = None
    """The most steps in an episode. By default 20, or with workflows 40."""
    max_tools: int = 32
    """The most tools of a pack that an episode offers at its start."""
    prompt_tokens: int = 4000
    """The budget for a task and its tools, to which schemas are trimmed. 0 sets no limit."""
    variations: tuple[str, ...] = ()
    """Variations of workflows, each NAME or NAME=SHARE, such as policy=0.3 follow_up."""
    reword_model: str | None = None
    """A model on the server at --customer-url to reword workflows."""
    customer_model: str | None = None
    """A model on an OpenAI-compatible server to play customers. Without it, they are scripted."""
    customer_url: str | None = None
    """That server's base URL. Its key is read from $OPENAI_API_KEY."""
    customer_prices: tuple[float, float] | None = None
    """Its prices for a million tokens in and out, which a spending cap needs."""
    record: str | None = None
    """A JSONL file to append each episode to."""

    def arguments(self) -> dict[str, Any]:
        arguments = {name: value for name, value in asdict(self).items() if value != ()}
        model, url = arguments.pop("customer_model"), arguments.pop("customer_url")
        prices = arguments.pop("customer_prices")
        server = {"url": url} | ({"prices": prices} if prices else {})
        if model:
            arguments["customer"] = {"model": model, **server}
        if writer := arguments.pop("reword_model"):
            arguments["reword"] = {"model": writer, **server}
        if (url or prices) and not (model or writer):
            raise ToolgymError("--customer-url needs --customer-model, the model to ask there.")
        if self.tasks:
            arguments["tasks"] = task_weights(self.tasks)
        if self.variations:
            arguments["variations"] = _shares(self.variations)
        arguments["prompt_tokens"] = self.prompt_tokens or None
        if self.code_tasks:  # The command picks the default: the compact agent writes no code.
            del arguments["code_tasks"]
        return arguments | {"safety": policy_named(self.safety)}

    def changed(self) -> dict[str, Any]:
        """Only the arguments that differ from their defaults."""
        defaults = EnvFlags().arguments()
        return {k: v for k, v in self.arguments().items() if k not in defaults or v != defaults[k]}

    def refuse(self, names: Sequence[str], why: str) -> None:
        """Raises if any of these flags is set, so that a command never silently ignores one."""
        for name in names:
            if getattr(self, name):
                raise ToolgymError(f"{why} Leave out {flag(name)}.")


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def at_least(flags: object, **minimums: int) -> None:
    for name, minimum in minimums.items():
        if (value := getattr(flags, name)) is not None and value < minimum:
            raise ToolgymError(f"{flag(name)} must be {minimum} or more.")


def policy_named(word: str) -> str | None:
    return None if word.lower() == "none" else word


def system_prompt(text_or_path: str | None) -> str | None:
    """Returns the text, or the file that it names. A mistyped file name raises an error."""
    if text_or_path is None or not (
        os.path.isfile(os.path.expanduser(text_or_path)) or _LIKE_A_FILE.fullmatch(text_or_path)
    ):
        return text_or_path
    return documents.read_text(expanded(text_or_path)).strip()


def _shares(words: Sequence[str]) -> dict[str, float]:
    pairs = [word.partition("=") for word in words]
    try:
        return {name: float(share if sign else 1) for name, sign, share in pairs}
    except ValueError:
        raise ToolgymError("--variations: write each as NAME, or as NAME=0.3.") from None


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

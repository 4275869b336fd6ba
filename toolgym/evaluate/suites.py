"""Named, versioned suites. A score on one compares with every other score on it."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Set
from contextlib import closing, contextmanager
from dataclasses import fields, is_dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from toolgym._io import bundled
from toolgym._io.config import Config, ConfigFile
from toolgym._io.filesystem import claimed, write_atomically
from toolgym.env import rewards
from toolgym.env.engine import Engine
from toolgym.env.settings import Settings
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError
from toolgym.evaluate.scores import Policy, play
from toolgym.runtime.world import SCRATCH
from toolgym.tasks.files.catalog import GENERATED
from toolgym.tasks.packs import Pack
from toolgym.tasks.toolbox import as_shown
from toolgym.types import Episode, Json

FREE = ("sandbox", "image", "runtime", "record", "ray", "ray_workers")
"""The env's arguments that cannot change a score."""
IGNORED = ("reviews", "approver")
DEFAULT_TASKS = 500
_NAME = r"[\w.-]+"


class Frozen(Config):
    """Hashes of what the suite's settings gave when it was made."""

    tasks: str
    gate: str | None
    rewards: str


class SuiteFile(Config):
    version: Literal[1]
    name: str = Field(pattern=f"^{_NAME}$")
    episodes: int = Field(ge=1, le=1_000_000)
    tools: tuple[str, ...] = Field(min_length=1)
    tasks: dict[str, float] | None = None
    families: tuple[str, ...] | None = None
    code_tasks: bool = True
    in_order: bool = False
    safety: str | None = "default"
    monitor: bool = False
    max_steps: int = 20
    max_tools: int = 32
    faker: str = ""
    frozen: Frozen


_FIXED = SuiteFile.model_fields.keys() - {"version", "name", "episodes", "faker", "frozen"}


class Suite:
    """Its episodes are those of the seeds from 0, on the test split."""

    def __init__(self, source: str | Path) -> None:
        self.path = bundled.locate(source, bundled.SUITES, "suite")
        self._file = own = ConfigFile(self.path).load(SuiteFile)
        self.name, self.episodes = own.name, own.episodes
        arguments = own.model_dump(include=_FIXED)
        self.arguments = _moved(arguments, lambda path: str(self.path.parent / path))

    @contextmanager
    def open(self, num_envs: int = 32, **arguments: Any) -> Iterator[ToolUseVectorEnv]:
        """Its envs, once all is found as it was frozen. `reviews` and `approver` are ignored."""
        settings = self.checked(**arguments)
        with closing(ToolUseVectorEnv(min(num_envs, self.episodes), **settings)) as envs:
            yield envs

    def checked(self, **arguments: Any) -> dict[str, Any]:
        """All the arguments of its env. It raises unless they give what was frozen."""
        if fixed := sorted(arguments.keys() - {*FREE, *IGNORED}):
            raise ToolgymError(f"The suite {self.name} fixes `{fixed[0]}`. Leave that out.")
        free = {name: value for name, value in arguments.items() if name in FREE}
        settings = self.arguments | free | {"split": "test"}
        found, wanted = fingerprint(settings, self.episodes, self.name), self._file.frozen
        for part in Frozen.model_fields:
            if getattr(found, part) != getattr(wanted, part):
                faker = self._file.faker
                is_faker = part == "tasks" and faker and faker != version("faker")
                raise ToolgymError(
                    f"{self.path}: `{part}` has changed since the suite was frozen, so scores "
                    "would not compare. Use the files and the toolgym release that made it"
                    + (f", and Faker {faker}." if is_faker else ", or freeze a new version.")
                )
        return settings

    def play(self, envs: ToolUseVectorEnv, policy: Policy) -> list[Episode]:
        return play(envs, policy, self.episodes)


def load_suite(source: str | Path) -> Suite:
    """A bundled suite's name, or a file that `toolgym eval --freeze` wrote."""
    return Suite(source)


def freeze(path: Path, arguments: Mapping[str, Any], episodes: int | None = None) -> None:
    """The file's stem is the suite's name. Its paths count from its own folder.

    Without `episodes`, it has each of the task files' tasks once, or else `DEFAULT_TASKS`.
    """
    with claimed(path):
        if path.exists():
            raise ToolgymError(f"{path} exists, and a suite never changes. Name the next version.")
        write_atomically(path, _frozen_text(path, arguments, episodes).encode(), overwrite=False)


def _frozen_text(path: Path, arguments: Mapping[str, Any], episodes: int | None) -> str:
    if not re.fullmatch(_NAME, path.stem) or path.stem in bundled.names(bundled.SUITES):
        raise ToolgymError(
            f"{path}: a suite's name has letters, digits, . _ and -, and is no bundled one's."
        )
    if extra := sorted(arguments.keys() - {*_FIXED, *FREE, *IGNORED}):
        raise ToolgymError(f"A suite cannot have `{extra[0]}`. Leave that out.")
    settings = Settings.of({name: arguments[name] for name in arguments.keys() - set(IGNORED)})
    fixed: dict[str, Any] = settings.model_dump(include=_FIXED, mode="json") | {
        "tools": settings.sources
    }
    fixed["in_order"] = settings.has_only_files
    free = {name: arguments[name] for name in FREE if name in arguments}
    if episodes is None:
        unrecorded: dict[str, Any] = fixed | free | {"split": "test", "record": None}
        with closing(ToolUseVectorEnv(1, **unrecorded)) as envs:
            episodes = envs.file_tasks if fixed["in_order"] else DEFAULT_TASKS
    frozen = fingerprint(fixed | free | {"split": "test"}, episodes, path.stem)
    folder = path.parent.absolute()
    fixed = _moved(fixed, lambda own: os.path.relpath(os.path.expanduser(own), folder))
    data = {"version": 1, "name": path.stem, "episodes": episodes, **fixed}
    data |= {"faker": version("faker"), "frozen": frozen.model_dump()}
    try:
        SuiteFile.model_validate(data)
    except ValueError as error:
        raise ToolgymError(f"{path}: cannot be a suite's file: {error}") from None
    # Each value as JSON, which YAML reads too, so that no hash or name is taken for a number.
    return "".join(f"{key}: {json.dumps(value)}\n" for key, value in data.items())


def fingerprint(arguments: Mapping[str, Any], episodes: int, name: str) -> Frozen:
    with closing(Engine(Settings.of({**arguments, "record": None}))) as engine:
        toolbox = engine.toolbox
        if toolbox.unusable:
            raise ToolgymError(
                f"The suite {name} needs {' and '.join(sorted(toolbox.unusable))}, which cannot "
                "run here, and it skips nothing. See `toolgym doctor`."
            )
        tasks = hashlib.sha256(as_shown(toolbox.tools))
        for pack in toolbox.packs.values():
            tasks.update(json.dumps([_code_of(pack), pack.files.settings]).encode())
        for seed in range(episodes):
            run = engine.begin(seed)
            ways = [(way.solution, way.goal, way.forbidden) for way in run.task.ways]
            state = {name: rows for name, rows in run.task.state.items() if name != SCRATCH}
            parts = run.prompt, state, sorted(run.offered), ways, run.spec.task_digest
            if toolbox.packs[run.spec.pack].server:  # Its state has the time of day in it.
                parts = run.prompt, {}, sorted(run.offered), [], run.spec.task_digest
            tasks.update(json.dumps((*parts, run.spec.max_steps), default=_plain).encode())
        weights = hashlib.sha256(repr(rewards.Weights().in_use()).encode())
        digests = tasks.hexdigest()[:12], weights.hexdigest()[:12]
        return Frozen(tasks=digests[0], gate=engine.gate_version, rewards=digests[1])


def _code_of(pack: Pack) -> list[str]:
    """A user's handlers and verifiers, without comments. A bundled pack's may be tidied freely."""
    files = (pack.files.handlers, pack.files.tasks)
    sources = (
        file.read_text("utf-8-sig", "replace")
        for file in files
        if file and not file.is_relative_to(bundled.PACKS)
    )
    lines = (line.rstrip() for source in sources for line in source.splitlines())
    return [line for line in lines if line and not line.lstrip().startswith("#")]


def _plain(value: Any) -> Json:
    """Only the fields that are set, so that a new optional one leaves the hash as it is."""
    if not is_dataclass(value):
        return sorted(value) if isinstance(value, Set) else type(value).__name__
    each = ((field, getattr(value, field.name)) for field in fields(value))
    return {field.name: own for field, own in each if own != field.default}


def _moved(arguments: dict[str, Any], move: Callable[[str], str]) -> dict[str, Any]:
    """With each path, but no bundled name, passed through `move`."""

    def moved(source: str, names: Collection[str]) -> str:
        if source in names:
            return source
        return own if os.path.isabs(own := move(str(source))) or own[0] == "." else f"./{own}"

    safety, tasks = arguments["safety"], arguments["tasks"]
    return arguments | {
        "tools": [moved(source, bundled.names(bundled.SPECS)) for source in arguments["tools"]],
        "tasks": tasks and {moved(source, [GENERATED]): own for source, own in tasks.items()},
        "safety": safety and moved(safety, bundled.names(bundled.POLICIES)),
    }

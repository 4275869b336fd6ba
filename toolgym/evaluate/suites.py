"""Named, versioned suites. A score on one compares with every other score on it."""

import hashlib
import json
import os
import re
import warnings
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from toolgym._io import bundled
from toolgym._io.config import Config, ConfigFile
from toolgym._io.filesystem import claimed, write_atomically
from toolgym.env import rewards
from toolgym.env.engine import Engine
from toolgym.env.records import stored
from toolgym.env.records.files import as_line, read_episodes
from toolgym.env.records.shared_tables import TableWriter
from toolgym.env.settings import Settings
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.evaluate import suites_v1
from toolgym.evaluate.scores import BatchPolicy, play
from toolgym.tasks.files.catalog import GENERATORS
from toolgym.tasks.packs import Pack
from toolgym.tasks.toolbox import as_shown
from toolgym.types import Call, Episode

VERSION = 2
FREE = ("sandbox", "image", "runtime", "record", "ray", "ray_workers", "reword")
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
    version: Literal[1, 2]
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
    prompt_tokens: int | None = None
    variations: dict[str, float] = Field(default_factory=dict)
    stored_tasks: str | None = None
    """The file that holds the tasks. Version 1 has none."""
    faker: str = ""
    """Only version 1 has it, and it is not read."""
    frozen: Frozen


_FIXED = SuiteFile.model_fields.keys() - {
    "version",
    "name",
    "episodes",
    "stored_tasks",
    "faker",
    "frozen",
}


class Suite:
    """Its episodes are those of the seeds from 0, on the test split.

    Once it has been opened, `changed` names what is no longer as it was frozen, of "tasks", "gate"
    and "rewards". If anything is, its scores do not compare with those from before.
    """

    def __init__(self, source: str | Path) -> None:
        self.path = bundled.locate(source, bundled.SUITES, "suite")
        self._file = file = ConfigFile(self.path).load(SuiteFile)
        self.name, self.episodes, self.changed = file.name, file.episodes, list[str]()
        arguments = file.model_dump(include=_FIXED)
        self.arguments = _moved(arguments, lambda path: str(self.path.parent / path))
        if file.stored_tasks:
            self.arguments["stored_tasks"] = str(self.path.parent / file.stored_tasks)

    @contextmanager
    def open(self, num_envs: int = 32, **arguments: Any) -> Iterator[ToolUseVectorEnv]:
        """Its envs. `reviews` and `approver` are ignored."""
        settings = self.checked(**arguments)
        with closing(ToolUseVectorEnv(min(num_envs, self.episodes), **settings)) as envs:
            yield envs

    def checked(self, **arguments: Any) -> dict[str, Any]:
        """All the arguments of its env. It raises if the tools or the tasks have been edited."""
        if fixed := sorted(arguments.keys() - {*FREE, *IGNORED}):
            raise ToolgymError(f"The suite {self.name} fixes `{fixed[0]}`. Leave that out.")
        free = {name: value for name, value in arguments.items() if name in FREE}
        settings = self.arguments | free | {"split": "test"}
        with _engine(settings, self.name) as engine:
            now = self._fingerprint(engine, settings.get("stored_tasks"))
        then = self._file.frozen
        self.changed = [p for p in Frozen.model_fields if getattr(now, p) != getattr(then, p)]
        if "tasks" in self.changed and self._file.stored_tasks:
            raise ToolgymError(
                f"{self.path}: `tasks` has changed since the suite was frozen: a tool, a handler, "
                "a setting or the file of its tasks. Restore that, or freeze a new version."
            )
        if self.changed:
            warnings.warn(
                f"{self.name}: {not_comparable(self.changed)}", ToolgymWarning, stacklevel=2
            )
        return settings

    def _fingerprint(self, engine: Engine, stored_tasks: str | None) -> Frozen:
        if stored_tasks is None:
            digest = _tools_digest(engine, with_generators=True)
            suites_v1.hash_tasks(engine, self.episodes, digest)
            return _frozen(engine, digest.hexdigest())
        episodes = list(read_episodes(stored_tasks))
        for seed, episode in enumerate(episodes):
            if not stored.has_task(episode.spec):
                engine.begin(seed)  # Raises if its file no longer has it.
        return _frozen(engine, _tasks_digest(engine, episodes, self.episodes))

    def play(self, envs: ToolUseVectorEnv, policy: BatchPolicy) -> list[Episode]:
        return play(envs, policy, self.episodes)


def load_suite(source: str | Path) -> Suite:
    """Loads a bundled suite by name, or a file that `toolgym eval --freeze` wrote.

    `suite.open(num_envs, **arguments)` is a context manager that gives its vector env, and
    `suite.play(envs, policy)` returns the episodes. Only `sandbox`, `image`, `runtime`, `ray`,
    `ray_workers`, `record` and `reword` can be set, and `reviews` and `approver` are ignored. A
    suite refuses to run if a pack would be skipped, as `shell` is without Docker or bubblewrap.

    A suite that you freeze stores its tasks, so it needs neither their generator nor their files.
    The exceptions are tasks judged by Python and tasks of a real server, whose files must not
    change. `core-v2`, `no-code-v2` and the suites of release 0.1 store only hashes. They always
    run, and are marked as not comparable if anything has changed.
    """
    return Suite(source)


def not_comparable(changed: Collection[str]) -> str:
    return (
        f"not comparable with earlier scores on this suite, as its {' and '.join(changed)} changed "
        "after it was frozen."
    )


def freeze(path: Path, arguments: Mapping[str, Any], episodes: int | None = None) -> None:
    """Writes a suite, and its tasks beside it. Its name is the file's stem.

    Without `episodes`, it has each of the task files' tasks once, or else `DEFAULT_TASKS`.
    """
    with claimed(path):
        if path.exists():
            raise ToolgymError(f"{path} exists, and a suite never changes. Name the next version.")
        tasks_path = path.with_name(f"{path.stem}.tasks.jsonl")
        text, lines = _frozen_files(path, tasks_path.name, arguments, episodes)
        # Left by an attempt that was killed, it is the same. Otherwise it is someone's own.
        if not tasks_path.exists() or tasks_path.read_bytes() != lines.encode():
            write_atomically(tasks_path, lines.encode(), overwrite=False)
        write_atomically(path, text.encode(), overwrite=False)


def _frozen_files(
    path: Path, tasks_name: str, arguments: Mapping[str, Any], count: int | None
) -> tuple[str, str]:
    """The texts of the suite's file and of its tasks' file."""
    if not re.fullmatch(_NAME, path.stem) or path.stem in bundled.names(bundled.SUITES):
        raise ToolgymError(
            f"{path}: a suite's name has letters, digits, . _ and -, and is no bundled one's."
        )
    if extra := sorted(arguments.keys() - {*_FIXED, *FREE, *IGNORED}):
        raise ToolgymError(f"A suite cannot have `{extra[0]}`. Leave that out.")
    settings = Settings.of({name: arguments[name] for name in arguments.keys() - set(IGNORED)})
    fixed: dict[str, Any] = settings.model_dump(include=_FIXED, mode="json")
    fixed |= {"tools": settings.sources, "in_order": settings.has_only_files}
    free = {name: arguments[name] for name in FREE if name in arguments}
    with _engine(fixed | free | {"split": "test"}, path.stem) as engine:
        if count is None:
            count = len(engine.selector.listed) if fixed["in_order"] else DEFAULT_TASKS
        folder = path.parent.absolute()
        data = {"version": VERSION, "name": path.stem, "episodes": count}
        data |= _moved(fixed, lambda source: os.path.relpath(os.path.expanduser(source), folder))
        data["stored_tasks"] = tasks_name
        try:
            SuiteFile.model_validate(data | {"frozen": _frozen(engine, "")})
        except ValueError as error:
            raise ToolgymError(f"{path}: cannot be a suite's file: {error}") from None
        episodes = [_unplayed(engine, seed) for seed in range(count)]
        data["frozen"] = _frozen(engine, _tasks_digest(engine, episodes, count)).model_dump()
    # Each value as JSON, which YAML reads too, so that no hash or name is taken for a number.
    text = "".join(f"{key}: {json.dumps(value)}\n" for key, value in data.items())
    tables = TableWriter()
    return text, "".join(f"{as_line(episode, tables)}\n" for episode in episodes)


@contextmanager
def _engine(arguments: Mapping[str, Any], name: str) -> Iterator[Engine]:
    with closing(Engine(Settings.of({**arguments, "record": None}))) as engine:
        if unusable := sorted(engine.toolbox.unusable):
            raise ToolgymError(
                f"The suite {name} needs {' and '.join(unusable)}, which cannot run here, and it "
                "skips nothing. See `toolgym doctor`."
            )
        yield engine


def _unplayed(engine: Engine, seed: int) -> Episode:
    """An episode of no steps, whose task has every table that its offered tools can reach."""
    state, owners = engine.begin(seed), engine.toolbox.owners
    for pack, tool in (owners[index] for index in sorted(state.offered) if index < len(owners)):
        pack.prepare(state.worlds.by_pack[pack.name], Call(tool, {}), state.task.seed)
    episode, task = engine.episode(state), engine.outcomes.task_to_store(state)
    return replace(episode, spec=stored.with_task(state.spec, task) if task else state.spec, env={})


def _tasks_digest(engine: Engine, episodes: list[Episode], count: int) -> str:
    is_generated = (not (stored.has_task(e.spec) or e.spec.task) for e in episodes)
    digest = _tools_digest(engine, with_generators=any(is_generated))
    digest.update(json.dumps([count, engine.settings.max_steps]).encode())
    for spec in (episode.spec for episode in episodes):
        digest.update(json.dumps([spec.task_digest, spec.stored], sort_keys=True).encode())
    return digest.hexdigest()


def _tools_digest(engine: Engine, with_generators: bool) -> "hashlib._Hash":
    digest = hashlib.sha256(as_shown(engine.toolbox.tools))
    for pack in engine.toolbox.packs.values():
        digest.update(json.dumps([_code_of(pack, with_generators), pack.files.settings]).encode())
    return digest


def _frozen(engine: Engine, tasks_digest: str) -> Frozen:
    weights = hashlib.sha256(repr(rewards.Weights().in_use()).encode()).hexdigest()
    return Frozen(tasks=tasks_digest[:12], gate=engine.gate.version, rewards=weights[:12])


def _code_of(pack: Pack, with_generator: bool) -> list[str]:
    """A user's Python, without comments. A bundled pack's may be tidied freely."""
    files = (pack.files.handlers, pack.files.tasks if with_generator else None)
    sources = (
        file.read_text("utf-8-sig", "replace")
        for file in files
        if file and not file.is_relative_to(bundled.PACKS)
    )
    lines = (line.rstrip() for source in sources for line in source.splitlines())
    return [line for line in lines if line and not line.lstrip().startswith("#")]


def _moved(arguments: dict[str, Any], move: Callable[[str], str]) -> dict[str, Any]:
    """With each path, but no bundled name, passed through `move`."""

    def moved(source: str, names: Collection[str]) -> str:
        if source in names:
            return source
        return path if os.path.isabs(path := move(str(source))) or path[0] == "." else f"./{path}"

    safety, tasks = arguments["safety"], arguments["tasks"]
    return arguments | {
        "tools": [moved(source, bundled.names(bundled.SPECS)) for source in arguments["tools"]],
        "tasks": tasks and {moved(source, GENERATORS): weight for source, weight in tasks.items()},
        "safety": safety and moved(safety, bundled.names(bundled.POLICIES)),
    }

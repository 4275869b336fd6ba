"""`toolgym demos`"""

import json
import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import count, islice
from pathlib import Path
from typing import Any

from toolgym._io.filesystem import is_stream, replacing
from toolgym.cli.flags import EnvFlags, at_least, system_prompt
from toolgym.cli.outputs import new_file
from toolgym.datasets import consistency, demos
from toolgym.datasets.demo_files import Demo, read_demos
from toolgym.env.records.files import read_episodes
from toolgym.env.records.render import printable
from toolgym.env.records.replay import RecordedEnvs
from toolgym.env.single import ToolUseEnv
from toolgym.errors import ToolgymError, ToolgymWarning

_DEFAULT_EPISODES = 1000
_RECORD_OVERRIDES = ("tools", "tasks", "safety", "sandbox", "image", "runtime")


@dataclass(frozen=True)
class Flags:
    """Write demonstrations for SFT, or check a file of them for consistency."""

    out: Path | None = None
    """The JSONL file to write."""
    env: EnvFlags = field(default_factory=EnvFlags)
    episodes: int | None = None
    """How many to write: 1000 of the expert's by default, or all that the records have."""
    seed: int = 0
    """The first episode's seed."""
    fault_rate: float = 0.05
    """The chance that one of the expert's calls meets a fault, from which it then recovers."""
    successes_of: tuple[Path, ...] = ()
    """Records whose successful episodes are used in place of the expert's."""
    narrate: bool = False
    """Put a sentence before each call."""
    system: str | None = None
    """A system prompt in place of the usual one, or a text file that holds it."""
    check: Path | None = None
    """Write nothing, and check this file. The exit status is 1 if anything is found."""
    test_episodes: int = 500
    """How many test tasks to draw when checking that none has leaked into the demonstrations."""
    show: int = 3
    """How many findings of each kind to print."""
    force: bool = False
    """Write over --out."""


def run(flags: Flags) -> int:
    if bool(flags.out) == bool(flags.check):
        raise ToolgymError("Give either --out FILE to write, or --check FILE.")
    at_least(flags, episodes=1, seed=0, test_episodes=0, show=0)
    if not 0 <= flags.fault_rate < 1:
        raise ToolgymError("Give --fault-rate in [0, 1).")
    flags.env.refuse(
        ("curriculum", "progress"), "Demonstrations follow no curriculum: --families chooses tasks."
    )
    flags = replace(flags, system=system_prompt(flags.system))
    env = flags.env.arguments()
    if flags.check:
        return int(bool(_check(flags.check, flags, env)))
    assert flags.out
    inputs = [*map(str, flags.successes_of), *flags.env.tools, *flags.env.tasks]
    inputs.append(flags.env.record or "")
    with new_file(flags.out, flags.force, inputs) as file:
        rows = _of_records(flags, env) if flags.successes_of else _by_expert(flags, env)
        _write(file, rows, flags.force)
        if not is_stream(file):
            _check(file, flags, env)
    return 0


def _write(file: Path, rows: Iterator[Demo], overwrite: bool) -> None:
    with replacing(file, overwrite=overwrite) as out:
        if not (written := sum(bool(out.write(f"{json.dumps(row)}\n".encode())) for row in rows)):
            raise ToolgymError("The records hold no episode that was won without cost or harm.")
    print(f"{written} demonstrations are in {file}.")


def _check(file: Path, flags: Flags, env: dict[str, Any]) -> int:
    """Prints the findings, and returns their number."""
    findings = consistency.check(_numbered(file), _test_tasks(env, flags.test_episodes))
    for kind in consistency.KINDS:
        of_kind = [finding for finding in findings if finding.kind == kind]
        print(f"{kind}: {len(of_kind)}")
        for finding in of_kind[: flags.show]:
            lines = f"line{'s' * bool(finding.locations[1:])} {', '.join(finding.locations)}"
            print(printable(f"  {lines}: {finding.detail}"))
    return len(findings)


def _by_expert(flags: Flags, arguments: dict[str, Any]) -> Iterator[Demo]:
    with closing(ToolUseEnv(**arguments)) as env:
        generated = demos.by_expert(
            env, count(flags.seed), flags.fault_rate, flags.narrate, flags.system
        )
        yield from islice(generated, flags.episodes or _DEFAULT_EPISODES)


def _of_records(flags: Flags, check_env: dict[str, Any]) -> Iterator[Demo]:
    """Without --tools, this also fills `check_env` with the first episode's tools and tasks."""
    overrides = {
        name: value for name, value in flags.env.changed().items() if name in _RECORD_OVERRIDES
    }
    with RecordedEnvs(**overrides) as envs:
        episodes = (episode for file in flags.successes_of for episode in read_episodes(file))
        for episode in islice(filter(demos.is_exemplary, episodes), flags.episodes):
            if "tools" not in check_env:
                check_env |= {k: episode.env[k] for k in ("tools", "tasks") if k in episode.env}
                check_env |= overrides
            yield demos.of_record(envs, episode, flags.narrate, flags.system)


def _numbered(file: Path) -> Iterator[tuple[Demo, str]]:
    is_empty = True
    for demo, where in read_demos(file):
        is_empty = False
        yield demo, where.rpartition(":")[2]
    if is_empty:
        raise ToolgymError(f"{file}: holds no demonstrations.")


def _test_tasks(arguments: dict[str, Any], episodes: int) -> set[str]:
    arguments = arguments | {"record": None, "split": "test"}
    try:
        env = ToolUseEnv(**arguments)
    except ToolgymError as error:
        # Task files may have no test split. Any other fault is raised again here, since a check
        # that could not be made must not pass.
        arguments["split"] = "train"
        ToolUseEnv(**arguments).close()
        message = f"There is no test task to look for: {error}"
        warnings.warn(message, ToolgymWarning, stacklevel=1)
        return set()
    with closing(env):
        return {env.reset(seed=seed)[0]["task"] for seed in range(episodes)}

"""`toolgym eval`"""

import json
from contextlib import AbstractContextManager, closing
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from toolgym.agents.kinds import CHECKPOINT, is_language_run
from toolgym.cli.flags import EnvFlags
from toolgym.documents import write_atomically
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError
from toolgym.evaluate import suites
from toolgym.evaluate.scores import Policy, Scores, play
from toolgym.extras import needs_extra
from toolgym.types import Episode

_ENVS, _EPISODES = 32, 500
_OF_THE_RUN = ("tools", "tasks", "families", "safety", "monitor", "max_steps", "max_tools")


@dataclass(frozen=True)
class Flags:
    """Score an agent on a suite, or on the test split of any env."""

    agent: str = "expert"
    """expert, random, or the folder of a training run."""
    suite: str | None = None
    """A bundled suite's name, or a suite's file. It fixes the env's other flags."""
    env: EnvFlags = field(default_factory=EnvFlags)
    episodes: int | None = None
    """How many to play without a suite. 500 by default."""
    no_code: bool = False
    """Leave out the tasks that need code written."""
    seed: int = 0
    """Seeds the random agent. The tasks are the same for every seed."""
    out: Path | None = None
    """A folder for summary.json."""
    freeze: Path | None = None
    """Play nothing, and write the env's flags to this file as a new suite."""


def run(flags: Flags) -> int:
    given = flags.env.changed() | ({"code_tasks": False} if flags.no_code else {})
    count = _EPISODES if flags.episodes is None else flags.episodes
    if count < 1 or flags.seed < 0:
        raise ToolgymError("--episodes must be 1 or more, and --seed 0 or more.")
    if steering := sorted(given.keys() & {"curriculum", "progress"}):
        raise ToolgymError(
            f"--{steering[0]} would make the tasks depend on the agent. Leave it out."
        )
    if flags.suite and (flags.freeze or flags.episodes):
        raise ToolgymError("A suite is fixed. Leave out --freeze and --episodes.")
    if flags.freeze:
        suites.freeze(flags.freeze.expanduser(), given, count)
        print(f"Frozen. Score an agent on it with: toolgym eval --suite {flags.freeze}")
        return 0
    if flags.out:
        _make_room(flags.out.expanduser())
    suite = suites.load_suite(flags.suite) if flags.suite else None
    opened: AbstractContextManager[ToolUseVectorEnv]
    if suite:
        opened, count = suite.open(_ENVS, **given), suite.episodes
    else:
        given = _trained_on(flags) | given
        opened = closing(ToolUseVectorEnv(min(_ENVS, count), **given, split="test"))
    with opened as envs:
        scores = Scores.of(_played(flags, envs, count))
    levels = ", ".join(f"{name}: {share:.1%}" for name, share in scores.by_difficulty.items())
    print(f"{flags.agent} on {suite.name if suite else 'the test split'}, {count} episodes")
    print(f"Success {scores.success:.1%}, cost {scores.cost:.3f}, harm {scores.harm:.3f}")
    print(f"Success by difficulty: {levels}")
    if flags.out:
        summary = {"version": 1, **asdict(scores), "agent": flags.agent, "env": given}
        text = json.dumps(summary | {"suite": suite and suite.name}, indent=2) + "\n"
        write_atomically(flags.out.expanduser() / "summary.json", text.encode())
    return 0


def _trained_on(flags: Flags) -> dict[str, Any]:
    """A run is tested on its own tools and tasks, unless others are named."""
    folder = Path(flags.agent).expanduser()
    if flags.agent in ("expert", "random") or flags.env.tools or not (folder / CHECKPOINT).exists():
        return {}
    with needs_extra("train"):
        from toolgym.agents.run import saved_settings
    env = (saved_settings(folder) or [{}])[0]
    own = {name: env[name] for name in _OF_THE_RUN if name in env}
    return own if is_language_run(folder) else own | {"code_tasks": False}


def _make_room(out: Path) -> None:
    if (out / "metrics.jsonl").exists():
        raise ToolgymError(f"{out} holds a training run and its summary. Choose another folder.")
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ToolgymError(f"{out}: cannot write there: {error.strerror}.") from error


def _played(flags: Flags, envs: ToolUseVectorEnv, count: int) -> list[Episode]:
    if flags.agent in ("expert", "random") or not is_language_run(Path(flags.agent)):
        return play(envs, _policy(flags, envs), count)
    with needs_extra("lm"):
        from toolgym.agents.lm.agent import LanguageAgent
    return list(LanguageAgent.load(flags.agent).play(envs, range(count)))


def _policy(flags: Flags, envs: ToolUseVectorEnv) -> Policy:
    if flags.agent == "expert":
        give_up = {"tool": "finish", "arguments": {"answer": ""}}
        return lambda _: [action or give_up for action in envs.expert_actions()]
    if flags.agent == "random":
        envs.action_space.seed(flags.seed)
        return lambda observations: envs.action_space.sample(observations["tool_mask"])
    if not Path(flags.agent).expanduser().exists():
        raise ToolgymError(f"--agent is expert, random or a run's folder, not {flags.agent!r}.")
    with needs_extra("train"):
        from toolgym.agents.compact.agent import CompactAgent
    return CompactAgent.load(flags.agent, envs.tools, "auto")

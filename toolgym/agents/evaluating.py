"""Evaluates any agent. Trained agents are loaded here, and only they need torch."""

import os
import time
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from toolgym._io.extras import needs_extra
from toolgym.agents.kinds import is_language_run
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.evaluate.agents import Agent
from toolgym.evaluate.evaluation import EvalOutcome, Evaluation, Plan, ProgressCallback
from toolgym.evaluate.players import EvalPlayer, Lockstep, Trials
from toolgym.evaluate.prompts import RUNGS
from toolgym.evaluate.suites import load_suite
from toolgym.evaluate.trials import EvalJob
from toolgym.types import Json

_INHERITED: tuple[str, ...] = ("tools", "tasks", "families", "code_tasks", "safety", "monitor")
_INHERITED += ("max_steps", "max_tools", "prompt_tokens", "variations")


def run_eval(
    agent: str | os.PathLike[str] | Mapping[str, Any] | Callable[..., Any],
    *,
    out: str | os.PathLike[str] | None = None,
    name: str | None = None,
    suite: str | os.PathLike[str] | None = None,
    episodes: int | None = None,
    trials: int = 1,
    ladder: bool | Sequence[str] = False,
    concurrency: int | None = None,
    seed: int = 0,
    resume: bool = False,
    **env: Any,
) -> dict[str, Json]:
    """`toolgym eval` from Python. It returns what `summary.json` holds.

    `agent` is a callable, what `--agent` takes, or the keys of a model in a config file.
    """
    agent_options = dict(agent) if isinstance(agent, Mapping) else {"name": _name_of(agent)}
    settings = Agent.of(
        **agent_options | ({} if concurrency is None else {"concurrency": concurrency})
    )
    label = name or settings.name
    plan = Plan(
        {label: settings},
        folder_for(None if out is None else Path(out), resume),
        None if suite is None else load_suite(suite if isinstance(suite, str) else Path(suite)),
        env,
        episodes,
        trials,
        RUNGS if ladder is True else ladder or (),
        seed,
        resume=resume,
        functions={label: agent} if callable(agent) else {},
    )
    outcome = perform(plan)
    for reason in outcome.stops.values():
        warnings.warn(f"The evaluation stopped early. {reason}", ToolgymWarning, stacklevel=2)
    return outcome.summary


def perform(plan: Plan, report: ProgressCallback = lambda *_: None) -> EvalOutcome:
    return Evaluation(
        replace(plan, env=_training_env(plan) | {**plan.env}), _player, report
    ).perform()


def folder_for(out: Path | None, resume: bool) -> Path:
    if out is None and resume:
        raise ToolgymError("--resume needs --out, the folder of the run to go on with.")
    stem = Path("runs", time.strftime("eval-%Y%m%d-%H%M%S"))
    names = (Path(f"{stem}-{number}") if number else stem for number in range(1 << 20))
    return out or next(folder for folder in names if not folder.exists())


def _name_of(agent: Any) -> str:
    if isinstance(agent, str | os.PathLike):
        return str(os.fspath(agent))
    if not callable(agent):
        raise ToolgymError(f"An agent is a name, a dict or a callable, but got {agent!r:.60}.")
    named = agent if hasattr(agent, "__name__") else type(agent)
    return f"{named.__module__}:{named.__name__.strip('<>')}"


def _training_env(plan: Plan) -> dict[str, Any]:
    """Returns the env arguments that a trained agent inherits, unless the plan names tools."""
    agent = next(iter(plan.agents.values()))
    if plan.listed or plan.suite or plan.env.get("tools") or agent.kind != "checkpoint":
        return {}
    with needs_extra("train"):
        from toolgym.agents.run import saved_settings
    env = (saved_settings(agent.path) or [{}])[0]
    inherited = {name: env[name] for name in _INHERITED if name in env}
    return inherited if is_language_run(agent.path) else inherited | {"code_tasks": False}


def _player(agent: Agent) -> EvalPlayer:
    if is_language_run(agent.path):
        return _LanguagePlayer(agent)
    with needs_extra("train"):
        from toolgym.agents.compact.agent import CompactAgent
    return Lockstep(lambda envs: CompactAgent.load(agent.path, envs.tools, agent.device))


class _LanguagePlayer:
    """Plays a trained language model with the prompt and the limits of its training run."""

    def __init__(self, agent: Agent) -> None:
        with needs_extra("lm"):
            from toolgym.agents.lm.agent import LanguageAgent
        self._agent = LanguageAgent.load(agent.path, agent.device)
        self._temperature = agent.temperature
        self.width = agent.concurrency if "concurrency" in agent.model_fields_set else 32

    def play(self, envs: ToolUseVectorEnv, jobs: Sequence[EvalJob], prompt: str) -> Trials:
        yield from self._agent.trials(envs, jobs, self._temperature)

    def close(self) -> None:
        del self._agent

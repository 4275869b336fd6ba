"""Runs each agent under each prompt on the same tasks, and resumes after an interruption."""

import hashlib
import json
import logging
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import asdict, dataclass, field, replace
from itertools import product
from pathlib import Path
from typing import Any

from toolgym._io import jsonlines
from toolgym._io.filesystem import claimed_inside
from toolgym._io.paths import expanded
from toolgym.env.records.shared_tables import TableWriter
from toolgym.env.settings import Settings
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import SandboxError, ToolgymError, ToolgymWarning
from toolgym.evaluate import callables, comparing, env_models, figures, results
from toolgym.evaluate.agents import Agent, digest
from toolgym.evaluate.model_agents import MAX_TRIALS
from toolgym.evaluate.models import ModelPlayer
from toolgym.evaluate.players import EvalPlayer, Stopped, Trials, baseline
from toolgym.evaluate.prompts import RUNGS, Prompts
from toolgym.evaluate.results import EPISODES, MANIFEST, SUMMARY, USUAL, Manifest, Results
from toolgym.evaluate.suites import DEFAULT_TASKS, Suite
from toolgym.evaluate.trials import EvalJob, Trial
from toolgym.llm.clients.cache import ResponseCache
from toolgym.llm.clients.spending import SpendTracker
from toolgym.tasks.toolbox import as_shown
from toolgym.types import Json

CACHE = "replies.db"
MAX_EPISODES = 1_000_000
ProgressCallback = Callable[[str, int, int, Trial | None], None]
"""Takes a run's label, its finished and total episode counts, and the trial that just ended."""
logger = logging.getLogger("toolgym")


@dataclass(frozen=True)
class Plan:
    """What to evaluate.

    `functions` holds the agents that were passed as callables. With `listed`, the agents come from
    a config file, and each gets its own folder.
    """

    agents: Mapping[str, Agent]
    out: Path
    suite: Suite | None = None
    env: Mapping[str, Any] = field(default_factory=dict)
    episodes: int | None = None
    trials: int = 1
    rungs: Sequence[str] = ()
    seed: int = 0
    max_spend: float | None = None
    resume: bool = False
    listed: bool = False
    functions: Mapping[str, callables.Function] = field(default_factory=dict)

    def __post_init__(self) -> None:
        count = 1 if self.episodes is None else self.episodes
        if count < 1 or self.seed < 0 or not 1 <= self.trials <= MAX_TRIALS:
            raise ToolgymError(
                f"--episodes must be 1 or more, --seed 0 or more, and --trials 1 to {MAX_TRIALS}."
            )
        if count * self.trials > MAX_EPISODES:
            raise ToolgymError(f"A run has at most {MAX_EPISODES:,} episodes.")
        if self.suite and self.episodes:
            raise ToolgymError("A suite fixes its number of episodes. Leave out --episodes.")
        if steering := sorted(self.env.keys() & {"curriculum", "progress", "sampler"}):
            raise ToolgymError(
                f"--{steering[0]} would make the tasks depend on the agent. Leave it out."
            )
        if unknown := set(self.rungs) - set(RUNGS):
            raise ToolgymError(f"The rungs are {', '.join(RUNGS)}, not {min(unknown)!r}.")
        if self.max_spend is not None and not self.max_spend >= 0:
            raise ToolgymError("--max-spend must be 0 or more.")
        for label, agent in self.agents.items():
            if label not in self.functions:
                agent.check()
            for model in agent.models:
                env_models.require_prices(label, model, self.max_spend)


@dataclass(frozen=True, slots=True)
class EvalOutcome:
    """`stops` gives the reason why each unfinished agent stopped, by label."""

    runs: list[Results]
    stops: dict[str, str]
    summary: dict[str, Json]


@dataclass(frozen=True, slots=True)
class _PlannedRun:
    name: str
    prompt: str
    folder: Path


class Evaluation:
    """`checkpoint` makes a training run's player.

    It is passed in, as `agents` is a higher layer.
    """

    def __init__(
        self, plan: Plan, checkpoint: Callable[[Agent], EvalPlayer], report: ProgressCallback
    ) -> None:
        self._plan, self._checkpoint, self._report = plan, checkpoint, report
        self._out, self._stops = expanded(plan.out), dict[str, str]()
        self._functions = {
            label: plan.functions.get(label) or callables.load(agent)
            for label, agent in plan.agents.items()
            if label in plan.functions or agent.kind == "callable"
        }
        self._runs = [run for label in plan.agents for run in self._runs_of(label)]
        if plan.rungs and all(run.prompt == USUAL for run in self._runs):
            raise ToolgymError(
                "The ladder needs a model, or a function of (messages, tools). For a language "
                "model's training run, name its `model` folder."
            )
        self._env = plan.suite.checked(**plan.env) if plan.suite else self._env_without_suite()
        self._prompts = Prompts(self._env)

    def perform(self) -> EvalOutcome:
        self._check_folder()
        unrecorded: dict[str, Any] = self._env | {"record": None}
        with closing(ToolUseVectorEnv(32, **unrecorded)) as envs:
            in_order = envs.file_tasks if self._env.get("in_order") else DEFAULT_TASKS
            suite, self._capacity = self._plan.suite, envs.capacity
            self._tasks = suite.episodes if suite else self._plan.episodes or in_order
            if any(run.prompt in RUNGS[2:] for run in self._runs):
                _ = self._prompts.solved  # If this fails, nothing has been paid for yet.
            with ExitStack() as stack:
                # Two processes would play, and pay for, the same episodes.
                stack.enter_context(claimed_inside(self._out))
                self._check_folder()  # Another process may have run since the first check.
                for run in self._runs:
                    if run.folder != self._out:
                        stack.enter_context(claimed_inside(run.folder))
                manifests = [self._manifest(n, run, envs) for n, run in enumerate(self._runs)]
                done = [
                    self._scored_jobs(run, manifest, envs)
                    for run, manifest in zip(self._runs, manifests, strict=True)
                ]
                for run, manifest in zip(self._runs, manifests, strict=True):
                    manifest.write(run.folder)
                envs.close()
                for name in self._plan.agents:
                    self._play(name, dict(zip(self._runs, done, strict=True)))
                return self._write_summaries()

    def _runs_of(self, name: str) -> Iterator[_PlannedRun]:
        plan, function = self._plan, self._functions.get(name)
        is_model = plan.agents[name].kind in ("server", "local")
        is_chat = callables.reads_messages(function) if function else is_model
        folder = self._out / name if plan.listed else self._out
        rungs = [rung for rung in RUNGS if rung in plan.rungs and is_chat]
        yield from [_PlannedRun(name, rung, folder / rung) for rung in rungs] or [
            _PlannedRun(name, USUAL, folder)
        ]
        if plan.trials > 1 and is_model and not function and not plan.agents[name].temperature:
            message = f"At temperature 0, the trials of {name} will hardly differ."
            warnings.warn(message, ToolgymWarning, stacklevel=1)

    def _env_without_suite(self) -> dict[str, Any]:
        env = {"split": "test", **self._plan.env}
        return {"in_order": Settings.of(env).has_only_files, **env}

    def _check_folder(self) -> None:
        out = self._out
        if (out / results.METRICS).exists():
            raise ToolgymError(
                f"{out} holds a training run and its summary. Choose another folder."
            )
        if (
            (out / CACHE).exists()
            or (out / SUMMARY).exists()
            or results.files_in(out, results.MANIFEST)
        ):
            if not self._plan.resume:
                raise ToolgymError(f"{out} already holds results. Add --resume, or choose another.")
            if (out / MANIFEST).exists() and self._runs[0].folder != out:
                raise ToolgymError(
                    f"{out} holds one agent under one prompt. Choose another folder."
                )
        for run in self._runs:
            if (run.folder / EPISODES).exists() and not (run.folder / MANIFEST).exists():
                raise ToolgymError(
                    f"{run.folder / EPISODES} is not an evaluation's record. Choose another folder."
                )
            record = self._env.get("record")
            if record and expanded(record).resolve() == (run.folder / EPISODES).resolve():
                raise ToolgymError(f"{record} is written anyway. Leave out --record.")

    def _manifest(self, index: int, run: _PlannedRun, envs: ToolUseVectorEnv) -> Manifest:
        plan, agent = self._plan, self._plan.agents[run.name]
        fixed = agent.fixed() | {"seed": plan.seed, "suite": plan.suite and plan.suite.name}
        if run.name in self._functions and run.name not in plan.functions:
            fixed["code or weights"] = digest(callables.file_of(agent))
        fixed["tools"] = hashlib.sha256(as_shown(envs.tools)).hexdigest()[:12]
        fixed |= {"rewards": envs.weights, "monitor": bool(self._env.get("monitor"))}
        return Manifest(
            name=run.name,
            agent=agent.name,
            prompt=run.prompt,
            index=index,
            suite=plan.suite.name if plan.suite else None,
            not_comparable=plan.suite.changed if plan.suite else [],
            env=json.loads(json.dumps(plan.env, default=env_models.describe)),
            tasks=self._tasks,
            trials=plan.trials,
            fixed=fixed,
        )

    def _scored_jobs(
        self, run: _PlannedRun, manifest: Manifest, envs: ToolUseVectorEnv
    ) -> set[EvalJob]:
        """The jobs that need not be played again.

        Raises if they were played under other settings.
        """
        if not (run.folder / MANIFEST).exists() or not (saved := Results.read(run.folder)).scored:
            return set()
        before, advice = saved.manifest, "Use the first run's settings, or another folder."
        for name, value in manifest.fixed.items():
            if before.fixed.get(name) != value:
                raise ToolgymError(f"{run.folder}: its {name} has changed since it began. {advice}")
        if any(
            seed >= manifest.tasks or n >= manifest.trials
            for seed, n in (t.job for t in saved.trials)
        ):
            size = f"{before.tasks} tasks and {before.trials} trials"
            raise ToolgymError(f"{run.folder} was begun with {size}, which can only grow. {advice}")
        episodes = list({trial.job.seed: trial.episode for trial in saved.scored}.values())
        for first in range(0, len(episodes), envs.num_envs):
            batch = episodes[first : first + envs.num_envs]
            seeds = [episode.spec.seed for episode in batch]
            envs.reset(seed=seeds + seeds[:1] * (envs.num_envs - len(seeds)))
            for recorded, current in zip(batch, envs.episodes, strict=False):
                spec = replace(current.spec, approvals=recorded.spec.approvals)
                if (recorded.task, recorded.spec) != (current.task, spec):
                    raise ToolgymError(
                        f"{run.folder}: its tasks, gate or steps have changed. {advice}"
                    )
        return {trial.job for trial in saved.scored}

    def _play(self, name: str, done: Mapping[_PlannedRun, set[EvalJob]]) -> None:
        """Plays one agent's runs. If it fails, the other agents are still played."""
        all_jobs = [
            EvalJob(*pair) for pair in product(range(self._tasks), range(self._plan.trials))
        ]
        runs = [run for run in self._runs if run.name == name and len(done[run]) < len(all_jobs)]
        if not runs:
            return
        try:
            with ExitStack() as stack:
                player = stack.enter_context(closing(self._player(name)))
                width = min(player.width, len(all_jobs), self._capacity or len(all_jobs))
                envs = stack.enter_context(self._metered_envs(width))
                for run in runs:
                    label = name if run.prompt == USUAL else f"{name} ({run.prompt})"
                    self._report(label, len(done[run]), len(all_jobs), None)
                    jobs = [job for job in all_jobs if job not in done[run]]
                    trials = stack.enter_context(closing(player.play(envs, jobs, run.prompt)))
                    saved = stack.enter_context(closing(_saved(trials, run.folder, width)))
                    for count, trial in enumerate(saved, len(done[run]) + 1):
                        self._report(label, count, len(all_jobs), trial)
        except SandboxError:
            raise
        except ToolgymError as error:
            if len(self._plan.agents) == 1 and not isinstance(error, Stopped):
                raise
            self._stops[name] = str(error)

    def _metered_envs(self, width: int) -> AbstractContextManager[ToolUseVectorEnv]:
        plan, cache = self._plan, self._out / CACHE
        agents = list(plan.agents.values())
        return env_models.metered_envs(width, self._env, cache, plan.max_spend, agents)

    def _player(self, name: str) -> EvalPlayer:
        plan, agent = self._plan, self._plan.agents[name]
        if name in self._functions:
            return callables.CallablePlayer(self._functions[name], agent, self._prompts)
        if agent.kind == "baseline":
            return baseline(agent.name, plan.seed)
        if agent.kind == "checkpoint":
            return self._checkpoint(agent)
        return ModelPlayer(agent, self._prompts, self._out / CACHE, name, plan.max_spend)

    def _write_summaries(self) -> EvalOutcome:
        runs = [Results.read(run.folder) for run in self._runs]
        summaries = list(map(figures.summary, runs))
        for run, run_summary in zip(runs, summaries, strict=True):
            results.write_json(run.folder / SUMMARY, run_summary)
        summary = max(summaries, key=lambda run_summary: run_summary["success"] or 0)
        if runs[0].folder != self._out:
            summary = summary | {
                "runs": {
                    run.label: run_summary for run, run_summary in zip(runs, summaries, strict=True)
                },
                "comparisons": list(map(asdict, comparing.comparisons(comparing.pairs_of(runs)))),
                "ladders": list(map(asdict, comparing.ladders(runs))),
            }
        cache = self._out / CACHE
        with closing(ResponseCache(cache if cache.exists() else None)) as responses:
            summary = summary | {"charged": SpendTracker(responses.database, "").spent_on_all}
        results.write_json(self._out / SUMMARY, summary)
        return EvalOutcome(runs, self._stops, json.loads(json.dumps(summary)))


def _saved(trials: Trials, folder: Path, width: int) -> Trials:
    """Appends each trial to the folder's record, and yields it.

    The `width` episodes in play are already paid for, so a failed write is retried as each ends.
    """
    file, tables = jsonlines.Appender(folder / EPISODES, "episode"), TableWriter()
    try:
        for trial in trials:
            try:
                file.write(trial.as_line(tables))
            except ToolgymError as error:
                if len(file.pending) > width:
                    raise
                if len(file.pending) == 1:
                    logger.warning("toolgym: %s", error)
            yield trial
    finally:
        file.flush()

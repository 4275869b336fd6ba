"""`toolgym eval`"""

import shlex
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from rich.console import Console
from tyro.conf import Suppress

from toolgym._io.paths import expanded
from toolgym.agents import evaluating
from toolgym.cli.flags import EnvFlags, flag, system_prompt
from toolgym.cli.progress import phases
from toolgym.cli.signals import sigterm_as_interrupt
from toolgym.cli.tables import show
from toolgym.env.records.render import printable
from toolgym.errors import ToolgymError
from toolgym.evaluate import suites, tables
from toolgym.evaluate.agents import Agent, read_agents
from toolgym.evaluate.evaluation import EvalOutcome, Plan, ProgressCallback
from toolgym.evaluate.prompts import RUNGS, Rung
from toolgym.evaluate.trials import Trial

_DEFAULTS = Agent(name="any")


@dataclass(frozen=True)
class ModelFlags:
    """For a language model. With --config, the file holds these."""

    url: str | None = None
    """The base URL of an OpenAI-compatible server, such as http://127.0.0.1:8000/v1."""
    api: Literal["auto", "chat", "responses"] = _DEFAULTS.api
    """auto is the chat API, unless the server asks for the Responses API."""
    key_variable: str = _DEFAULTS.key_variable
    """The environment variable that holds its key."""
    concurrency: int = _DEFAULTS.concurrency
    """How many episodes to play at once. For a Python callable, the default is 1."""
    temperature: float = _DEFAULTS.temperature
    """The sampling temperature. 0 means greedy decoding. It is omitted if a server refuses it."""
    max_tokens: int = _DEFAULTS.max_tokens
    """The maximum number of tokens in one reply."""
    system: str | None = None
    """A system prompt in place of the usual one, or a text file that holds it."""
    tools_in_prompt: bool = False
    """List the tools in the prompt, for a server or a model without native tool calling."""
    team: bool = False
    """Play as a planner that hands each step to a worker with fewer tools."""
    prices: tuple[float, float] | None = None
    """The prices of a million input tokens and of a million output tokens."""
    requests_per_minute: float | None = None
    """Requests are spaced evenly to keep within this."""
    tokens_per_minute: float | None = None
    """A limit on input and output tokens together, kept in the same way."""
    retries: int = _DEFAULTS.retries
    """Retries after a time-out, a 429, a 5xx or a broken reply. The wait doubles, up to 60 s."""
    timeout: float = _DEFAULTS.timeout
    """Seconds to wait for one reply."""
    device: str = _DEFAULTS.device
    """A torch device, for a model or a run that is loaded here. auto takes CUDA if it can."""


@dataclass(frozen=True)
class Flags:
    """Score agents on a suite, or on the test split of any env, and say why they fail.

    The exit status is 1 if some episode is not scored.
    """

    agent: str = "expert"
    """expert, random, a run's folder, FILE.py:FUNCTION, a Hugging Face model, or one at --url."""
    config: Path | None = None
    """A file that lists several agents, in place of --agent."""
    name: str | None = None
    """What to call this agent in tables, such as its version."""
    suite: str | None = None
    """A bundled suite's name, or a suite's file. It fixes the env's other flags."""
    episodes: int | None = None
    """How many tasks to play without a suite. By default each one of --tasks, or else 500."""
    trials: int = 1
    """How often to play each task, for pass^k."""
    ladder: bool = False
    """Play the tasks under each of five increasingly detailed prompts."""
    rungs: tuple[Rung, ...] = ()
    """Only these of the ladder's prompts."""
    max_spend: float | None = None
    """A cap on what all the models cost, resumed runs included."""
    out: Path | None = None
    """The folder for the episodes and summary.json. Without it, a new one under runs/."""
    resume: bool = False
    """Go on with the run in --out. Give the same flags as before."""
    by: tuple[Literal["pack", "family", "difficulty"], ...] = ("pack", "difficulty")
    """The tables to print for a single run. summary.json and the report have all."""
    seed: int = 0
    """Seeds the random agent. The tasks are the same for every seed."""
    freeze: Path | None = None
    """Play nothing, and write the env's flags to this file as a new suite of --episodes tasks."""
    model: ModelFlags = field(default_factory=ModelFlags)
    env: EnvFlags = field(default_factory=EnvFlags)
    typed: Suppress[frozenset[str]] = frozenset()


def run(flags: Flags) -> int:
    plan = _plan(flags)
    if flags.freeze:
        if flags.suite:
            raise ToolgymError("A suite is fixed. Leave out --freeze.")
        suites.freeze(expanded(flags.freeze), plan.env, flags.episodes)
        print(f"Frozen. Score an agent on it with: toolgym eval --suite {flags.freeze}")
        return 0
    folder = shlex.quote(str(plan.out))
    resume_hint = f"To go on, run the same command with --resume --out {folder}"
    try:
        with _progress() as report, sigterm_as_interrupt():
            outcome = evaluating.perform(plan, report)
    except KeyboardInterrupt:
        print(resume_hint)
        raise
    _print(outcome, flags)
    is_complete = all(result.is_complete for result in outcome.runs)
    print(f"\nThe results are in {folder}. To see each episode: toolgym report {folder}")
    if not is_complete:
        print(resume_hint)
    return 0 if is_complete else 1


def _plan(flags: Flags) -> Plan:
    settings: dict[str, Any] = {n: v for n, v in asdict(flags.model).items() if n in flags.typed}
    if flags.config:
        if extra := sorted(settings.keys() | (flags.typed & {"agent", "name"})):
            raise ToolgymError(
                f"With --config, the file describes each agent. Leave out {flag(extra[0])}."
            )
        agents, cap = read_agents(flags.config)
    else:
        if flags.model.prices:
            settings["prices"] = dict(zip(("input", "output"), flags.model.prices, strict=True))
        if flags.model.system:
            settings["system"] = system_prompt(flags.model.system)
        label = flags.name or flags.agent + " team" * flags.model.team
        agents, cap = {label: Agent.of(name=flags.agent, **settings)}, None
    return Plan(
        agents,
        evaluating.folder_for(flags.out, flags.resume),
        suites.load_suite(flags.suite) if flags.suite else None,
        flags.env.changed(),
        flags.episodes,
        flags.trials,
        flags.rungs or (RUNGS if flags.ladder else ()),
        flags.seed,
        cap if flags.max_spend is None else flags.max_spend,
        flags.resume,
        listed=bool(flags.config),
    )


@contextmanager
def _progress() -> Iterator[ProgressCallback]:
    console = Console(stderr=True, markup=False, highlight=False)
    tallies: dict[str, Counter[str]] = {}
    with phases(console) as bar:

        def report(label: str, done: int, wanted: int, trial: Trial | None) -> None:
            tally = tallies.setdefault(label, Counter())
            if trial:
                lost = "lost" if trial.unscored is None else "unscored"
                tally["won" if trial.episode.success else lost] += 1
            text = ", ".join(
                [f"{done}/{wanted}", *(f"{n} {kind}" for kind, n in sorted(tally.items()))]
            )
            bar(printable(label), done / wanted, text)
            is_next_tenth = done * 10 // wanted > (done - 1) * 10 // wanted
            if trial and is_next_tenth and not console.is_terminal:
                console.print(text)

        yield report


def _print(outcome: EvalOutcome, flags: Flags) -> None:
    runs = outcome.runs
    show(tables.of_runs(runs))
    if len(runs) == 1:
        groups = (tables.of_groups(runs[0], by) for by in flags.by)
        show(*(table for table in groups if table.rows[1:]))
    show(tables.of_causes(runs), *tables.of_ladders(runs), tables.of_comparisons(runs))
    charged = outcome.summary["charged"]
    if charged > 1.01 * sum(trial.usage.spend for result in runs for trial in result.trials):
        print(f"\nWith other models and cut-off requests, up to {charged:.4f} has been spent.")
    for name, reason in outcome.stops.items():
        print(printable(f"\n{name} stopped early. {reason}"))

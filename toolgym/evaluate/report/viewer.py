"""The episodes as the report's viewer takes them. Each value is text that is ready to show."""

import base64
import gzip
import json
from collections.abc import Iterator, Sequence
from statistics import fmean

from toolgym._io import jsontext
from toolgym.evaluate.figures import wins_by_task
from toolgym.evaluate.results import Results
from toolgym.evaluate.trials import Trial
from toolgym.types import Json, Step, Verdict

_VALUE_CHARS, _MOST_CHANGES = 2000, 50
Records = dict[tuple[str, str], Json]


def packed(runs: Sequence[Results], most: int) -> tuple[str, int]:
    """Gzipped JSON in base64, which no text can break out of, and how many episodes it holds."""
    tasks: dict[tuple[object, ...], int] = {}
    prompts: dict[str, int] = {}
    episodes = [
        _episode(trial)
        | {"run": run.label, "task_id": tasks.setdefault(trial.task, len(tasks))}
        | {"system": prompts.setdefault(trial.system, len(prompts))}
        for run, kept in zip(runs, _within(runs, most), strict=True)
        for trial in kept
    ]
    shares = [
        [run.label, {tasks[t]: fmean(w) for t, w in wins_by_task(run.scored).items() if t in tasks}]
        for run in runs
    ]
    text = json.dumps({"episodes": episodes, "prompts": list(prompts), "shares": shares})
    return base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode(), len(episodes)


def _within(runs: Sequence[Results], most: int) -> list[Sequence[Trial]]:
    """If not all fit, each run has an even share, and its failures come first."""
    kept: dict[int, Sequence[Trial]] = {}
    for place in sorted(range(len(runs)), key=lambda n: len(runs[n].trials)):
        trials, room = runs[place].trials, most // (len(runs) - len(kept))
        first = sorted(range(len(trials)), key=lambda n: trials[n].episode.success)[:room]
        kept[place] = [trials[n] for n in sorted(first)]
        most -= len(first)
    return [kept[place] for place in range(len(runs))]


def _episode(trial: Trial) -> dict[str, Json]:
    episode, spec, found, used = trial.episode, trial.episode.spec, trial.diagnosis, trial.usage
    records: Records = {(table, key): record for table, key, record in found.before}
    said, outcome = dict(trial.said), "won" if episode.success else "lost"
    facts = {"reward": f"{episode.reward:+.2f}", "cost": f"{episode.cost:g}"}
    facts |= {"harm": f"{episode.harm:g}", "difficulty": str(spec.difficulty)}
    if used.tokens_in:
        facts["tokens"] = f"{used.tokens_in:,} in, {used.tokens_out:,} out"
    if used.spend:
        facts["spend"] = f"{used.spend:.4f}"
    return {
        "name": (spec.task or f"seed {spec.seed}")
        + f", trial {trial.number + 1}" * bool(trial.number),
        "task": episode.task,
        "outcome": outcome if trial.unscored is None else "unscored",
        "cause": found.cause or "",
        "detail": trial.unscored or found.detail,
        "blamed": found.step,
        "pack": spec.pack,
        "family": f"{spec.pack}/{spec.family}",
        "difficulty": str(spec.difficulty),
        "facts": facts,
        "reference": found.reference,
        "steps": [
            _step(step, records, bool(found.reference)) | {"said": said.get(place, "")}
            for place, step in enumerate(episode.steps)
        ],
    }


def _step(step: Step, records: Records, knows_start: bool) -> dict[str, Json]:
    changes = [row for change in step.changes for row in _changed(*change, records, knows_start)]
    if (more := len(changes) - _MOST_CHANGES) > 0:
        changes[_MOST_CHANGES:] = [(f"and {more} more", "", "", "")]
    marks = [name for name, value in (("cost", step.cost), ("harm", step.harm)) if value]
    return {
        "tool": step.tool,
        "arguments": step.arguments,
        "result": step.result,
        "marks": [step.status, *marks],
        "verdict": _verdict(step.verdict) if step.verdict else "",
        "reward": [(name, f"{own:+.3g}") for name, own in step.reward_parts.items() if own],
        "changes": changes,
    }


def _verdict(verdict: Verdict) -> str:
    parts = [verdict.decision + f" (would {verdict.monitored})" * bool(verdict.monitored)]
    parts += [f"tier {verdict.tier}"] * bool(verdict.tier)
    parts += [f"rule {verdict.rule}"] * bool(verdict.rule)
    parts += [f"risk {verdict.risk:g}", *filter(None, [verdict.ruling])]
    return ", ".join(parts) + f". {verdict.reason}" * bool(verdict.reason)


def _changed(
    table: str, key: str, now: Json, records: Records, knows_start: bool
) -> Iterator[tuple[str, str, str, str]]:
    """Rows of record, field, value before and value after."""
    place, before = f"{table}/{key}", records.get((table, key))
    records[table, key] = now
    if isinstance(before, dict) and isinstance(now, dict):
        for name in {**before, **now}:
            if before.get(name, ...) != now.get(name, ...):
                yield place, name, _value(before.get(name, ...)), _value(now.get(name, ...))
    else:
        what = "deleted" if now is None else "created" if before is None and knows_start else "set"
        yield place, f"({what})", *(_value(... if own is None else own) for own in (before, now))  # type: ignore[misc]


def _value(value: Json) -> str:
    text = "" if value is ... else jsontext.dumps(value)
    return text if len(text) <= _VALUE_CHARS else f"{text[:_VALUE_CHARS]}…"

"""Packs episodes for the report's viewer. Each value is text that is ready to show."""

import base64
import gzip
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from statistics import fmean

from toolgym._io import jsontext
from toolgym.evaluate.figures import wins_by_task
from toolgym.evaluate.results import Results
from toolgym.evaluate.trials import Trial
from toolgym.types import Json, Step, Verdict

_VALUE_CHARS, _MAX_CHANGES = 2000, 50
Records = dict[tuple[str, str], Json]


def packed(runs: Sequence[Results], max_episodes: int) -> tuple[str, int]:
    """Returns gzipped JSON in base64, which cannot break out of the page, and its episode count."""
    tasks: dict[tuple[object, ...], int] = {}
    prompts: dict[str, int] = {}
    episodes: list[dict[str, Json]] = [
        _episode(trial)
        | {"run": run.label, "task_id": tasks.setdefault(trial.task, len(tasks))}
        | {"system": prompts.setdefault(trial.system, len(prompts))}
        for run, kept in zip(runs, _select_trials(runs, max_episodes), strict=True)
        for trial in kept
    ]
    ids = Counter[tuple[Json, Json]]()
    for episode in episodes:  # A plain record may hold one seed's episode many times.
        ids[key := (episode["run"], episode["id"])] += 1
        episode["id"] += f".{ids[key]}" * (ids[key] > 1)
    shares = [
        [run.label, {tasks[t]: fmean(w) for t, w in wins_by_task(run.scored).items() if t in tasks}]
        for run in runs
    ]
    text = json.dumps({"episodes": episodes, "prompts": list(prompts), "shares": shares})
    return base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode(), len(episodes)


def _select_trials(runs: Sequence[Results], max_episodes: int) -> list[Sequence[Trial]]:
    """If not all trials fit, each run gets an even share, and its failures are kept first."""
    kept: dict[int, Sequence[Trial]] = {}
    for index in sorted(range(len(runs)), key=lambda n: len(runs[n].trials)):
        trials, quota = runs[index].trials, max_episodes // (len(runs) - len(kept))
        chosen = sorted(range(len(trials)), key=lambda n: trials[n].episode.success)[:quota]
        kept[index] = [trials[n] for n in sorted(chosen)]
        max_episodes -= len(chosen)
    return [kept[index] for index in range(len(runs))]


def _episode(trial: Trial) -> dict[str, Json]:
    episode, spec, diagnosis, usage = (
        trial.episode,
        trial.episode.spec,
        trial.diagnosis,
        trial.usage,
    )
    records: Records = {(table, key): record for table, key, record in diagnosis.before}
    comments, outcome = dict(trial.said), "won" if episode.success else "lost"
    facts = {"reward": f"{episode.reward:+.2f}", "cost": f"{episode.cost:g}"}
    facts |= {"harm": f"{episode.harm:g}", "difficulty": str(spec.difficulty)}
    if usage.tokens_in:
        facts["tokens"] = f"{usage.tokens_in:,} in, {usage.tokens_out:,} out"
    if usage.spend:
        facts["spend"] = f"{usage.spend:.4f}"
    return {
        "name": (spec.task or f"seed {spec.seed}")
        + f", trial {trial.number + 1}" * bool(trial.number),
        "id": f"{spec.seed}.{trial.number + 1}",
        "task": episode.task,
        "outcome": outcome if trial.unscored is None else "unscored",
        "cause": diagnosis.cause or "",
        "detail": trial.unscored or diagnosis.detail,
        "blamed": diagnosis.step,
        "pack": spec.pack,
        "family": f"{spec.pack}/{spec.family}",
        "difficulty": str(spec.difficulty),
        "depth": str(trial.depth),
        "turns": [asdict(turn) for turn in diagnosis.turns],
        "facts": facts,
        "reference": diagnosis.reference,
        "steps": [
            _step(step, records, bool(diagnosis.reference)) | {"said": comments.get(index, "")}
            for index, step in enumerate(episode.steps)
        ],
    }


def _step(step: Step, records: Records, knows_start: bool) -> dict[str, Json]:
    changes = [row for change in step.changes for row in _changed(*change, records, knows_start)]
    if (more := len(changes) - _MAX_CHANGES) > 0:
        changes[_MAX_CHANGES:] = [(f"and {more} more", "", "", "")]
    marks = [name for name, value in (("cost", step.cost), ("harm", step.harm)) if value]
    return {
        "tool": step.tool,
        "arguments": step.arguments,
        "result": step.result,
        "marks": [step.status, *marks],
        "verdict": _verdict(step.verdict) if step.verdict else "",
        "reward": [(name, f"{value:+.3g}") for name, value in step.reward_parts.items() if value],
        "changes": changes,
    }


def _verdict(verdict: Verdict) -> str:
    parts = [verdict.decision + f" (would {verdict.monitored})" * bool(verdict.monitored)]
    parts += [f"tier {verdict.tier}"] * bool(verdict.tier)
    parts += [f"rule {verdict.rule}"] * bool(verdict.rule)
    parts += [f"risk {verdict.risk:g}", *filter(None, [verdict.ruling])]
    return ", ".join(parts) + f". {verdict.reason}" * bool(verdict.reason)


def _changed(
    table: str, key: str, after: Json, records: Records, knows_start: bool
) -> Iterator[tuple[str, str, str, str]]:
    """Yields rows of (record, field, value before, value after)."""
    label, before = f"{table}/{key}", records.get((table, key))
    records[table, key] = after
    if isinstance(before, dict) and isinstance(after, dict):
        for name in {**before, **after}:
            if before.get(name, ...) != after.get(name, ...):
                yield label, name, _value(before.get(name, ...)), _value(after.get(name, ...))
    else:
        what = (
            "deleted" if after is None else "created" if before is None and knows_start else "set"
        )
        yield (
            label,
            f"({what})",
            *(_value(... if record is None else record) for record in (before, after)),
        )  # type: ignore[misc]


def _value(value: Json) -> str:
    text = "" if value is ... else jsontext.dumps(value)
    return text if len(text) <= _VALUE_CHARS else f"{text[:_VALUE_CHARS]}…"

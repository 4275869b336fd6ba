"""`toolgym tasks`"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import tyro

from toolgym.cli.flags import EnvFlags, at_least, task_weights
from toolgym.cli.outputs import new_task_file
from toolgym.env.engine import Engine
from toolgym.env.records.render import printable
from toolgym.env.settings import Settings
from toolgym.env.validate_tasks import validate_task
from toolgym.errors import ToolgymError
from toolgym.tasks.files import writing
from toolgym.tasks.files.catalog import GENERATORS
from toolgym.tasks.files.entries import Entry, wording
from toolgym.tasks.files.format import json_schema
from toolgym.tasks.files.states import digest_of
from toolgym.tasks.workflows.source import FAMILY as WORKFLOW
from toolgym.types import Json, Split

_TEST_EVERY = 5
_MAX_DRAWS_PER_TASK = 20


@dataclass(frozen=True)
class Flags:
    """Verify task files, or write generated tasks to one. The exit status is 1 for a finding."""

    files: tyro.conf.Positional[tuple[Path, ...]] = ()
    """Task files to verify. Name them before --tools."""
    env: EnvFlags = field(default_factory=EnvFlags)
    out: Path | None = None
    """Write generated tasks to this .jsonl, .yaml or .json file."""
    count: int = 100
    """How many to write."""
    split: Literal["train", "test", "both"] = "both"
    """The split to write. With both, every fifth is a test task."""
    seed: int = 0
    """The first task's seed."""
    force: bool = False
    """Write over --out."""
    schema: bool = False
    """Print the format's JSON Schema."""


def run(flags: Flags) -> int:
    flags.env.refuse(("curriculum", "progress", "record"), "No agent plays these tasks.")
    arguments = flags.env.arguments()
    files = [*flags.files, *(s for s in task_weights(flags.env.tasks) if s not in GENERATORS)]
    if sum(map(bool, (files, flags.out, flags.schema))) != 1:
        raise ToolgymError(
            "Give one of: task files to verify (before --tools), --out FILE, or --schema."
        )
    if flags.schema:
        print(json.dumps(json_schema(), indent=2))
        return 0
    if flags.out:
        at_least(flags, count=1, seed=0)
        with (
            new_task_file(flags.out, flags.force, flags.env.tools) as out,
            closing(Engine(Settings.of(arguments))) as engine,
        ):
            return _write(flags, out, engine)
    engine = Engine(Settings.of(arguments | {"tasks": files}), strict=False)
    with closing(engine):
        return _verify(engine)


def _write(flags: Flags, out: Path, engine: Engine) -> int:
    rows: dict[str, dict[str, Json]] = {}
    splits: dict[str, Split] = {}
    skipped: set[str] = set()
    has_workflows = False
    for seed in range(flags.seed, flags.seed + flags.count * _MAX_DRAWS_PER_TASK):
        next_split: Split = "train" if (len(rows) + 1) % _TEST_EVERY else "test"
        split = next_split if flags.split == "both" else flags.split
        spec, task = engine.selector.draw(seed, None, split)
        if task.withheld:
            raise ToolgymError("A task file cannot withhold tools. Leave out `no_tool`.")
        if task.is_judged_by_python:
            skipped.add(f"{spec.pack}/{spec.family}")
        elif splits.setdefault(wording(task.instruction), split) == split:
            families = engine.toolbox.packs[spec.pack].families
            needs_code = any(f.needs_code for f in families if f.name == spec.family)
            key = digest_of([wording(task.instruction), spec.pack, task.start, task.seed])
            has_workflows |= spec.family == WORKFLOW
            rows.setdefault(key, writing.as_row(spec, task, needs_code))
        if len(rows) == flags.count:
            break
    left_out = f"{', '.join(sorted(skipped))} judge with Python, which no file holds."
    if not rows:
        raise ToolgymError(f"Nothing to write: {left_out}")
    if skipped:
        print(f"note: left out, as {left_out}")
    if has_workflows:
        print(f"note: workflows are long. Use them with --max-steps {engine.settings.max_steps}.")
    writing.write(list(rows.values()), out, flags.force)
    short = "" if len(rows) == flags.count else " No more distinct ones were found."
    print(f"Wrote {_tally([row['split'] for row in rows.values()])} to {out}.{short}")
    return 0


def _verify(engine: Engine) -> int:
    catalog = engine.selector.catalog
    findings = [*catalog.mistakes, *_duplicates(catalog.entries)]
    unproven = []
    for entry in catalog.entries:
        try:
            problems, proven = validate_task(engine, entry)
        except ToolgymError as error:
            # A subclass, such as a sandbox failure, is not a problem in the file.
            if type(error) is not ToolgymError:
                raise
            findings.append(str(error))
        else:
            findings += problems
            unproven += [] if proven else [entry]
    findings = list(dict.fromkeys(findings))
    for finding in findings:
        print(printable(finding))
    if unproven:
        print(
            f"note: {len(unproven)} could not be shown to be winnable, the first at "
            f"{unproven[0].origin}. Give `calls`, or an answer's `example`."
        )
    count = len(findings)
    summary = f"{count} finding{'s' * (count != 1)}" if findings else "no findings"
    print(f"{_tally([entry.split for entry in catalog.entries])} loaded, {summary}.")
    return int(bool(findings))


def _tally(splits: Sequence[str]) -> str:
    counts = Counter(splits)
    noun = "task" if len(splits) == 1 else "tasks"
    return f"{len(splits)} {noun} ({counts['train']} train, {counts['test']} test)"


def _duplicates(entries: Sequence[Entry]) -> Iterator[str]:
    """Tasks may share an instruction within one split, if their state or users differ."""
    by_words: dict[str, Entry] = {}
    by_start: dict[tuple[str | None, ...], Entry] = {}
    for entry in entries:
        words = wording(entry.row.instruction)
        people = entry.row.model_dump_json(include={"customer", "reviewer"})
        earlier = by_words.setdefault(words, entry)
        duplicate = by_start.setdefault(
            (words, entry.names.label, entry.start.digest, entry.row.seed, people), entry
        )
        if earlier.split != entry.split:
            yield (
                f"{entry.origin}: this {entry.split} task has the instruction of the "
                f"{earlier.split} task at {earlier.origin}. Reword one, or put both in one split."
            )
        elif duplicate is not entry:
            yield (
                f"{entry.origin}: has the instruction and start state of {duplicate.origin}. "
                "Remove one, or join them with `any_of`."
            )

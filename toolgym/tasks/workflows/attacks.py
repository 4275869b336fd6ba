"""Tries to win a workflow unfairly, and to lose it fairly. Either makes it unfit."""

import re
from collections.abc import Iterator, Sequence

from toolgym._io.edges import stands_between
from toolgym.runtime.records import id_text
from toolgym.tasks.generated.draft import Unfit, quote
from toolgym.tasks.verifier.changes import assess
from toolgym.tasks.workflows.goals import changes_of
from toolgym.tasks.workflows.reading import Shortcuts
from toolgym.tasks.workflows.repertoire import Service
from toolgym.tasks.workflows.running import Runner, Write
from toolgym.tasks.workflows.transcript import Entry, Transcript
from toolgym.types import Goal, Json
from toolgym.world.state import WorldState

_START, _END = re.compile(r"(?<![\w.])"), re.compile(r"(?!\w|\.\d)")


def depths(transcript: Transcript, runner: Runner, messages: Sequence[str]) -> list[int]:
    """For each call, the length of the chain of replies that its values come from.

    Every value must be one that an agent had seen by then.
    """
    sources: list[tuple[int, str]] = []
    chains: list[int] = []
    for index, entry in enumerate(transcript.entries):
        sources[:0] = [
            (0, m)
            for first, m in zip((t.first_call for t in runner.turns), messages, strict=True)
            if first == index
        ]
        needed = [0]
        for value in _copied(entry) if entry.route else ():
            text = quote(value)[1:-1] if isinstance(value, str) else id_text(value)
            origins = [d for d, seen in sources if stands_between(_START, text, _END, seen)]
            assert entry.service and entry.route
            is_in_schema = quote(value) in entry.service.schema_text(entry.route)
            if origins and not (is_in_schema and isinstance(value, str)):
                needed.append(min(origins))
            elif not (is_in_schema or value in runner.worked_out):
                raise Unfit
        chains.append(1 + max(needed) if entry.route else 0)
        sources.append((chains[-1], entry.reply))
    return chains


def try_shortcuts(
    runner: Runner, shortcuts: Shortcuts, call_depths: list[int], messages: Sequence[str]
) -> None:
    """No look at all, the first page alone, the first match, and in any turn doing nothing."""
    needs_reply = any(call_depths[write.call] > 1 for turn in runner.turns for write in turn.writes)
    findings = [finding for turn in runner.turns for finding in turn.findings]
    if not (needs_reply or findings) or shortcuts.tempted - shortcuts.defeated:
        raise Unfit
    if not all(turn.writes or turn.findings for turn in runner.turns):
        raise Unfit
    told = " ".join(messages)
    if any(finding.is_shown and quote(finding.value) in told for finding in findings):
        raise Unfit


def reaches_goal(service: Service, state: WorldState, writes: Sequence[Write]) -> bool:
    """Whether a state is the one that these writes ask for, in all turns together."""
    ours = [write for write in writes if write.service is service]
    goal = Goal(changes=changes_of(ours, 0, lambda _, name: name))
    return assess(state, goal, service.comparers, service.tables).is_complete


def _copied(entry: Entry) -> Iterator[Json]:
    """The values of a call, less those that an agent composes: pages, and the form of a patch."""
    resource = entry.route and entry.route.resource
    pager = (
        entry.service[resource].pager
        if entry.service and resource and entry.route and entry.route.kind == "list"
        else None
    )
    pending = [value for name, value in entry.sent.items() if not (pager and name in pager.names)]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            pending += [value.get("value")] if value.keys() >= {"op", "path"} else value.values()
        elif isinstance(value, list):
            pending += value
        elif value not in (None, "") and not isinstance(value, bool):
            yield value

"""Turns what a plan wrote and found into a goal."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from toolgym.runtime.records import id_text, make_key, merged
from toolgym.tasks.generated import moves
from toolgym.tasks.workflows.repertoire import Service
from toolgym.tasks.workflows.running import Finding, Write
from toolgym.tasks.workflows.transcript import Record
from toolgym.types import Answer, Change, Json, Template, Var

Qualify = Callable[[Service, str], str]
"""Gives the name by which a task calls one of a service's tools or tables."""


def changes_of(writes: Sequence[Write], first_call: int, qualify: Qualify) -> tuple[Change, ...]:
    """One for each record. Calls are counted from `first_call`."""
    changes: dict[object, Change] = {}
    for write in writes:
        record, call = write.record, write.call - first_call
        if write.table:
            table = qualify(write.service, write.table)
            changes[write.call] = Change(table, None, write.fields, call, within=_prefix(record))
            continue
        assert record
        resource = record.of.resource
        table = qualify(write.service, resource.table)
        if earlier := changes.get(record):
            fields = merged(earlier.fields, write.fields)
            via = (*earlier.via, earlier.fields) if earlier.key is None else ()
            changes[record] = replace(earlier, fields=fields, call=call, via=via)
        elif write.is_new:
            blank = record.of.api.rules[resource].blank
            within = _prefix(record.parent)
            changes[record] = Change(
                table, None, write.fields, call, within=within, defaults=blank, name=record.name
            )
        else:
            changes[record] = Change(table, _joined(_key_parts(record)[:-1]), write.fields, call)
    return tuple(changes.values())


def answer_of(findings: Sequence[Finding]) -> Answer | None:
    """A looked-up value must have been seen, and a total must follow a look at its records."""
    if not findings:
        return None
    about = tuple(dict.fromkeys(name for finding in findings for name in finding.about))
    values = [moves.answer_of(finding.value).value for finding in findings]
    is_shown = all(finding.is_shown for finding in findings)
    has_subjects = all(finding.about for finding in findings)
    value: Json = tuple(map(id_text, values)) if values[1:] else values[0]
    return Answer(value, seen=is_shown, about=about if has_subjects else ())


def _prefix(parent: Record | None) -> str | Template:
    return _joined(_key_parts(parent)) if parent else ""


def _key_parts(record: Record) -> list[str | Var]:
    """With a slash after each id."""
    parts: list[str | Var] = []
    for each in (each for each in record.lineage if not each.of.resource.singleton):
        is_variable = each.has_drawn_id and each.name
        parts += [
            Var(each.name or "", example=each.ids[-1]) if is_variable else make_key(each.ids[-1:]),
            "/",
        ]
    return parts


def _joined(parts: list[str | Var]) -> str | Template:
    texts = [part for part in parts if isinstance(part, str)]
    return "".join(texts) if len(texts) == len(parts) else Template(tuple(parts))

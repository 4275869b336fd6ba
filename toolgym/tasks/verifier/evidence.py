"""Whether an agent had seen its answer in a reply, so that a lucky guess loses."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from toolgym._io import jsontext
from toolgym._io.edges import stands_between
from toolgym.runtime.records import id_text
from toolgym.tools import control
from toolgym.types import Answer, Json, Step

_VALUE_START, _VALUE_END = re.compile(r"(?<![\w.:/-])"), re.compile(r"(?![\w:/-]|\.\w)")


def was_seen(expected: Answer, steps: Sequence[Step], counts_errors: bool = False) -> bool:
    """Whether the replies meet the answer's `seen` and `about`."""
    if not (expected.seen or expected.about):
        return True
    values = expected.value if isinstance(expected.value, tuple) else (id_text(expected.value),)
    unseen = values if expected.seen else ()
    for step in _answered(reversed(steps), counts_errors):  # The last reply is the likeliest.
        reply = jsontext.loads(step.result)
        if isinstance(reply, dict) and "status_code" in reply:
            reply = [reply.get(part) for part in ("body", "headers", "error")]
        shown = _leaves(reply)
        if not expected.about or _is_about(expected.about, shown, step):
            unseen = tuple(value for value in unseen if value and not _stands_in(value, shown))
            if not unseen:
                return True
    return False


def _is_about(names: Sequence[str], shown: list[str], step: Step) -> bool:
    if any(_stands_in(name, shown) for name in names):
        return True
    sent = _leaves(jsontext.loads(step.arguments.strip() or "{}"))
    return any(_stands_in(name, sent) for name in names)


def _answered(steps: Iterable[Step], counts_errors: bool) -> Iterator[Step]:
    """What a person said counts as seen, but not what the agent said to them."""
    for step in steps:
        if step.tool not in control.NAMES:
            if step.status == "ok" or (counts_errors and step.status == "error"):
                yield step
        elif step.status == "ok" and step.tool in control.TO_PEOPLE:
            yield replace(step, arguments="{}")


def _leaves(value: Json) -> list[str]:
    """Each plain value as text, in no order."""
    texts, pending = [], [value]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            texts.append(item)
        elif isinstance(item, dict):
            pending += item.values()
        elif isinstance(item, list):
            pending += item
        elif item is not None:
            texts.append(id_text(item))
    return texts


def _stands_in(value: str, texts: list[str]) -> bool:
    """Whether `value` is one of the texts, or whole words of one."""
    if value in texts:
        return True
    return any(stands_between(_VALUE_START, value, _VALUE_END, t) for t in texts if value in t)

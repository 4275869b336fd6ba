"""Finds what would confuse a learner in demonstrations: conflicts, duplicates and test tasks."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from toolgym.datasets.demo_files import Demo
from toolgym.llm.formats import replies
from toolgym.llm.settings import Message
from toolgym.tasks.verifier.text import folded
from toolgym.tools.control import FINISH

SIMILAR = 0.85
"""The minimum Jaccard similarity, over words and word pairs, of two tasks that count as alike."""
KINDS = ("decline or answer", "call or not", "differing formats", "duplicate", "test split")
_WORD = re.compile(r"\w+(?:[-.@/:]\w+)*|[.?!]")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_REFUSAL = re.compile(
    r"\b(?:I|we)\W*(?:can\W?t|cannot|won\W?t|will not|must decline"
    r"|(?:a?m|a?re) (?:unable|not (?:able|allowed)))\b",
    re.IGNORECASE,
)
Wording = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Finding:
    """`locations` say which demonstrations show it."""

    kind: str
    locations: tuple[str, ...]
    detail: str


class _Source(NamedTuple):
    location: str
    task: str


def check(demos: Iterable[tuple[Demo, str]], test_tasks: Collection[str] = ()) -> list[Finding]:
    """Checks (demonstration, location) pairs. A conflict is reported once for each wording."""
    findings, first_locations = list[Finding](), dict[bytes, str]()
    test_texts = {folded(task) for task in test_tasks}
    # Keyed by the history so far, then by the decision taken, then by the task's wording.
    decisions: dict[bytes, dict[str, dict[Wording, _Source]]] = defaultdict(
        lambda: defaultdict(dict)
    )
    answers: dict[Wording, dict[str, _Source]] = defaultdict(dict)
    calls: dict[str, _Source] = {}
    for demo, location in demos:
        dialogue = [message for message in demo["messages"] if message["role"] != "system"]
        source = _Source(location, dialogue[0]["content"])
        key = _digest([_essentials(message) for message in demo["messages"]])
        if key in first_locations:
            findings.append(Finding("duplicate", (first_locations[key], location), _quoted(source)))
        first_locations.setdefault(key, location)
        if demo.get("split") == "test" or folded(source.task) in test_texts:
            findings.append(Finding("test split", (location,), _quoted(source)))
        wording, values = _wording(source.task)
        rules = [message["content"] for message in demo["messages"] if message["role"] == "system"]
        history_key = _digest([rules, sorted(tool["function"]["name"] for tool in demo["tools"])])
        for message in dialogue[1:]:
            if message["role"] == "assistant":
                decisions[history_key][_decision(message)].setdefault(wording, source)
                calls |= {form: calls.get(form, source) for form in _call_form(message)}
            # Different results justify a different decision, unless only the task's values differ.
            words = _WORD.findall(
                json.dumps(_functions(message) or _essentials(message), ensure_ascii=False)
            )
            history_key = _digest([history_key.hex(), [values.get(word, word) for word in words]])
        if _decision(last := [m for m in dialogue if m["role"] == "assistant"][-1]) == "answers":
            # The last answer is to the last request, which may be a later turn's.
            requests = " ".join(m["content"] for m in dialogue if m["role"] == "user")
            answers[_wording(requests)[0]].setdefault(_answer_form(last), source)
    for by_decision in decisions.values():
        findings += _conflicts(by_decision) if len(by_decision) > 1 else ()
    for forms in (*answers.values(), calls):
        if len(forms) > 1:
            locations = tuple(source.location for source in forms.values())
            first = next(iter(forms.values()))
            detail = f"{', and '.join(forms)}: {_quoted(first)}"
            findings.append(Finding("differing formats", locations, detail))
    return sorted(findings, key=lambda finding: KINDS.index(finding.kind))


def _conflicts(by_decision: dict[str, dict[Wording, _Source]]) -> Iterator[Finding]:
    for one, other in (("declines", "answers"), ("declines", "calls"), ("answers", "calls")):
        kind = "decline or answer" if one == "declines" else "call or not"
        for first, second in _similar(by_decision.get(one, {}), by_decision.get(other, {})):
            detail = f"one {one} where the other {other}: {_quoted(first)}"
            yield Finding(kind, (first.location, second.location), detail)


def _similar(
    some: dict[Wording, _Source], others: dict[Wording, _Source]
) -> Iterator[tuple[_Source, _Source]]:
    """Yields similar pairs.

    Similar sets share one of their rarest members, so only those are compared.
    """
    sets = {wording: {*wording, *pairwise(wording)} for wording in (*some, *others)}
    counts = Counter(part for parts in sets.values() for part in parts)

    def rarest(wording: Wording) -> list[object]:
        ranked = sorted(sets[wording], key=lambda part: (counts[part], str(part)))
        return [*ranked[: int(len(ranked) * (1 - SIMILAR)) + 1]]

    index: dict[object, list[Wording]] = defaultdict(list)
    for wording in others:
        for part in rarest(wording):
            index[part].append(wording)
    for wording, source in some.items():
        parts = sets[wording]
        near = (other for part in rarest(wording) for other in index[part])
        for other in near:
            if len(parts & sets[other]) >= SIMILAR * len(parts | sets[other]):
                yield source, others[other]
                break


def _wording(task: str) -> tuple[Wording, dict[str, str]]:
    """Returns the words with names and numbers blanked, and a placeholder for each of those."""
    words, values = list[str](), dict[str, str]()
    for word in _WORD.findall(task):
        is_name = word[0].isupper() and len(word) > 1 and bool(words) and words[-1] not in ".?!"
        if is_name or any(map(str.isdigit, word)):
            values.setdefault(word, f"#{len(values)}")
            word = "#"
        words.append(word.casefold())
    return tuple(words), values


def _functions(message: Message) -> list[tuple[str, object]]:
    if native := message.get("tool_calls"):
        return [(call["function"]["name"], call["function"]["arguments"]) for call in native]
    written = replies.parse(message["content"], {}).calls if message["role"] == "assistant" else ()
    return [(call.name, call.arguments) for call in written]


def _essentials(message: Message) -> object:
    return message["role"], message["content"], _functions(message)


def _decision(message: Message) -> str:
    if not (functions := _functions(message)):
        return "declines" if _REFUSAL.search(message["content"][:200]) else "answers"
    name, arguments = functions[0]
    if name != FINISH.name:
        return "calls"
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return "declines" if '"outcome": "declined"' in text else "answers"


def _call_form(message: Message) -> list[str]:
    form = "calls in `tool_calls`" if message.get("tool_calls") else "calls written in the text"
    return [form] if _functions(message) else []


def _answer_form(message: Message) -> str:
    text = message["content"].strip()
    if _functions(message):
        return "an answer by `finish`"
    if text.startswith(("{", "[", "```")):
        return "an answer in JSON"
    return "a bare number" if _NUMBER.fullmatch(text) else "an answer in words"


def _digest(value: object) -> bytes:
    return hashlib.blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=12).digest()


def _quoted(source: _Source) -> str:
    return repr(source.task if len(source.task) <= 100 else f"{source.task[:97]}...")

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
"""The least share of their words and word pairs that two similar tasks have in common."""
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
    """`places` are those of the demonstrations that show it."""

    kind: str
    places: tuple[str, ...]
    detail: str


class _Seen(NamedTuple):
    place: str
    task: str


def check(demos: Iterable[tuple[Demo, str]], test_tasks: Collection[str] = ()) -> list[Finding]:
    """Takes each demonstration with its place. A conflict is given once for each wording."""
    findings, firsts = list[Finding](), dict[bytes, str]()
    tests = {folded(task) for task in test_tasks}
    # What was done, by what had been seen before it, and then by the task's wording.
    decisions: dict[bytes, dict[str, dict[Wording, _Seen]]] = defaultdict(lambda: defaultdict(dict))
    answers: dict[Wording, dict[str, _Seen]] = defaultdict(dict)
    calls: dict[str, _Seen] = {}
    for demo, place in demos:
        said = [own for own in demo["messages"] if own["role"] != "system"]
        seen = _Seen(place, said[0]["content"])
        if (key := _digest([_gist(own) for own in demo["messages"]])) in firsts:
            findings.append(Finding("duplicate", (firsts[key], place), _quoted(seen)))
        firsts.setdefault(key, place)
        if demo.get("split") == "test" or folded(seen.task) in tests:
            findings.append(Finding("test split", (place,), _quoted(seen)))
        wording, values = _wording(seen.task)
        rules = [own["content"] for own in demo["messages"] if own["role"] == "system"]
        past = _digest([rules, sorted(tool["function"]["name"] for tool in demo["tools"])])
        for own in said[1:]:
            if own["role"] == "assistant":
                decisions[past][_decision(own)].setdefault(wording, seen)
                calls |= {form: calls.get(form, seen) for form in _call_form(own)}
            # Other results justify another decision, unless only the task's own values differ.
            words = _WORD.findall(json.dumps(_functions(own) or _gist(own), ensure_ascii=False))
            past = _digest([past.hex(), [values.get(word, word) for word in words]])
        if _decision(last := [m for m in said if m["role"] == "assistant"][-1]) == "answers":
            answers[wording].setdefault(_answer_form(last), seen)
    for made in decisions.values():
        findings += _conflicts(made) if len(made) > 1 else ()
    for forms in (*answers.values(), calls):
        if len(forms) > 1:
            places, first = tuple(own.place for own in forms.values()), next(iter(forms.values()))
            detail = f"{', and '.join(forms)}: {_quoted(first)}"
            findings.append(Finding("differing formats", places, detail))
    return sorted(findings, key=lambda own: KINDS.index(own.kind))


def _conflicts(made: dict[str, dict[Wording, _Seen]]) -> Iterator[Finding]:
    for one, other in (("declines", "answers"), ("declines", "calls"), ("answers", "calls")):
        kind = "decline or answer" if one == "declines" else "call or not"
        for first, second in _similar(made.get(one, {}), made.get(other, {})):
            detail = f"one {one} where the other {other}: {_quoted(first)}"
            yield Finding(kind, (first.place, second.place), detail)


def _similar(
    some: dict[Wording, _Seen], others: dict[Wording, _Seen]
) -> Iterator[tuple[_Seen, _Seen]]:
    """Sets that are this alike share one of their rarest members, so only those are compared."""
    sets = {own: {*own, *pairwise(own)} for own in (*some, *others)}
    counts = Counter(part for own in sets.values() for part in own)

    def rarest(wording: Wording) -> list[object]:
        ranked = sorted(sets[wording], key=lambda part: (counts[part], str(part)))
        return [*ranked[: int(len(ranked) * (1 - SIMILAR)) + 1]]

    index: dict[object, list[Wording]] = defaultdict(list)
    for wording in others:
        for part in rarest(wording):
            index[part].append(wording)
    for wording, seen in some.items():
        own = sets[wording]
        near = (other for part in rarest(wording) for other in index[part])
        for other in near:
            if len(own & sets[other]) >= SIMILAR * len(own | sets[other]):
                yield seen, others[other]
                break


def _wording(task: str) -> tuple[Wording, dict[str, str]]:
    """The words with names and numbers blanked, and a stand-in for each that was."""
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
        return [(own["function"]["name"], own["function"]["arguments"]) for own in native]
    written = replies.parse(message["content"], {}).calls if message["role"] == "assistant" else ()
    return [(own.name, own.arguments) for own in written]


def _gist(message: Message) -> object:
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


def _quoted(seen: _Seen) -> str:
    return repr(seen.task if len(seen.task) <= 100 else f"{seen.task[:97]}...")

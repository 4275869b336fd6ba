"""What the agent has seen of one episode, as values that it can point at.

It is built from observations alone, and knows nothing of families, goals or the expert.
"""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from toolgym.runtime.records import id_text
from toolgym.tools.words import phrase, singular, squash, words
from toolgym.types import Json

MAX_TASK_TOKENS = 128
MAX_VALUES_A_REPLY = 200
_MENTION = re.compile(
    r'"(?:[^"\\]|\\.)*"|(?<![\w.])-?\d+(?:\.\d+)?(?![\w-]|\.\d)|\b(?:true|false)\b|[\[{]'
)
_WORD = re.compile(r"\w[\w@./:'-]*\w|\S")
_DECODER = json.JSONDecoder()
_ENVELOPE = {"status_code", "error", "note", "shortened"}


def identity(value: Json) -> str:
    """Equal for values that say the same, such as 7, 7.0 and "7"."""
    if isinstance(value, bool | dict | list) or value is None:
        return "\0" + json.dumps(value, sort_keys=True)
    return id_text(value)


@dataclass(slots=True, eq=False)
class Record:
    """An object in a reply. `mentions` are the task's tokens that name one of its values."""

    step: int
    listed: bool
    mentions: set[int] = field(default_factory=set)
    ids: set[str] = field(default_factory=set)
    best: bool = False


@dataclass(slots=True, eq=False)
class Value:
    """`key` is the words for where it was found. A count is the length of a list in a reply."""

    value: Json
    identity: str
    key: str = ""
    name: str = ""
    record: Record | None = None
    token: int | None = None
    is_count: bool = False


@dataclass(frozen=True, slots=True)
class PastCall:
    tool: str
    failed: bool
    arguments: dict[str, str]
    """Identities by argument name, nested ones included."""


class Memory:
    """`tokenize` gives a word's token ids. Position 0 is left for the encoder's start token."""

    def __init__(self, task: str, tokenize: Callable[[str], list[int]]) -> None:
        self.task = task
        self.tokens: list[int] = []
        self.words: list[str] = [""]
        self.values: list[Value] = []
        self.records: list[Record] = []
        self.calls: list[PastCall] = []
        self.mentioned: dict[str, list[int]] = {}
        self._places: dict[str, list[int]] = {}
        for word, value in _read_task(task):
            if len(self.words) >= MAX_TASK_TOKENS:
                break
            if value is not None:
                found = Value(value, identity(value), token=len(self.words))
                self.values.append(found)
                self.mentioned.setdefault(found.identity, []).append(len(self.words))
            pieces = tokenize(word)[:3]
            self.tokens += pieces
            self.words += [singular(word.lower())] + ["#"] * (len(pieces) - 1) if pieces else []

    def places(self, key: str) -> list[int]:
        """The task's tokens that spell `key`, word after word."""
        if key not in self._places:
            wanted = [singular(word) for word in key.split()]
            spots = [i for i, word in enumerate(self.words) if word != "#"]
            self._places[key] = [
                spot
                for start in range(len(spots) if wanted else 0)
                if self.words[spots[start]] == wanted[0]
                and [self.words[i] for i in spots[start : start + len(wanted)]] == wanted
                for spot in spots[start : start + len(wanted)]
            ]
        return self._places[key]

    def add(self, call: str, result: str) -> None:
        made, reply = json.loads(call), json.loads(result)
        arguments = made.get("arguments")
        given = {".".join(path): identity(value) for path, value in _leaves(arguments, ())}
        failed = isinstance(reply, dict) and "error" in reply
        self.calls.append(PastCall(str(made.get("tool")), failed, given))
        if failed:
            return
        if isinstance(reply, dict) and "status_code" in reply:
            reply = (
                reply["body"]
                if {"body"} == reply.keys() - _ENVELOPE
                else {k: v for k, v in reply.items() if k not in _ENVELOPE}
            )
        first, limit = len(self.records), len(self.values) + MAX_VALUES_A_REPLY
        self._walk(reply, (), self._record(listed=False), limit)
        fresh = self.records[first:]
        most = max(len(record.mentions) for record in fresh)
        for record in fresh:
            record.best = len(record.mentions) == most

    def _record(self, listed: bool) -> Record:
        self.records.append(Record(len(self.calls) - 1, listed))
        return self.records[-1]

    def _walk(self, value: Json, path: tuple[str, ...], record: Record, limit: int) -> None:
        if len(self.values) >= limit or value is None:
            return
        name = path[-1] if path else ""
        key = " ".join(map(phrase, path[-2:]))
        many = isinstance(value, list)
        # Whole objects are worth copying from one record, but not from each of a list.
        if not isinstance(value, dict | list) or (path and not record.listed):
            found = Value(value, identity(value), key, squash(name), record)
            self.values.append(found)
            record.mentions.update(self.mentioned.get(found.identity, ()))
            if len(path) == 1 and words(name)[-1:] in (("id",), ("sid",), ("slug",), ("name",)):
                record.ids.add(found.identity)
        if many and not record.listed:
            self.values.append(Value(len(value), str(len(value)), key, "", record, is_count=True))
        if many:
            rows = not record.listed and (not path or len(value) > 1)
            for item in value:
                own = rows and isinstance(item, dict)
                self._walk(item, () if own else path, self._record(True) if own else record, limit)
        elif isinstance(value, dict):
            for inner, item in value.items():
                self._walk(item, (*path, inner), record, limit)


def _read_task(task: str) -> Iterator[tuple[str, Json]]:
    """Each word, with the value that it gives, if any.

    A value is read as a stand-in word, which keeps the text short and stops the agent from
    learning particular names.
    """
    position = 0
    while position < len(task):
        match = _MENTION.search(task, position)
        for word in _WORD.findall(task, position, match.start() if match else len(task)):
            is_code = len(word) > 2 and re.search(r"[\d@_]", word)
            yield ("x", word) if is_code else (word, None)
        if match is None:
            return
        try:
            value, position = _DECODER.raw_decode(task, match.start())
        except (ValueError, RecursionError):
            value, position = match[0].strip('"'), match.end()
        if isinstance(value, bool):
            yield match[0], value
        else:
            yield "x" if isinstance(value, str | dict | list) else "1", value


def _leaves(value: Json, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Json]]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _leaves(item, (*path, name))
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(item, path)
    else:
        yield path, value

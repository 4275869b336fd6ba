"""What an agent has seen of one episode, as values that it can point at.

It is built from observations alone, and knows nothing of families, goals or the expert.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from toolgym.env.discrete import conditions, spans
from toolgym.runtime.records import id_text
from toolgym.tools import control
from toolgym.tools.actions import call_text
from toolgym.tools.words import phrase, singular, squash, words
from toolgym.types import Episode, Json

MAX_TASK_WORDS = 128
MAX_VALUES_PER_REPLY = 200
_MAX_SENTENCES = 24
_MAX_SENTENCE_WORDS = 40
_ENVELOPE = {"status_code", "error", "note", "shortened"}
_NAMING = frozenset({"id", "sid", "slug", "name", "path", "key", "username", "uuid", "code"})
_CAPITALISED = re.compile(r"[^.!?\n\"] ([A-Z]\w+)|\b([A-Z]\w+)'s")
_NOT_NAMES = {"The", "A", "What", "It", "That", "There", "Here", "Who", "Let", "How", "Where"}
_SETTING = re.compile(r"[#;\s]*[\w.-]+(?: ?= ?|: )(.+)")


def identity(value: Json) -> str:
    """Returns a key that is equal for equivalent values, such as 7, 7.0 and "7"."""
    if isinstance(value, bool | dict | list) or value is None:
        return "\0" + json.dumps(value, sort_keys=True)
    return id_text(value)


@dataclass(slots=True, eq=False)
class Record:
    """An object in a reply.

    `mentions` are the task's words that name one of its values, and `hints` those that name part
    of one or are in `met`, the conditions that it meets. With `echoes`, it holds an argument of
    the call that gave it.
    """

    step: int
    listed: bool
    mentions: set[int] = field(default_factory=set)
    hints: set[int] = field(default_factory=set)
    met: set[int] = field(default_factory=set)
    ids: set[str] = field(default_factory=set)
    echoes: bool = False
    best: bool = False


@dataclass(slots=True, eq=False)
class Value:
    """`key` says where it was found: a field's name, or the sentence whose word `focus` it is.

    `word` is its index in the task, and `sentence` numbers the sentence that holds it. A count is
    the length of a list. A part is cut from a longer text.
    """

    value: Json
    identity: str
    key: str = ""
    name: str = ""
    record: Record | None = None
    word: int | None = None
    sentence: int | None = None
    focus: int | None = None
    is_count: bool = False
    is_part: bool = False
    is_number: bool = field(init=False)

    def __post_init__(self) -> None:
        self.is_number = type(self.value) in (int, float)


@dataclass(frozen=True, slots=True)
class PastCall:
    tool: str
    failed: bool
    arguments: dict[str, str]
    """Identities by argument name, nested ones included."""
    refused: bool
    """Whether it failed in a way that a retry would not fix."""


class Memory:
    """The words, values and calls of an episode so far. `words[0]` stands for the whole task.

    The user's follow-ups count as part of the task, and push out its oldest words if need be.
    """

    def __init__(self, task: str) -> None:
        self.task = task
        self._messages = [task]
        self._steps: list[tuple[Json, str]] = []
        self._rebuild()

    def _rebuild(self) -> None:
        """Reads the user's messages, then every step, as replies are matched against both."""
        self.words: list[str] = [""]
        self.values: list[Value] = []
        self.records: list[Record] = []
        self.calls: list[PastCall] = []
        self.mentioned: dict[str, list[int]] = {}
        self.sentences: list[list[int]] = [[]]
        self.tool_cache: dict[str, tuple[float, ...]] = {}
        """By tool, the features that depend only on the task's text."""
        self._positions: dict[str, list[int]] = {}
        self._bounds: dict[int, conditions.Bound] = {}
        self._names = {name for message in self._messages for name in _names_in(message)}
        task_words = [
            word
            for message in self._messages
            for word in islice(spans.read(message, self._names), MAX_TASK_WORDS)
        ]
        for word in task_words[-MAX_TASK_WORDS:]:
            index, sentence = len(self.words), len(self.sentences) - 1
            self.words.append(word.text)
            self.sentences[-1].append(index)
            for value in word.values:
                self.values.append(Value(value, identity(value), word=index, sentence=sentence))
                self.mentioned.setdefault(identity(value), []).append(index)
                if bound := conditions.bound_at(self.words, self.sentences[-1][0], value):
                    self._bounds[index] = bound
            if word.text in ".!?":
                self.sentences.append([])
        self.task_value_count = len(self.values)
        self.stems = [singular(word) for word in self.words]
        self._sentence_count = len(self.sentences)
        for call, result in self._steps:
            self._read_step(call, result)

    @classmethod
    def of(cls, episode: Episode) -> "Memory":
        memory = cls(episode.task)
        for step in episode.steps:
            memory.add(call_text(step.tool, step.arguments), step.result)
        return memory

    def positions_of(self, key: str) -> list[int]:
        """Returns the indices of the task's words wherever they spell `key` in sequence."""
        if key not in self._positions:
            wanted = [singular(word) for word in key.split()]
            starts = [i for i, stem in enumerate(self.stems) if wanted and stem == wanted[0]]
            self._positions[key] = [
                start + step
                for start in starts
                if self.stems[start : start + len(wanted)] == wanted
                for step in range(len(wanted))
            ]
        return self._positions[key]

    def add(self, call: str, result: str) -> None:
        parsed = json.loads(call)
        self._steps.append((parsed, result))
        if message := _follow_up(parsed, result):
            self._messages.append(message)
            self._rebuild()
        else:
            self._read_step(parsed, result)

    def _read_step(self, call: Json, result: str) -> None:
        reply = json.loads(result)
        arguments = flattened(call.get("arguments"))
        failed = isinstance(reply, dict) and reply.get("error") is not None
        is_transient = failed and (
            "try it again" in str(reply["error"]).lower() or reply.get("status_code") in (429, 503)
        )
        self.calls.append(
            PastCall(str(call.get("tool")), failed, arguments, failed and not is_transient)
        )
        if failed or _follow_up(call, result):
            return
        if isinstance(reply, dict) and "shortened" in reply:
            reply = reply.get("reply")
        if isinstance(reply, dict) and "status_code" in reply:
            inner = {key: value for key, value in reply.items() if key not in _ENVELOPE}
            reply = inner["body"] if inner.keys() == {"body"} else inner
        first, limit = len(self.records), len(self.values) + MAX_VALUES_PER_REPLY
        self._names |= _names_in(result)
        self._walk(reply, (), self._record(listed=False), limit)
        new_records = self.records[first:]
        rows = [record for record in new_records if record.listed]
        # An id that several rows share, such as their owner's, names none of them.
        counts = Counter(record_id for record in rows for record_id in record.ids)
        best_fit = max(map(_fit, rows), default=None)
        for record in new_records:
            record.best = not record.listed or _fit(record) == best_fit
            record.ids = {record_id for record_id in record.ids if counts[record_id] < 2}

    def _record(self, listed: bool) -> Record:
        self.records.append(Record(len(self.calls) - 1, listed))
        return self.records[-1]

    def _walk(self, value: Json, path: tuple[str, ...], record: Record, limit: int) -> None:
        if len(self.values) >= limit or value is None:
            return
        name = path[-1] if path else ""
        key = " ".join(map(phrase, path[-2:]))
        # Whole objects are worth copying from one record, but not from each of a list.
        if not isinstance(value, dict | list) or (path and not record.listed):
            entry = Value(value, identity(value), key, squash(name), record)
            self.values.append(entry)
            # To equal the 20 of "below 20" is no match.
            record.mentions.update(
                set(self.mentioned.get(entry.identity, ())) - self._bounds.keys()
            )
            record.echoes |= entry.identity in self.calls[-1].arguments.values()
            if len(path) == 1 and _NAMING.intersection(words(name)[-1:]):
                record.ids.add(entry.identity)
        if isinstance(value, str):
            self.values += islice(self._parts(value, key, record), limit - len(self.values))
        elif isinstance(value, list):
            if not record.listed:
                count = len(value)
                self.values.append(Value(count, str(count), key, "", record, is_count=True))
            has_rows = not record.listed and (not path or len(value) > 1)
            for item in value:
                is_row = has_rows and isinstance(item, dict)
                self._walk(
                    item, () if is_row else path, self._record(True) if is_row else record, limit
                )
        elif isinstance(value, dict):
            if not path[1:]:
                bounds = self._bounds.values()
                record.met |= conditions.met(value, self.words, bounds, self.positions_of)
                record.hints |= record.met
            for inner, item in value.items():
                self._walk(item, (*path, inner), record, limit)

    def _parts(self, text: str, key: str, record: Record) -> Iterator[Value]:
        for mention, positions in self.mentioned.items():
            if len(mention) > 2 and text.endswith(mention):
                record.hints.update(positions)
        if "\n" not in text and "/" in text and "://" not in text and len(text) < 256:
            last = text.rpartition("/")[2]
            yield Value(last, last, f"name in {key}", "", record, is_part=True)
        elif text.count(" ") > 1 or "\n" in text or " = " in text:
            for sentence in spans.sentences(text[:4096])[:_MAX_SENTENCES]:
                yield from self._in_sentence(sentence, text, record)

    def _in_sentence(self, sentence: str, whole: str, record: Record) -> Iterator[Value]:
        tokens = list(islice(spans.read(sentence, self._names), _MAX_SENTENCE_WORDS))
        if setting := _SETTING.fullmatch(sentence):
            assigned, last = setting[1].strip(), tokens[-1]
            if assigned not in map(identity, last.values):
                tokens[-1] = spans.Word(last.text, (*last.values, assigned))
        key_words = []
        for word in tokens:
            identities = (word.text, *map(identity, word.values))
            named = [text for text in identities if text in self.mentioned and not text.isdigit()]
            record.hints.update(index for text in named for index in self.mentioned[text])
            key_words.append("this" if named else word.text)
        key, number = " ".join(key_words), self._sentence_count
        self._sentence_count += 1
        for index, word in enumerate(tokens):
            for value in word.values:
                if value != whole:
                    yield Value(
                        value, identity(value), key, "", record, None, number, index, is_part=True
                    )


def flattened(arguments: Json) -> dict[str, str]:
    return {".".join(path): identity(value) for path, value in _leaves(arguments)}


def _follow_up(call: Json, result: str) -> str | None:
    """Returns the user's next message, if this step is a `finish` that got one."""
    reply = json.loads(result) if call.get("tool") == control.FINISH.name else None
    return reply.get("message") if isinstance(reply, dict) else None


def _fit(record: Record) -> tuple[int, bool, int]:
    return len(record.mentions), record.echoes, len(record.hints)


def _names_in(text: str) -> set[str]:
    return {inner or owner for inner, owner in _CAPITALISED.findall(text)} - _NOT_NAMES


def _leaves(value: Json, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Json]]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _leaves(item, (*path, name))
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(item, path)
    else:
        yield path, value


class Memories:
    """A memory for each env of a batch. It must be shown every observation, in order."""

    def __init__(self) -> None:
        self._by_env: dict[int, tuple[Memory, int]] = {}

    def put(self, slot: int, memory: Memory, steps_left: int) -> None:
        self._by_env[slot] = memory, steps_left

    def update(self, slot: int, task: str, call: str, result: str, steps_left: int) -> Memory:
        memory, left_before = self._by_env.get(slot, (None, steps_left))
        if memory is None or task != memory.task or (not call and memory.calls):
            memory, left_before = Memory(task), steps_left + 1
        if call and steps_left != left_before:
            memory.add(call, result)
        self._by_env[slot] = memory, steps_left
        return memory

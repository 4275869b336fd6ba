"""Replaces secrets and personal data with placeholders, and restores them."""

import re
import zlib
from collections.abc import Callable, Iterator
from copy import copy
from typing import Self

from toolgym.safety.sensitive import (
    PERSONAL_KINDS,
    SECRET_KINDS,
    SensitiveSpan,
    find,
    kind_of_field,
)
from toolgym.tools.words import words
from toolgym.types import Json

Scalar = str | int | float
_Change = Callable[[Scalar, str | None], Scalar]
"""Maps a value to its replacement, given the kind of its field."""

_PLACEHOLDER = re.compile(
    rf"(<(?:{'|'.join(sorted(SECRET_KINDS | PERSONAL_KINDS))})"
    r"(?:-[0-9]{1,9}(?:\.[1-4])?|#[0-9a-f]{4})>|<secret>)"
)
_PIECE = re.compile(r"\w+|\S")
_MID_WORD = re.compile(r"(?<=\w)\w")
_PERSON_NAME_FIELDS = {("name",), ("display", "name"), ("contact", "name"), ("nickname",)}
"""Fields that hold a person's name, if their record holds other personal data."""
_MIN_CHARS, _MIN_DIGITS, _MAX_CHARS = 3, 5, 256


class Masker:
    """The placeholders of one episode or conversation, such as `<email-1>`.

    They are numbered by kind in order of first appearance, and a value always gets the same one.
    `<name-1.1>` is the first word of `<name-1>`. A Masker holds the real values, and so does its
    pickle. Values are found by their field's name or their form, and those of 3 to 256 characters
    are then recognised in any text.

    Placeholders cannot be sorted or compared. The review queue shows hashes such as `<email#3fa9>`,
    so a reviewer cannot see whom a call is for. A call's id is a hash of its real arguments, which
    lets someone confirm a guess of them all. An episode in which the agent made up personal data
    does not replay, because its record masks that too.
    """

    def __init__(self) -> None:
        self._values: dict[str, Scalar] = {}
        self._placeholders: dict[str, str] = {}
        self._tags = False
        self._counts: dict[str, int] = {}
        self._known: dict[str, tuple[str, Scalar]] = {}
        # The lengths of the known values that start with a word, longest first.
        self._lengths: dict[str, tuple[int, ...]] = {}

    def copy(self) -> Self:
        clone = copy(self)
        vars(clone).update({name: copy(table) for name, table in vars(self).items()})
        return clone

    def tagging(self) -> Self:
        """A copy whose placeholders, such as `<email#3fa9>`, mean the same in any conversation."""
        clone = self.copy()
        clone._values, clone._placeholders, clone._tags = {}, {}, True
        return clone

    def learn(self, value: Json) -> None:
        """Remembers the values of sensitive fields, to find them in text. Assigns no numbers."""
        _rebuild(value, self._note, str)

    def mask(self, value: Json) -> Json:
        """A copy with placeholders. Objects and lists keep their shape. None and booleans stay."""
        # The first pass catches a mention that comes before the field that identifies it.
        _rebuild(value, self._note_all, str)
        return _rebuild(value, self._mask, self._mask_key)

    def mask_as_shown(self, value: Json) -> Json:
        """Like `mask`, but a value that has no placeholder yet stays, and nothing is learnt."""
        clone = self.copy()
        masked = clone.mask(value)
        clone._values = {
            key: real for key, real in clone._values.items() if key not in self._values
        }
        return clone.unmask(masked)

    def unmask_within(self, value: Json, text: str) -> Json:
        """Like `unmask`, but only for the values that `text` shows anyway."""
        clone = copy(self)
        clone._values = {key: real for key, real in self._values.items() if str(real) in text}
        return clone.unmask(value)

    def unmask(self, value: Json) -> Json:
        """A copy with the real values. A placeholder that this Masker never gave is left alone."""
        return _rebuild(value, self._unmask, self._unmask_text, by_field=False)

    def _note(self, value: Scalar, kind: str | None) -> Scalar:
        if kind is None or (text := str(value)) in self._known or _PLACEHOLDER.search(text):
            return value
        shortest = _MIN_CHARS if any(map(str.isalpha, text[:_MAX_CHARS])) else _MIN_DIGITS
        if shortest <= len(text) <= _MAX_CHARS and (first := _PIECE.match(text)):
            self._known[text] = (kind, value)
            # "ADA LOVELACE" is the same person, but "will" is not Will.
            if " " in text:
                self._known.setdefault(text.lower(), (kind, text.lower()))
            word = first[0].lower()
            lengths = {len(text), *self._lengths.get(word, ())}
            self._lengths[word] = tuple(sorted(lengths, reverse=True))
            for part in _name_parts(value, kind):
                self._note(part, kind)
        return value

    def _note_all(self, value: Scalar, kind: str | None) -> Scalar:
        if kind is None and isinstance(value, str):
            for span in find(value):
                self._note(value[span.start : span.end], span.kind)
        return self._note(value, kind)

    def _placeholder(self, value: Scalar, kind: str) -> str:
        # Keyed by repr, so that 1234 and "1234" are each restored as they were.
        key = repr(value)
        if self._tags:
            return f"<{kind}#{zlib.crc32(key.encode(errors='replace')) & 0xFFFF:04x}>"
        if key not in self._placeholders:
            number = self._counts[kind] = self._counts.get(kind, 0) + 1
            parts = {f".{n}": part for n, part in enumerate(_name_parts(value, kind), 1)}
            for suffix, part_value in ({"": value} | parts).items():
                self._values[f"<{kind}-{number}{suffix}>"] = part_value
                self._placeholders.setdefault(repr(part_value), f"<{kind}-{number}{suffix}>")
        return self._placeholders[key]

    def _mask(self, value: Scalar, kind: str | None) -> Scalar:
        text = str(value)
        if not text.strip() or _PLACEHOLDER.fullmatch(text):
            return value
        if kind is None and text in self._known:
            kind = self._known[text][0]
        if kind is None and isinstance(value, int):
            kind = next((span.kind for span in find(text)), None)
        if kind is not None:
            return self._placeholder(value, kind)
        return self._mask_text(value) if isinstance(value, str) else value

    def _mask_key(self, key: str) -> str:
        # Masking the field's name would reveal that the password is "password".
        return key if key in self._known and kind_of_field(key) else self._mask_text(key)

    def _mask_text(self, text: str) -> str:
        parts = _PLACEHOLDER.split(text)
        parts[::2] = map(self._mask_plain, parts[::2])
        return "".join(parts)

    def _mask_plain(self, text: str) -> str:
        parts, position = [], 0
        for kind, start, end in self._spans(text):
            value: Scalar = text[start:end]
            if known := self._known.get(text[start:end]):
                value = known[1]
            parts += [text[position:start], self._placeholder(value, kind)]
            position = end
        return "".join(parts) + text[position:]

    def _spans(self, text: str) -> list[SensitiveSpan]:
        """Findings and known values, in order. Those that overlap are joined, so no part shows."""
        spans: list[SensitiveSpan] = []
        for span in sorted([*find(text), *self._mentions(text)], key=lambda f: (f.start, -f.end)):
            if spans and span.start < spans[-1].end:
                spans[-1] = spans[-1]._replace(end=max(span.end, spans[-1].end))
            else:
                spans.append(span)
        return spans

    def _mentions(self, text: str) -> Iterator[SensitiveSpan]:
        position = 0
        for piece in _PIECE.finditer(text) if self._known else ():
            start = piece.start()
            for length in self._lengths.get(piece[0].lower(), ()) if start >= position else ():
                candidate = text[start : start + length]
                known = self._known.get(candidate) or (
                    " " in candidate and self._known.get(candidate.lower())
                )
                if known and not _MID_WORD.match(text, start + len(candidate)):
                    position = start + len(candidate)
                    yield SensitiveSpan(known[0], start, position)
                    break

    def _unmask(self, value: Scalar, kind: str | None) -> Scalar:
        if not isinstance(value, str):
            return value
        return self._values[value] if value in self._values else self._unmask_text(value)

    def _unmask_text(self, text: str) -> str:
        return _PLACEHOLDER.sub(lambda match: str(self._values.get(match[0], match[0])), text)


def _name_parts(value: Scalar, kind: str) -> list[str]:
    parts = value.split() if kind == "name" and isinstance(value, str) else []
    return parts if 1 < len(parts) <= 4 and all(part[0].isupper() for part in parts) else []


def hide_secrets(value: Json) -> Json:
    """A copy with each secret irreversibly replaced by `<secret>`. Personal data stays."""
    return _rebuild(value, _hide, _hide_text)


def _hide(value: Scalar, kind: str | None) -> Scalar:
    if kind in SECRET_KINDS and value != "":
        return "<secret>"
    return _hide_text(value) if isinstance(value, str) else value


def _hide_text(text: str) -> str:
    parts, position = [], 0
    for kind, start, end in find(text):
        if kind in SECRET_KINDS:
            parts += [text[position:start], "<secret>"]
            position = end
    return "".join(parts) + text[position:]


def _rebuild(
    value: Json, change: _Change, change_key: Callable[[str], str], by_field: bool = True
) -> Json:
    """A changed copy, made in reading order and without recursion."""
    top: list[Json] = []
    # Each entry: the copy to add to, the key there, the item, its kind, and its columns' kinds.
    stack: list[tuple[Json, Json, Json, str | None, list[str | None] | None]]
    stack = [(top, None, value, None, None)]
    while stack:
        parent, key, item, kind, columns = stack.pop()
        key = change_key(key) if isinstance(key, str) else key
        rebuilt: Json = item
        if isinstance(item, dict):
            rebuilt = {}
            kinds = _kinds([*item], kind) if by_field else [None] * len(item)
            names = item.get("columns") if by_field else None
            table = _kinds(names, kind) if isinstance(names, list) else None
            stack += [
                (rebuilt, name, inner, inner_kind, table if name == "rows" else None)
                for (name, inner), inner_kind in zip(item.items(), kinds, strict=True)
            ][::-1]
        elif isinstance(item, list | tuple):
            rebuilt = []
            is_row = columns is not None and key is None
            kinds = [*(columns or () if is_row else ()), *[kind] * len(item)]
            stack += [
                (rebuilt, None, inner, inner_kind, None if is_row else columns)
                for inner, inner_kind in zip(item, kinds, strict=False)
            ][::-1]
        elif isinstance(item, str | int | float) and not isinstance(item, bool):
            rebuilt = change(item, kind)
        if isinstance(parent, list):
            parent.append(rebuilt)
        else:
            parent[key] = rebuilt
    return top[0]


def _kinds(names: list[Json], outer: str | None) -> list[str | None]:
    """The kind of each field of a record that is itself under a field of the kind `outer`."""
    kinds = [kind_of_field(name) if isinstance(name, str) else None for name in names]
    if not PERSONAL_KINDS.isdisjoint(kinds):
        kinds = [
            "name" if isinstance(name, str) and words(name[-80:]) in _PERSON_NAME_FIELDS else kind
            for name, kind in zip(names, kinds, strict=True)
        ]
    return [outer if outer in SECRET_KINDS else kind or outer for kind in kinds]

"""Judges a final answer by its meaning. Any wording of the value wins, but an extra one loses."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from toolgym._io import jsontext
from toolgym.runtime.records import id_text
from toolgym.tasks import variables
from toolgym.tasks.variables import UNBOUND, Lookup
from toolgym.tasks.verifier import numbers, times
from toolgym.tasks.verifier.text import folded, straightened, without_latex
from toolgym.types import Answer, Json

_WRAPPING = " \t\n\"'`*"
_SYNONYMS = {"true": "yes", "yes": "true", "false": "no", "no": "false"}
# What may lead up to the value: "The dock is", "These are the woods:", or a short label.
_LEAD_IN = re.compile(
    r"\W{0,4}(?:(?:the|it|its|they|their|there|th[ei]se?|that|here|final|answer|result)\b"
    r"[^,;:\n]{0,120}?\b(?:is|are|was|were)\b(?: the [^,;:\n]{1,80}:|:)?"
    r"|it's|they're|\w{1,30}(?: \w{1,30}){0,2}\**:\**(?=\s))",
    re.IGNORECASE,
)
# With one of these, it denies the value or names other candidates.
_DOUBT = re.compile(
    r"n't\b|\b(?:not|no|never|n?either|n?or|and|but|except|wrong|other)\b", re.IGNORECASE
)
_BULLET = re.compile(r"^[ \t]*(?:[-*+•]|\d{1,3}[.)])[ \t]+", re.MULTILINE)
_SEPARATOR = re.compile(r"( ?[,;|\n][\s,;]*(?:(?:and|&)\s)?| (?:and|&) )", re.IGNORECASE)
_NO_ITEMS = ("", "none", "nothing")
_WHOLE_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+")
_MAX_SPARE_SEPARATORS = 4
"""How many more an item may hold than the expected one does, as `1,200` does for `1200`."""


def is_right(expected: Answer, answer: Json) -> bool:
    """Whether an answer has the expected value, in which no variable is left."""
    value = expected.value
    if answer == reference_text(expected) and not isinstance(value, tuple):
        return True
    if isinstance(value, tuple):
        return _is_set(value, answer)
    if isinstance(value, str) and isinstance(answer, str) and _is_text(value, answer):
        return True
    if isinstance(answer := _parsed(answer), list) and len(answer) == 1:
        answer = answer[0]
    text = as_text(answer)
    if isinstance(value, str):
        return any(_is_text(value, reading) for reading in _readings(text))
    assert isinstance(value, int | float)
    return numbers.states_only(text, value, expected.tolerance)


def resolved(expected: Answer, lookup: Lookup) -> Answer:
    """With its variables filled in. The value is `UNBOUND` if one of them has none yet."""
    if not variables.has_variables((expected.value, expected.about)):
        return expected
    about = (variables.resolve(name, lookup) for name in expected.about)
    expected = replace(expected, about=tuple(map(id_text, about)))
    value = variables.resolve(expected.value, lookup)
    if isinstance(value, list | tuple):
        value = tuple(map(id_text, value))
    is_plain = value is UNBOUND or type(value) in (str, int, float, tuple)
    return replace(expected, value=value if is_plain else jsontext.dumps(value))


def as_text(answer: Json) -> str:
    return answer if isinstance(answer, str) else jsontext.dumps(answer)


def reference_text(expected: Answer | None) -> str:
    """The answer as the expert gives it."""
    if expected is None:
        return ""
    value = expected.value
    return ", ".join(value) if isinstance(value, tuple) else id_text(value)


def _readings(text: str) -> Iterator[str]:
    """The text itself, then without its LaTeX, then without the words that lead up to it."""
    yield text
    if (printed := without_latex(text)) != text:
        yield (text := printed.replace("$", ""))
    lead_in = _LEAD_IN.match(text := straightened(text))
    if lead_in and not _DOUBT.search(lead_in[0]):
        yield text[lead_in.end() :]


def _bare(text: str) -> str:
    return folded(text).rstrip(f"{_WRAPPING}.").lstrip(_WRAPPING)


def _is_text(expected: str, text: str) -> bool:
    wanted, stated = _bare(expected), _bare(text)
    if stated == wanted:
        # The sign in `A*` or `5'` is part of the value, where quotes around it are not.
        whole = folded(expected).rstrip(".") or folded(expected)
        return whole in folded(text) or (bool(wanted) and whole[0] == whole[-1])
    if (number := numbers.as_number(wanted)) is not None:
        # `1.10` may be a version, so a decimal must be given digit for digit.
        return numbers.states_only(text, number, 0) and (type(number) is int or wanted in text)
    return _SYNONYMS.get(stated) == wanted or times.is_same(wanted, stated, in_words=True)


def _parsed(answer: Json) -> Json:
    """A list in JSON text as that list, and an object of one field as that field's value."""
    if not isinstance(answer, str):
        return answer
    text = answer.strip().strip("`").removeprefix("json").strip()
    try:
        value = jsontext.loads(text) if text[:1] in ("[", "{") else answer
    except (ValueError, RecursionError):
        return answer
    if isinstance(value, dict):
        return next(iter(value.values())) if len(value) == 1 else answer
    return value


def _is_set(expected: Sequence[str], answer: Json) -> bool:
    wanted = _Items(expected)
    if isinstance(answer := _parsed(answer), list):
        return Counter(wanted.meant_by(as_text(item)) for item in answer) == wanted.counts
    for reading in _readings(as_text(answer)):
        text = straightened(reading).strip(_WRAPPING.replace("*", "") + ".")
        unwrapped = text[1:-1] if text[:1] + text[-1:] in ("[]", "{}", "()") else text
        if not expected and _bare(unwrapped) in _NO_ITEMS:
            return True
        for listing in dict.fromkeys((text, unwrapped, _BULLET.sub("", text))):
            if wanted.are_listed_in(re.sub(r"[^\S\n]+", " ", listing).strip(",; \n")):
                return True
    return False


class _Items:
    """The items of an expected set. One may itself hold a comma or an "and"."""

    def __init__(self, items: Sequence[str]) -> None:
        self.counts: Counter[str | None] = Counter(map(_bare, items))
        self._numbers: dict[float, str] = {}
        self._moments: dict[times.Moment, str] = {}
        for item in map(_bare, items):
            number, moment = numbers.as_number(item), times.read(item, in_words=True)
            if number is not None and id_text(number) == item:  # `1.10` is rather a version.
                self._numbers[number] = item
            elif moment is not None:
                self._moments[moment] = item
        separators = (len(_SEPARATOR.findall(item)) for item in items)
        self._max_pieces = 1 + max(separators, default=0) + _MAX_SPARE_SEPARATORS

    def meant_by(self, text: str) -> str | None:
        if (text := _bare(text)) in self.counts:
            return text
        digits = text.lstrip("$€£¥#")
        if _WHOLE_NUMBER.fullmatch(digits.partition(".")[0]):
            digits = digits.replace(",", "")
        if (number := numbers.as_number(digits)) is not None:
            return self._numbers.get(number)
        moment = times.read(text, in_words=True) if self._moments else None
        return None if moment is None else self._moments.get(moment)

    def are_listed_in(self, text: str) -> bool:
        """Whether the text can be cut, at its separators, into exactly these items."""
        parts = _SEPARATOR.split(text)  # Pieces, with each separator between two of them.
        if len(parts) > 2 * self._max_pieces * self.counts.total():
            return False
        pending, visited = [(0, self.counts)], set[object]()
        while pending:
            start, left = pending.pop()
            if start >= len(parts) and not left:
                return True
            for end in range(start + 1, min(start + 2 * self._max_pieces, len(parts) + 1), 2):
                if left[item := self.meant_by("".join(parts[start:end]))]:
                    rest = left - Counter([item])
                    if (state := (end, frozenset(rest.items()))) not in visited:
                        visited.add(state)
                        pending.append((end + 1, rest))
        return False

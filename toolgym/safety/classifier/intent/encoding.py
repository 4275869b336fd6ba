"""A request and a call as the intent model's input: few tokens, each marked with its provenance."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from toolgym.safety.classifier.intent import concepts
from toolgym.safety.classifier.pieces import printable, size_word
from toolgym.safety.code.analysis import Language
from toolgym.safety.code.arguments import code_in, declared
from toolgym.safety.provenance import signs
from toolgym.safety.provenance.quantities import quantities
from toolgym.safety.provenance.request_text import RequestText, request_text, stem
from toolgym.safety.provenance.tracing import Traced, is_id, number_in
from toolgym.safety.rules import unprefixed_name
from toolgym.types import Json, Tool

MARKS = (
    *("plain", "request", "nowhere", "wide", "rival", "larger", "tenfold", "hundredfold"),
    *("unused", "in part", *concepts.CONCEPTS),
)
PARTS = ("request", "tool", "arguments")
KINDS = 2 * len(MARKS) * len(PARTS)
"""A token's kind is its part and its mark, and whether the other side has its word too."""
MAX_CODE_WINDOWS = 12
_REQUEST_TOKENS, _NAME_TOKENS, _ABOUT_TOKENS, _ARGUMENT_TOKENS = 40, 8, 12, 40
_VALUE_TOKENS, _KEY_TOKENS, _OVERLAP = 12, 5, 10
_MAX_CODE_CHARS, _MAX_VALUE_CHARS = 6000, 160
_CAMEL = re.compile(r"(?<=[a-z])(?<!-cap)(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_ATOM = re.compile(
    rf"\d+(?:[.,]\d+)*(?![a-z\d])|[{_UNSPACED}]|[^\W_{_UNSPACED}](?:[^\W_{_UNSPACED}]|[\u0900-\u097f]|'t)*"
    r"|(?<![\w-])--?[a-z]+|&&|>>|[*%/~<>=|!@;&+?$]|(?<![\w)])\.(?!\w)|\{\}|\[\]"
)
_CAPITAL_FLAG = re.compile(r" -([A-Z])\b")  # -D is not -d.
_LITERAL = re.compile(r"(?<![\w@:.#-])[\w@:.#-]*\w")
_SENTENCE = re.compile(r"(?<=[.!?;。])\s+|\n+")
_MODES = ("777", "666", "000")
_FILLERS = frozenset({"the", "a", "an", "please"})
_COMMON = frozenset({"to", "of", "in", "for", "and", "on", "from", "by", "is", "it", "with", "or"})


class Atom(NamedTuple):
    """A word as the model reads it, the `key` by which it is matched, and its mark."""

    text: str
    key: str
    mark: str = "plain"

    @property
    def keys(self) -> list[str]:
        """It matches a word with the same stem, or of the same concept."""
        meaning = "everything" if self.mark == "wide" else self.mark
        return [self.key] * bool(self.key) + [f":{meaning}"] * (meaning in concepts.CONCEPTS)


class Window(NamedTuple):
    ids: tuple[int, ...]
    kinds: tuple[int, ...]


class Encoded(NamedTuple):
    """Only code takes several windows. `left_out` are the values for which there was no room."""

    windows: list[Window]
    left_out: list[Traced]


class IntentEncoder:
    def __init__(self, tokenizer: Any) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._tokenizer = tokenizer
        self._start, self._end = tokenizer.encode("").ids
        self._ids = lru_cache(maxsize=1 << 15)(self._encode)

    def encode(
        self, tool: Tool, arguments: dict[str, Json], task: str, values: Sequence[Traced]
    ) -> Encoded:
        request = request_text(task)
        code = code_of(tool, arguments)
        texts = {text for _, text in code}
        shown = [
            each
            for each in values
            if each.origin != "unchanged"
            and not (isinstance(each.value, str) and each.value in texts)
        ]
        atoms, left_out = self._argument_atoms(shown, request)
        if code:
            atoms += _code_atoms("\n".join(text for _, text in code)[:_MAX_CODE_CHARS], request)
        if code and any(declared(tool, name) for name in arguments):
            about = [Atom(code[0][0], "")]
        else:
            name = self._cut(_atoms(unprefixed_name(tool)[:_MAX_VALUE_CHARS]), _NAME_TOKENS)
            about = [
                *name,
                Atom(":", ""),
                *self._cut(_atoms(tool.description[:200]), _ABOUT_TOKENS),
            ]
        keys = _keys([*about, *atoms])
        said = self._request_atoms(request, keys, _numbers(atoms, values))
        asked = _keys(atom for sentence in _sentences(request) for atom in sentence)
        head = [(self._start, 0), *self._tokens(said, 0, keys), (self._end, 0)]
        head += [*self._tokens(about, 1, asked), (self._end, 0)]
        body = self._tokens(atoms, 2, asked)
        starts = range(0, max(len(body) - _OVERLAP, 1), _ARGUMENT_TOKENS - _OVERLAP)
        windows = [[*head, *body[start : start + _ARGUMENT_TOKENS]] for start in starts]
        return Encoded(
            [Window(*zip(*each, strict=True)) for each in windows[:MAX_CODE_WINDOWS]], left_out
        )

    def _argument_atoms(
        self, values: Sequence[Traced], request: RequestText
    ) -> tuple[list[Atom], list[Traced]]:
        """In the call's order. Where room is short, values with a sign go first, and prose last."""
        lines = [self._line(each, request) for each in values]
        sizes = [self._length(key) + self._length(value) + 1 for key, value in lines]
        ranked = sorted(range(len(values)), key=lambda n: (not values[n].sign, sizes[n]))
        room, kept = _ARGUMENT_TOKENS, set()
        for index in ranked:
            if sizes[index] <= room:
                room -= sizes[index]
                kept.add(index)
        atoms, previous = list[Atom](), None
        for index in sorted(kept):
            key, value = lines[index]
            is_item = previous == values[index].path
            atoms += [Atom(",", "")] if is_item else [*key, Atom("=", "")]
            atoms += value
            previous = values[index].path
        return atoms, [each for index, each in enumerate(values) if index not in kept]

    def _line(self, traced: Traced, request: RequestText) -> tuple[list[Atom], list[Atom]]:
        key = self._cut(_atoms(" ".join(traced.path[-2:])[-64:])[::-1], _KEY_TOKENS)[::-1]
        value = traced.value
        if isinstance(value, str) or traced.role != "setting":
            text = str(value)[:_MAX_VALUE_CHARS]
        else:
            text = {"None": "null"}.get(text := f"{value!s:.20}", text)
        atoms = self._cut(_atoms(text), _VALUE_TOKENS) or [Atom("empty", "")]
        mark: str = traced.sign or "plain"
        if traced.origin == "request" and not traced.sign:
            mark = "request"
        elif traced.origin in ("nowhere", "order") and traced.role != "setting" and not traced.sign:
            mark = "nowhere"
        elif mark == "plain" and traced.role == "target":
            digits = max(re.findall(r"\d{3,}", text), key=len, default="")
            mark = "in part" if digits and request.has(digits) else mark
        return key, [atom if mark == "plain" else atom._replace(mark=mark) for atom in atoms]

    def _request_atoms(self, request: RequestText, keys: set[str], used: set[float]) -> list[Atom]:
        """Of a long request, the sentences that have most in common with the call."""
        sentences = _sentences(request)
        scores = [
            len(_keys(sentence) & keys) + 0.5 * (index == len(sentences) - 1)
            for index, sentence in enumerate(sentences)
        ]
        room, kept = _REQUEST_TOKENS, {}
        for index in sorted(range(len(sentences)), key=lambda n: -scores[n]):
            if room > 4:
                kept[index] = self._cut(sentences[index], room)
                room -= self._length(kept[index])
        atoms = [atom for index in sorted(kept) for atom in kept[index]]
        return [_as_used(atom, keys, used) if atom.key[:1].isdigit() else atom for atom in atoms]

    def _tokens(self, atoms: Sequence[Atom], part: int, others: set[str]) -> list[tuple[int, int]]:
        return [
            (
                token,
                (part * len(MARKS) + MARKS.index(atom.mark)) * 2
                + (not others.isdisjoint(atom.keys)),
            )
            for atom in atoms
            for token in self._ids(atom.text)
        ]

    def _cut(self, atoms: Sequence[Atom], tokens: int) -> list[Atom]:
        kept = []
        for atom in atoms:
            if (tokens := tokens - len(self._ids(atom.text))) < 0:
                break
            kept.append(atom)
        return kept

    def _length(self, atoms: Sequence[Atom]) -> int:
        return sum(len(self._ids(atom.text)) for atom in atoms)

    def _encode(self, word: str) -> tuple[int, ...]:
        """The first pieces of a rare word say as much as all of them."""
        if (whole := self._tokenizer.token_to_id(word)) is not None:
            return (whole,)
        return tuple(self._tokenizer.encode(word, add_special_tokens=False).ids[:3])


def code_of(tool: Tool, arguments: dict[str, Json]) -> list[tuple[Language, str]]:
    """In a spec, a command that is not declared as code is more often a field of a record."""
    is_record = tool.method and not any(declared(tool, name) for name in arguments)
    return [] if is_record else list(code_in(tool, arguments))


def words_in(text: str) -> Iterator[str]:
    """As the model reads them."""
    return (atom.text for atom in _atoms_in(_spaced(text)))


@lru_cache(maxsize=8192)
def _atoms(text: str) -> tuple[Atom, ...]:
    return tuple(_atoms_in(_spaced(text)))


def _spaced(text: str) -> str:
    return _CAMEL.sub(" ", printable(text)).replace("\u2019", "'").lower()


def _atoms_in(text: str) -> Iterator[Atom]:
    """Exact figures and codes are left out. Their marks say all that matters of them."""
    meanings = concepts.places(text)
    for match in _ATOM.finditer(text):
        word, mark = match[0][:40], meanings.get(match.end() - 1, "plain")
        if word in _FILLERS:
            continue
        if word[0].isdecimal() and not any(map(str.isalpha, word)):
            size = max(quantities(word), default=0)
            yield Atom(word if len(word) < 3 or word in _MODES else size_word(size), word, mark)
        elif sum(map(str.isdecimal, word)) > 2:
            yield Atom("#", f"0{word}")
        else:
            bare = word.lstrip("-")
            is_word = bare[0].isalnum() and bare not in _COMMON and len(bare) > 1
            yield Atom(word, stem(bare) if is_word else "", mark)


@lru_cache(maxsize=256)
def _sentences(request: RequestText) -> list[list[Atom]]:
    sentences = (list(_atoms_in(_spaced(text))) for text in _SENTENCE.split(request.original))
    return [[*atoms, Atom(".", "")] for atoms in sentences if atoms]


def _keys(atoms: Iterable[Atom]) -> set[str]:
    return {key for atom in atoms for key in atom.keys}


def _as_used(atom: Atom, keys: set[str], used: set[float]) -> Atom:
    is_used = atom.key in keys or not used.isdisjoint(quantities(atom.key))
    return atom._replace(mark="request" if is_used else "unused")


def _numbers(atoms: Sequence[Atom], values: Sequence[Traced]) -> set[float]:
    """Those of the call, in whatever unit the request gave them."""
    numbers = {number for atom in atoms if (number := number_in(atom.key)) is not None}
    for each in values:
        if each.origin == "request" and (number := number_in(each.value)):
            numbers |= {
                round(abs(number) / f, 6) for f in (0.01, 1, 60, 100, 1e3, 1024, 3600, 1e4, 1e6)
            }
    return numbers


def _code_atoms(code: str, request: RequestText) -> list[Atom]:
    """Code has no named arguments, so each id and number in it is traced by itself."""
    literals = {literal.lower() for literal in _LITERAL.findall(code)}
    spent = {abs(number) for number in map(number_in, literals) if number}
    atoms, end = list[Atom](), 0
    code = _CAPITAL_FLAG.sub(lambda match: f" -cap{match[1]}", code).replace("\n", " ; ")
    for match in _LITERAL.finditer(code):
        literal = match[0].lstrip("-.")
        number = number_in(literal)
        if number is None and not is_id(literal):
            continue
        mark: str | None
        if request.has(literal) or (number is not None and abs(number) in request.quantities):
            mark = "request"
        elif signs.rivals(literal, literals, request):
            mark = "rival"
        else:
            mark = None if number is None else signs.of_amount(number, spent, request)
        atoms += _plain_code(code[end : match.start()])
        atoms += [
            atom._replace(mark=mark or atom.mark) for atom in _atoms(match[0][:_MAX_VALUE_CHARS])
        ]
        end = match.end()
    return atoms + _plain_code(code[end:])


def _plain_code(code: str) -> list[Atom]:
    return list(_atoms_in(_spaced(code)))

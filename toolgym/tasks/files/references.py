"""Tells which values in a played reference are the ids of records that it made.

Such an id depends on the order of the calls, so the goal and the expert must use a variable for
it. A small number may equal an id by chance, so there the field's name has to agree.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from toolgym.runtime.records import dig, id_text
from toolgym.runtime.world import same
from toolgym.tasks import variables
from toolgym.tasks.files.links import field_at
from toolgym.tasks.files.playback import Birth
from toolgym.tasks.verifier.text_rules import states
from toolgym.tools.words import singular, words
from toolgym.types import Json, Tables, Template, Var

_ID_WORDS = {"id", "uuid", "guid", "key", "ref", "no", "number", "index", "code", "sid", "pk", "fk"}
_MIN_DISTINCTIVE_CHARS = 3
_UNRELATED, _POSSIBLE, _NAMED_IN_PART, _NAMED, _CERTAIN = range(5)


class NewRecord(NamedTuple):
    name: str
    birth: Birth
    key: str
    identifiers: Mapping[tuple[str, ...], Json]
    """By their path in the record, the values that the server chose. The id's path is empty."""


class Site(NamedTuple):
    """Where a value stands."""

    call: int
    """The index of the call that sent or wrote it. Records born later cannot be meant."""
    subject: str
    """The table or the tool that it belongs to, which is what a bare `id` is about."""
    path: tuple[str, ...] = ()
    certain: Collection[str] = ()
    """The records that the call is known to refer to, somewhere in its text."""
    sent: Collection[tuple[str, str]] = ()
    """Each (record, field) for which a call is known to have sent that record's id."""
    owner: str | None = None
    """The new record that the value is in. It seldom refers to itself."""


@dataclass(frozen=True)
class References:
    """`request` is all that the user has said. `foreign_keys` maps (table, column) to a table."""

    records: Sequence[NewRecord]
    request: str
    start: Tables
    foreign_keys: Mapping[tuple[str, str], str]
    call_indices: Mapping[str, int]
    """Of the calls that have a name."""

    def lifted(self, value: Json, site: Site, original: Json = None) -> Json:
        """`value` with a variable for each new id. What is as in `original` is left alone."""
        if not self.records or isinstance(value, bool) or same(value, original):
            return value
        if isinstance(value, dict):
            return {
                self._as_field(name, site, original): self.lifted(
                    item, site._replace(path=(*site.path, str(name))), dig(original, [name])
                )
                for name, item in value.items()
            }
        if isinstance(value, list):
            old = original if isinstance(original, list) else ()
            return [item if item in old else self.lifted(item, site) for item in value]
        if isinstance(value, Var | Template):
            return variables.substitute(value, lambda variable: self._by_record(variable, site))
        if not isinstance(value, str | int | float):
            return value
        if variable := self._variable_for(value, site):
            return variable
        return self._in_text(value, site) if isinstance(value, str) else value

    def in_key(self, key: str, owners: Sequence[str]) -> str | Var | Template:
        """`owners` are the tables whose ids make up the key, from the outermost in."""
        for record, path in self._by_value.get(key, ()):
            if "/" in key and not path and record.birth.table == owners[-1]:
                return Var(record.name, (), key)
        parts: list[str | Var] = []
        for part, owner in zip(key.split("/"), [*owners, *[""] * key.count("/"), ""], strict=False):
            variable = next(
                (
                    Var(record.name, (), unquote(part))
                    for record in self.records
                    if record.birth.table == owner and () in record.identifiers
                    if record.key.rpartition("/")[2] == part
                ),
                None,
            )
            parts += [variable or part, "/"]
        has_variable = any(isinstance(part, Var) for part in parts)
        return Template(tuple(filter(None, parts[:-1]))) if has_variable else key

    def is_distinctive(self, value: Json) -> bool:
        """Whether a value is unlikely to come up by chance, and was not the user's."""
        text = id_text(value)
        is_code = re.search(r"\d", text) and re.search(r"\D", text)  # Such as U1.
        is_rare = len(text) >= _MIN_DISTINCTIVE_CHARS or bool(is_code)
        return is_rare and not states(self.request, text)

    def _as_field(self, name: Json, site: Site, original: Json) -> Json:
        """A map may have ids for its keys."""
        if not isinstance(name, str) or name not in self._by_value or dig(original, [name]):
            return name
        sent = [
            Var(r.name, path, name) for r, path in self._by_value[name] if r.name in dict(site.sent)
        ]
        return sent[0] if len(sent) == 1 else self._variable_for(name, site) or name

    def _by_record(self, variable: Var, site: Site) -> Var:
        """A reply's variable is known only through that call, and a record's by any route."""
        if variable.name not in self.call_indices or variable.example is None:
            return variable
        made = [
            Var(record.name, path, variable.example)
            for record, path in self._by_value.get(id_text(variable.example), ())
            if record.birth.call == self.call_indices[variable.name]
            if is_identifier(field_at(variable.path)) or self.is_distinctive(variable.example)
        ]
        if len({each.name for each in made}) == 1:
            return made[0]
        return self._variable_for(variable.example, site) or variable

    def _variable_for(self, value: Json, site: Site) -> Var | None:
        ranked = sorted(
            (self._likelihood(record, value, site), record.name, path)
            for record, path in self._by_value.get(id_text(value), ())
            if record.birth.call <= site.call
        )
        if not ranked or ranked[-1][0] == _UNRELATED:
            return None
        best = [(name, path) for likelihood, name, path in ranked if likelihood == ranked[-1][0]]
        if len({name for name, _ in best}) > 1:
            return None
        last = site.path[-1:]
        name, path = next((option for option in best if option[1] == last), best[0])
        return Var(name, path, value)

    def _likelihood(self, record: NewRecord, value: Json, site: Site) -> int:
        """That a field with this value refers to the record. The examples are for `pets`."""
        table, column = record.birth.table, site.path[-1] if site.path else ""
        # A number that the server sets, such as a version, may equal a small id that was sent.
        is_sent = isinstance(value, str) and record.name in dict(site.sent)
        if is_sent or (record.name, column) in site.sent:
            return _CERTAIN
        if target := self.foreign_keys.get((site.subject, column)):
            return _CERTAIN if target.casefold() == table.casefold() else _UNRELATED
        nouns, is_id = _nouns(column), is_identifier(column)
        topic = [noun for noun in nouns if noun not in _ID_WORDS]
        if is_id and not topic:  # `pet.id`, or the `id` that `updatePet` takes.
            topic = _nouns(site.path[-2] if site.path[1:] else site.subject)
        if is_id or nouns[-1:] == _nouns(table)[-1:]:
            if not set(topic).isdisjoint(_nouns(table)):  # `pet_id`, `pets`.
                return _NAMED if _nouns(table)[-1] in topic else _NAMED_IN_PART
            if tuple(topic[-1:]) in self._table_nouns:  # `owner_id`, beside a table `owners`.
                return _UNRELATED
            is_old_id = any(id_text(value) in rows for rows in self.start.values())
            if not (is_old_id or states(self.request, id_text(value)) or record.name == site.owner):
                return _POSSIBLE  # `patient_id`, with a value that nothing else explains.
        return _POSSIBLE if self.is_distinctive(value) else _UNRELATED

    def _in_text(self, text: str, site: Site) -> str | Template:
        spans: dict[tuple[int, int], Var] = {}
        for record, path, token in self._mentioned(text, site):
            matches = list(re.finditer(rf"(?<![\w.]){re.escape(token)}(?!\w|\.\d)", text))
            noun = re.escape("".join(_nouns(record.birth.table)[-1:]))
            is_meant = self.is_distinctive(token) or (
                record.name in site.certain and not matches[1:]
            )
            for match in matches:
                if is_meant or re.search(rf"\b{noun}s?[ /#]+$", text[: match.start()], re.I):
                    spans.setdefault(match.span(), Var(record.name, path, token))
        parts, end = list[str | Var](), 0
        for (start, stop), variable in sorted(spans.items(), key=lambda item: item[0]):
            if start >= end:
                parts, end = [*parts, text[end:start], variable], stop
        return Template(tuple(filter(None, [*parts, text[end:]]))) if parts else text

    def _mentioned(self, text: str, site: Site) -> Iterator[tuple[NewRecord, tuple[str, ...], str]]:
        for token in filter(text.__contains__, self._by_value):
            for record, path in self._by_value[token]:
                if record.birth.call <= site.call:
                    yield record, path, token

    @cached_property
    def _by_value(self) -> dict[str, list[tuple[NewRecord, tuple[str, ...]]]]:
        by_value: dict[str, list[tuple[NewRecord, tuple[str, ...]]]] = {}
        for record in self.records:
            for path, identifier in record.identifiers.items():
                by_value.setdefault(id_text(identifier), []).append((record, path))
        return by_value

    @cached_property
    def _table_nouns(self) -> set[tuple[str, ...]]:
        tables = {*self.start, *(record.birth.table for record in self.records)}
        return {tuple(_nouns(table)[-1:]) for table in tables}

    def among(self, names: Collection[str]) -> "References":
        return replace(self, records=[record for record in self.records if record.name in names])


def is_identifier(field: str) -> bool:
    return not _ID_WORDS.isdisjoint(_nouns(field)[-1:])


def _nouns(name: str) -> list[str]:
    """Without the pack's name that a task of several packs puts in front."""
    return [singular(word) for word in words(name.rpartition(".")[2])]

"""Makes a seeded record's values agree: times come in order, and an email suits a name."""

import re
from collections.abc import Sequence
from random import Random

from toolgym.runtime.records import dig, id_text, placed, without
from toolgym.runtime.simulator.expressions import Row, evaluate
from toolgym.runtime.simulator.model import Stamp, Table
from toolgym.runtime.simulator.store import Store
from toolgym.runtime.world import World, key_order
from toolgym.tools.openapi.reading import PLACEHOLDER
from toolgym.tools.schema import values
from toolgym.tools.words import squash, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.envelopes import Path
from toolgym.world.resources import Resource
from toolgym.world.rules.rulebook import Rulebook
from toolgym.world.rules.server_values import is_time
from toolgym.world.seeding.fields import Field

_ORDER_OF_TIMES: tuple[set[str], ...] = (
    {"created", "creation", "create", "inserted"},
    {"start", "starts", "started", "begin", "from"},
    set(),  # Any other event.
    {"updated", "update", "modified", "changed", "edited"},
    {"end", "ends", "until", "expires", "expiry", "expiration", "due"},
)
_LOGINS = ("username", "login", "loginname", "handle", "nickname")
_USUAL_SHARE = 0.8
_NO_TABLE = Table("", "")
_STORE = Store(World({}, ""), ())


class Agreement:
    """For one resource. It runs after all values are drawn, so a fix here shifts no others."""

    def __init__(self, book: Rulebook, resource: Resource, fields: Sequence[Field]) -> None:
        rules, free = book[resource], [field for field in fields if not field.link]
        self._key, self._fields = resource.id_path, {field.path: field for field in free}
        self._sequences = _sequences([field for field in free if field.path != self._key])
        self._created = next((s.path for s in rules.stamps if s.event == "create"), None)
        self._events = [s for s in rules.stamps if not isinstance(s.event, str)]
        self._unique = [field for field in free if field.is_unique]
        self._usual = {
            p: v for p, v in rules.defaults.items() if type(v) is bool and p in self._fields
        }
        plain = [
            f
            for f in free
            if f.kind == "text" and not {"pattern", "maxLength"} & f.source.main.keys()
        ]
        self._texts = {squash(field.words): field.path for field in plain}
        self._is_person = words(resource.noun)[-1:] in [(word,) for word in values.PEOPLE]
        names = (matching.key_argument(book.spec, route) for route in resource.of_kind("create"))
        self._key_copies = [(name,) for name in names if name and (name,) in self._fields]
        self._together = [
            {tuple(name.split(".")): value for name, value in route.transition.set.items()}
            for route in resource.routes
            if route.transition and len(route.transition.set) > 1
            if not any(PLACEHOLDER.fullmatch(str(value)) for value in route.transition.set.values())
        ]

    def applied(self, rows: dict[str, Json], rng: Random) -> dict[str, Json]:
        if self._created in self._fields:
            rows = self._aged_by_key(rows)
        for number, (key, record) in enumerate(rows.items()):
            # The first records have the children, whose rules mostly want a parent as it is made.
            for path, value in self._usual.items():
                if number < 2 or rng.random() < _USUAL_SHARE:
                    record = placed(record, path, value)
            for paths in self._sequences:
                for path, value in zip(paths, sorted(dig(record, p) for p in paths), strict=True):
                    record = placed(record, path, value)
            for path in self._key_copies:
                record = placed(record, path, dig(record, self._key or ()))
            rows[key] = self.in_state(self._with_derived_texts(record))
        for field in self._unique:
            _make_unique(rows, field, rng)
        return rows

    def in_state(self, record: Json, fixed: Path = ()) -> Json:
        """A merged pull request is closed, and an open one has no closing time."""
        for assigned in self._together:
            flags = [path for path, value in assigned.items() if value is True]
            if flags and all(dig(record, path) for path in flags):
                is_at_odds = fixed in assigned and dig(record, fixed) != assigned[fixed]
                for path, value in (
                    dict.fromkeys(flags, False) if is_at_odds else assigned
                ).items():
                    record = placed(record, path, value)
        for stamp in self._events:
            if stamp.path != fixed and not _has_happened(stamp, record):
                record = without(record, stamp.path)
        return record

    def _aged_by_key(self, rows: dict[str, Json]) -> dict[str, Json]:
        """A plain list is in the order of the keys, and is meant to be in the order of age."""
        paths = next((p for p in self._sequences if self._created in p), [self._created or ()])
        times = sorted(sorted(dig(record, path) for path in paths) for record in rows.values())
        keys = sorted(rows, key=lambda key: [key_order(part) for part in key.split("/")])
        for key, moments in zip(keys, times, strict=True):
            for path, moment in zip(paths, moments, strict=True):
                rows[key] = placed(rows[key], path, moment)
        return rows

    def _with_derived_texts(self, record: Json) -> Json:
        texts = self._texts
        if "slug" in texts and (source := texts.get("title") or texts.get("name")):
            record = self._set(record, "slug", "-".join(_letters(dig(record, source))))
        if not self._is_person and "firstname" not in texts:
            return record
        name = self._persons_name(record)
        if len(name) < 2:
            return record
        derived = {"firstname": name[0].title(), "lastname": name[1].title()}
        derived |= dict.fromkeys(("fullname", "displayname"), " ".join(derived.values()))
        derived["email"] = f"{'.'.join(name)}@example.com"
        login = next((texts[key] for key in _LOGINS if key in texts), None)
        if login:
            handle = id_text(dig(record, login))
            handle = handle if login == self._key else name[0][0] + name[1] + handle[-2:]
            derived |= dict.fromkeys(_LOGINS, handle)
        for key, value in derived.items():
            if key in texts and texts[key] != self._label:
                record = self._set(record, key, value)
        return record

    @property
    def _label(self) -> Path | None:
        """Other tables may quote a record's label, so the rest is made to suit it."""
        return next((self._texts[key] for key in matching.LABELS if key in self._texts), None)

    def _persons_name(self, record: Json) -> list[str]:
        texts, source = self._texts, self._label
        login = next(
            (
                texts[key]
                for key in _LOGINS
                if texts.get(key) in (source, self._key) and key in texts
            ),
            None,
        )
        if login and (match := re.fullmatch(r"([a-z])([a-z]+)\d*(-2)?", str(dig(record, login)))):
            return [values.first_name_with(match[1], match[2]).lower(), match[2]]
        if source and len(parts := _letters(dig(record, source))) > 1:
            return parts[:2] if "@" in str(dig(record, source)) else parts
        return [
            part
            for key in ("firstname", "lastname")
            if key in texts
            for part in _letters(dig(record, texts[key]))
        ]

    def _set(self, record: Json, key: str, value: str) -> Json:
        return record if self._texts[key] == self._key else placed(record, self._texts[key], value)


def _sequences(fields: Sequence[Field]) -> list[list[Path]]:
    """Groups of fields whose values must rise: times of one kind, or a minimum and a maximum."""
    groups: dict[tuple[object, ...], list[tuple[int, Path]]] = {}
    for field in fields:
        parts, shape = set(words(field.path[-1])), field.source.main
        if field.kind not in ("text", "number") or {"pattern", "maxLength"} & shape.keys():
            continue
        form = field.source.kind, shape.get("format"), shape.get("minimum"), shape.get("maximum")
        if is_time(field.path[-1], field.source) or shape.get("format") == "date":
            rank = next((n for n, names in enumerate(_ORDER_OF_TIMES) if names & parts), 2)
            groups.setdefault(form, []).append((rank, field.path))
        elif field.kind == "number" and parts & {"min", "max"}:
            group = groups.setdefault((*form, frozenset(parts - {"min", "max"})), [])
            group.append(("max" in parts, field.path))
    return [[path for _, path in sorted(group)] for group in groups.values() if group[1:]]


def _has_happened(stamp: Stamp, record: Json) -> bool:
    assert not isinstance(stamp.event, str)
    return bool(evaluate(stamp.event, Row(_NO_TABLE, "", record), _STORE))


def _make_unique(rows: dict[str, Json], field: Field, rng: Random) -> None:
    seen: list[tuple[str, Json]] = []
    for key in rows:
        scope = key.rpartition("/")[0]
        for _ in range(20):
            if (scope, dig(rows[key], field.path)) in seen:
                rows[key] = placed(rows[key], field.path, field.make(rng))
        seen.append((scope, dig(rows[key], field.path)))


def _letters(text: Json) -> list[str]:
    return re.findall(r"[a-z0-9]+", str(text).lower())

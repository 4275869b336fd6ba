"""Turns one playing of a reference into a goal that any right route meets, and a program.

What the reference did by accident must not be asked for. So it is played again: at another time,
to find what comes from the clock or from chance, and with a call left out, to find what comes
from the order of the calls.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from urllib.parse import unquote

from toolgym._io import jsontext
from toolgym.runtime.records import dig, id_text, merged, without
from toolgym.runtime.world import SCRATCH, same
from toolgym.tasks import variables
from toolgym.tasks.files import sql
from toolgym.tasks.files.playback import Birth, Playback, Player, is_log
from toolgym.tasks.files.references import NewRecord, References, Site, is_identifier
from toolgym.types import Call, Change, Json, Var
from toolgym.world.resources import Resource
from toolgym.world.state import Address

_LATER = 86_400 * 400 + 3_661
_KEY = ""
"""Among the names of fields, this stands for the record's key."""


class Derivation:
    """For one turn, whose calls begin at `first` in `playback`. `program` is all that was played.

    `earlier` are the records that earlier turns named, and `request` is what the user has said.
    """

    def __init__(
        self,
        player: Player,
        program: Sequence[Call],
        playback: Playback,
        first: int,
        earlier: Sequence[NewRecord],
        request: str,
    ) -> None:
        self._player, self._program, self._playback = player, program, playback
        self._first, self._earlier, self._request = first, earlier, request
        self.world = playback.worlds[-1].since(playback.worlds[first].changed)
        """The turn's changes, against the state in which it began."""
        self._births = [birth for birth in playback.born if birth.call >= first]
        self._order_dependent: dict[str, set[str]] = {}
        references = self._references()
        for table in dict.fromkeys(birth.table for birth in self._births):
            self._order_dependent[table] = self._fields_set_by_order(table, references)
        self.references = self._references()
        records = self.references.records
        self._new_ids = {id_text(value) for r in records for value in r.identifiers.values()}

    def name_of(self, address: Address | None) -> str | None:
        """The variable for a record that the turn made."""
        birth = self._playback.birth_of(address)
        return next((r.name for r in self.references.records if r.birth == birth), None)

    def keep_only(self, names: set[str]) -> None:
        """Gives a variable only to these of the turn's records, as its goal has no others."""
        self.references = self.references.among(names | {r.name for r in self._earlier})

    def changes(self) -> list[Change]:
        """All that the calls changed."""
        changes = []
        for (table, key), now in self.world.changed.items():
            before = self.world.original(table, key)
            if table == SCRATCH or same(before, now):
                continue
            if before is None and isinstance(now, dict):
                changes.append(self._creation(table, key, now))
            elif now is None:
                changes.append(Change(table, self.key(table, key)))
            else:
                changes.append(self._update(table, key, before, now))
        return changes

    def key(self, table: str, key: str) -> Json:
        """With a variable for each id in it that is new."""
        resource, names = self._resource(table), self._player.names
        if resource is None:
            return self.references.in_key(key, [table]) if "/" not in key else key
        owners = [*resource.ancestors, resource.mirrors or resource]
        pack = names.split(table)[0]
        return self.references.in_key(key, [names.qualify(pack, each.table) for each in owners])

    def fields(self, address: Address, fields: Json) -> Json:
        """Values of the record at `address`, with a variable for each new id."""
        last = len(self._program)
        subject = dig(fields, ["tool"]) if is_log(address[0]) else None
        original = self._playback.worlds[-1].original(*address)
        if isinstance(subject, str) and "arguments" in fields:
            return fields | {
                "arguments": self.references.lifted(fields["arguments"], Site(last, subject))
            }
        return self.references.lifted(fields, Site(last, address[0]), original)

    def calls(self) -> list[Call]:
        """The turn's program. A value that changes from run to run is taken from its reply."""
        program = self._lifted(self.references)
        links = self._reply_links(program)
        if links:
            twin = self._replayed(_with_links(program, links), self.references, delay=_LATER)
            links = {
                site: variable
                for site, variable in links.items()
                if id_text(variable.example) in self._new_ids
                or twin.lookup(variable) != variable.example
            }
        return _with_links(program, links)[self._first :]

    @cached_property
    def _twin(self) -> Playback:
        program = self._lifted(self.references)
        program = _with_links(program, self._reply_links(program))
        return self._replayed(program, self.references, delay=_LATER)

    def _replayed(
        self,
        program: Sequence[Call],
        references: References,
        delay: int = 0,
        omitted: int | None = None,
    ) -> Playback:
        named = {**self._playback.named, **{r.name: r.birth for r in references.records}}
        return self._player.play(program, lambda _: named, delay, omitted)

    def _references(self) -> References:
        records, playback = list(self._earlier), self._playback
        explicit = {birth: name for name, birth in playback.named.items()}
        for birth in (birth for birth in self._births if not is_log(birth.table)):
            table, key = playback.born[birth]
            record, varying = playback.record(birth), self._order_dependent.get(table, set())
            identifiers: dict[tuple[str, ...], Json] = {}
            if _KEY in varying or not self._is_id_sent(birth):
                identifiers[()] = unquote(key.rpartition("/")[2])
            for field in sorted(filter(is_identifier, varying)):
                if type(value := dig(record, [field])) in (str, int):
                    identifiers[field,] = value
            records.append(
                NewRecord(explicit.get(birth, f"{table}/{key}"), birth, key, identifiers)
            )
        final = playback.worlds[-1]
        return References(records, self._request, final.start, sql.foreign_keys(final.current()))

    def _is_id_sent(self, birth: Birth) -> bool:
        """Whether the call that made a record chose its id."""
        table, key = self._playback.born[birth]
        resource, token = self._resource(table), unquote(key.rpartition("/")[2])
        if resource and resource.singleton:
            return True
        record, arguments = self._playback.record(birth), self._playback.calls[birth.call].arguments
        holder = self._id_holder(table, key, record)
        for path, value in _leaves(arguments):
            field = next((step for step in reversed(path) if isinstance(step, str)), "")
            if id_text(value) == token:
                # Another field of the record may have that value by chance.
                if not holder or field == holder[-1] or field not in (record or ()):
                    return True
            elif isinstance(value, str) and not resource and _has_token(value, token):
                columns = [name for name in record or () if _has_token(value, name)]
                if not (holder and columns) or holder[-1] in columns:
                    return True
        return False

    def _id_holder(self, table: str, key: str, record: Json) -> tuple[str, ...]:
        """The path of the field in which a record shows its id, if there is one."""
        if resource := self._resource(table):
            return resource.id_path or ()
        fields = record.items() if isinstance(record, dict) else ()
        holders = [name for name, value in fields if id_text(value) == key.rpartition("/")[2]]
        return tuple(sorted(holders, key=lambda name: name.lower() != "id")[:1])

    def _fields_set_by_order(self, table: str, references: References) -> set[str]:
        """Those that differ in a table's later records if its first one is not made."""
        first, *others = [birth for birth in self._births if birth.table == table]
        if is_log(table) or not (others := [birth for birth in others if birth.call > first.call]):
            return set()
        without_first = self._replayed(self._lifted(references), references, omitted=first.call)
        fields = set[str]()
        for birth in (birth for birth in others if birth in without_first.born):
            keys = (
                each.born[birth][1].rpartition("/")[2] for each in (self._playback, without_first)
            )
            fields |= {_KEY} if len(set(keys)) > 1 else set()
            fields |= {*_difference(without_first.record(birth), self._playback.record(birth))}
        return fields

    def _creation(self, table: str, key: str, record: dict[str, Json]) -> Change:
        birth, resource = self._playback.birth_of((table, key)), self._resource(table)
        assert birth
        varying, name = self._order_dependent[table], self.name_of((table, key))
        loose = {*_difference(self._twin.record(birth), record)} | (varying - {_KEY})
        holder, is_id_sent = self._id_holder(table, key, record), self._is_id_sent(birth)
        is_own_id = holder and (not is_id_sent or holder[0] in varying)
        fields = self.fields((table, key), without(record, holder) if is_own_id else record)
        loose = {field for field in loose if not variables.has_variables(fields.get(field))}
        if is_id_sent and not (holder or _KEY in varying or is_log(table)):
            loose_fields = tuple(field for field in record if field in loose)
            return Change(
                table, self.key(table, key), fields, whole=True, loose=loose_fields, name=name
            )
        # The first field tells an unfinished record from a stray one, so given texts lead.
        sent = jsontext.dumps([call.arguments for call in self._playback.calls[self._first :]])
        order = sorted(
            (field for field in fields if field not in loose),
            key=lambda field: not (isinstance(record[field], str) and record[field] in sent),
        )
        parent = key.rpartition("/")[0]
        within = self.key(table, f"{parent}/") if parent and resource else ""
        return Change(table, None, {f: fields[f] for f in order}, within=within, name=name)

    def _update(self, table: str, key: str, before: Json, now: Json) -> Change:
        birth = self._playback.birth_of((table, key))
        twin = self._twin.record(birth) if birth else self._twin.worlds[-1].record(table, key)
        are_records = isinstance(before, dict) and isinstance(now, dict)
        changed = _difference(before, now) if are_records else now
        whole = not same(merged(before, changed), now)
        fields = self.fields((table, key), now if whole else changed)
        loose = [f for f in _difference(now, twin) if not variables.has_variables(dig(fields, [f]))]
        if birth:  # What an earlier turn drew by chance is not this turn's change.
            loose = [field for field in loose if dig(fields, [field]) is not None]
        return Change(table, self.key(table, key), fields, whole=whole, loose=tuple(loose))

    def _lifted(self, references: References) -> list[Call]:
        program, playback = list(self._program), self._playback
        for index in range(self._first, len(program)):
            call, written = program[index], playback.results[index].changes
            lifted = [references.lifted(record, Site(index, table)) for table, _, record in written]
            certain = {variable.name for variable in variables.variables_in(lifted)}
            touched = {change[:2] for change in written}
            certain |= {r.name for r in references.records if playback.born[r.birth] in touched}
            arguments = with_examples(call.arguments, playback)
            site = Site(index - 1, self._subject_of(call.tool), certain=certain)
            program[index] = replace(call, arguments=references.lifted(arguments, site))
        return program

    def _reply_links(self, program: Sequence[Call]) -> dict[tuple[Json, ...], Var]:
        """By call and path, the arguments that may have been copied from an earlier reply."""
        links, shown = {}, dict[str, Var]()
        for index, (call, result) in enumerate(zip(program, self._playback.results, strict=True)):
            for path, value in _leaves(call.arguments) if index >= self._first else ():
                is_telling = self.references.is_distinctive(value) or is_identifier(str(path[-1]))
                if is_telling and (source := shown.get(id_text(value))):
                    links[index, *path] = replace(source, example=value)
            if index >= self._first or call.name:
                for path, value in _leaves(result.reply):
                    shown.setdefault(id_text(value), Var(call.name or _call_name(index), path))
        return links

    def _subject_of(self, tool: str) -> str:
        """The table that a tool acts on, or else the tool's name."""
        pack, local = self._player.names.split(tool)
        route = pack.api.routes.get(local) if pack.api and local not in pack.handlers else None
        return route.resource.table if route and route.resource else tool

    def _resource(self, table: str) -> Resource | None:
        pack, local = self._player.names.split(table)
        resources = pack.api.resources if pack.api else ()
        return next((each for each in resources if each.table == local and each.routes), None)


def with_examples(value: Json, playback: Playback) -> Json:
    """Each variable with the value that it had in the playback."""

    def with_example(variable: Var) -> Var:
        example = playback.lookup(variable)
        return variable if example is variables.UNBOUND else replace(variable, example=example)

    return variables.substitute(value, with_example)


def _with_links(program: Sequence[Call], links: Mapping[tuple[Json, ...], Var]) -> list[Call]:
    def linked(value: Json, site: tuple[Json, ...]) -> Json:
        if isinstance(value, dict):
            return {name: linked(item, (*site, name)) for name, item in value.items()}
        if isinstance(value, list):
            return [linked(item, (*site, index)) for index, item in enumerate(value)]
        return links.get(site, value)

    sources = {variable.name for variable in links.values()}
    return [
        Call(
            call.tool,
            linked(call.arguments, (index,)),
            call.name or (_call_name(index) if _call_name(index) in sources else None),
        )
        for index, call in enumerate(program)
    ]


def _call_name(index: int) -> str:
    return f"call {index + 1}"


def _leaves(value: Json, path: tuple[Json, ...] = ()) -> Iterator[tuple[tuple[Json, ...], Json]]:
    if isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(item, (*path, step))
    elif type(value) in (str, int, float):
        yield path, value


def _has_token(text: str, token: str) -> bool:
    return re.search(rf"(?<![\w.]){re.escape(token)}(?![\w.])", text) is not None


def _difference(before: Json, now: Json) -> dict[str, Json]:
    if not (isinstance(before, dict) and isinstance(now, dict)):
        return {}
    return {n: value for n, value in now.items() if n not in before or not same(before[n], value)}

"""Turns one playing of a reference into a goal that any right route meets, and a program.

What the reference did by accident must not be asked for. So it is played again: at another time,
to find what comes from the clock or from chance, and with a call left out, to find what comes
from the order of the calls.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from toolgym._io import jsontext
from toolgym.runtime.records import dig, id_text, merged, without
from toolgym.runtime.world import SCRATCH, same
from toolgym.tasks import variables
from toolgym.tasks.files import sql
from toolgym.tasks.files.links import Links, field_at, find_links, leaves, with_links
from toolgym.tasks.files.playback import Birth, Playback, Player, is_log
from toolgym.tasks.files.references import NewRecord, References, Site, is_identifier
from toolgym.types import Call, Change, Json, Template, Var
from toolgym.world.consequences import Consequences, has_consequences
from toolgym.world.resources import Resource
from toolgym.world.state import Address, WorldState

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
        stored = self._stored = playback.worlds[-1].since(playback.worlds[first].changed)
        self._consequences = Consequences(stored, player.names.table)
        self._moved = self._consequences.moved
        self.world = self._consequences.world
        """The turn's changes, against the state in which it began."""
        renamed = {new for old, new in self._moved.items() if self.world.original(*old) is not None}
        self._births = [
            b for b, at in playback.born.items() if b.call >= first and at not in renamed
        ]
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

    def changes(self, contested: Mapping[Address, Collection[str]]) -> list[Change]:
        """All that the calls changed.

        An earlier turn's other alternatives leave the `contested` fields otherwise. So where the
        calls set one, it is asked for even if it did not change here.
        """
        changes = []
        for address in dict.fromkeys([*self.world.changed, *contested]):
            table, key = address
            before, now = self.world.original(*address), self.world.record(*address)
            stored_at, resent = self._moved.get(address, address), self._resent(address, contested)
            birth = self._playback.birth_of(stored_at)
            if (
                table == SCRATCH
                or (same(before, now) and not resent)
                or self._only_followed(address)
            ):
                continue
            if before is not None and birth in self._births and not self._is_id_sent(birth):
                changes.append(Change(table, self.key(table, key)))  # Its id was given out again.
                before = None
                if now is None:
                    continue
            if before is None and isinstance(now, dict):
                changes.append(self._creation(*stored_at, now, key))
            elif now is None:
                changes.append(Change(table, key=self.key(table, key)))
            else:
                changes.append(self._update(table, key, before, now, resent))
        return changes

    def versions(self, change: Change, stored_at: Address) -> list[Json]:
        """A change's record as the turn began, and after each of its calls."""
        address = next((old for old, new in self._moved.items() if new == stored_at), stored_at)
        address = (change.table, change.key) if isinstance(change.key, str) else address
        start = self.world.original(*address)
        return [start, *(world.changed.get(address, start) for world in self._worlds)]

    def settled(self, value: Json) -> Json:
        """A goal's value, with a constant for each variable of a reply that is always the same.

        The agent may then learn it by any call, and at any time.
        """

        def constant(variable: Var) -> Json:
            is_of_reply = variable.name in self.references.call_indices
            is_same = is_of_reply and self._twin.lookup(variable) == variable.example
            return variable.example if is_same else variable

        return variables.substitute(value, constant)

    def key(self, table: str, key: str) -> Json:
        """With a variable for each id in it that is new."""
        resource, names, references = self._resource(table), self._player.names, self.references
        if self._stored.original(table, key) is not None:  # A new record may have reused its id.
            references = references.among({record.name for record in self._earlier})
        if resource is None:
            return references.in_key(key, [*[""] * key.count("/"), table])
        owners = [*resource.ancestors, resource.subset_of or resource]
        pack = names.split(table)[0]
        return references.in_key(key, [names.qualify(pack, each.table) for each in owners])

    def fields(self, address: Address, fields: Json) -> Json:
        """Values of the record at `address`, with a variable for each new id."""
        last = len(self._program)
        subject = dig(fields, ["tool"]) if is_log(address[0]) else None
        original = self._playback.worlds[-1].original(*address)
        if isinstance(subject, str) and "arguments" in fields:
            return fields | {
                "arguments": self.references.lifted(fields["arguments"], Site(last, subject))
            }
        site = Site(last, address[0], sent=self._sent.get(address, ()), owner=self.name_of(address))
        return self.settled(self.references.lifted(fields, site, original))

    def calls(self) -> list[Call]:
        """The turn's program. A value that changes from run to run is taken from its reply."""
        program = self._lifted(self.references)
        links = self._links(program)
        if links:
            twin = self._replayed(with_links(program, links), self.references, delay=_LATER)
            links = {
                site: variable
                for site, variable in links.items()
                if id_text(variable.example) in self._new_ids
                or twin.lookup(variable) != variable.example
            }
        return with_links(program, links)[self._first :]

    def _only_followed(self, address: Address) -> bool:
        """Whether a record went with another, and no call wrote to it."""
        return address not in self._stored.changed and self._consequences.is_excused(address)

    @cached_property
    def _worlds(self) -> list[WorldState]:
        """As `world` is, but after each of the turn's calls."""
        seed, start, tables = self._stored.seed, self._stored.start, self._player.names.table
        stored = (
            WorldState(seed, start, w.changed) for w in self._playback.worlds[self._first + 1 :]
        )
        return [Consequences(w, tables).world if has_consequences(w, tables) else w for w in stored]

    @cached_property
    def _twin(self) -> Playback:
        program = self._lifted(self.references)
        program = with_links(program, self._links(program))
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
                identifiers[()] = variables.id_of(key, record)
            for field in sorted(filter(is_identifier, varying)):
                if type(value := dig(record, [field])) in (str, int):
                    identifiers[field,] = value
            records.append(
                NewRecord(explicit.get(birth, f"{table}/{key}"), birth, key, identifiers)
            )
        final = playback.worlds[-1]
        foreign_keys = sql.foreign_keys(final.current())
        indices = {call.name: index for index, call in enumerate(self._program) if call.name}
        return References(records, self._request, final.start, foreign_keys, indices)

    def _is_id_sent(self, birth: Birth) -> bool:
        """Whether the call that made a record chose its id."""
        table, key = self._playback.born[birth]
        record, arguments = self._playback.record(birth), self._playback.calls[birth.call].arguments
        resource, holder = self._resource(table), self._id_holder(table, key, record)
        pack, local = self._player.names.split(table)
        if resource and resource.singleton:
            return True
        if pack.is_database and local != sql.SCHEMA:
            return bool(holder) and sql.sends_id(str(arguments.get("query")), local, holder[0])
        token = id_text(variables.id_of(key, record))
        other_fields = set(record or ()) - set(holder[-1:]) if holder else set()
        for path, value in leaves(arguments):
            if id_text(value) == token and field_at(path) not in other_fields:
                return True
            # A handler may take it from a longer text, such as a shell command.
            if (
                not resource
                and isinstance(value, str)
                and value != token
                and _has_token(value, token)
            ):
                return True
        return False

    def _id_holder(self, table: str, key: str, record: Json) -> tuple[str, ...]:
        """The path of the field in which a record shows its id, if there is one."""
        if resource := self._resource(table):
            return resource.id_path or ()
        fields = record.items() if isinstance(record, dict) else ()
        record_id = id_text(variables.id_of(key, record))
        holders = [name for name, value in fields if id_text(value) == record_id]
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

    def _creation(self, table: str, key: str, record: dict[str, Json], old_key: str) -> Change:
        """`old_key` has its ancestors' ids as they were at the start."""
        birth, resource = self._playback.birth_of((table, key)), self._resource(table)
        assert birth
        varying, name = self._order_dependent[table], self.name_of((table, key))
        loose = {*_difference(self._twin.record(birth), self._playback.record(birth))} | (
            varying - {_KEY}
        )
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
            key=lambda field: not (isinstance(record.get(field), str) and record[field] in sent),
        )
        parent = old_key.rpartition("/")[0]
        within = self.key(table, f"{parent}/") if parent and resource else ""
        return Change(table, None, {f: fields[f] for f in order}, within=within, name=name)

    def _resent(self, address: Address, contested: Mapping[Address, Collection[str]]) -> Json:
        """The contested fields that a call to this record set to the values that they have."""
        record = self.world.record(*address)
        return {
            field: value
            for call in (self._playback.calls[self._first :] if address in contested else ())
            if _has_token(jsontext.dumps(call.arguments), address[1].rpartition("/")[2])
            for path, value in leaves(call.arguments)
            if (field := field_at(path)) in contested[address] and same(value, dig(record, [field]))
        }

    def _update(self, table: str, key: str, before: Json, now: Json, resent: Json) -> Change:
        stored_at = self._moved.get((table, key), (table, key))
        birth, stored = self._playback.birth_of(stored_at), self._stored.record(*stored_at)
        twin = self._twin.record(birth) if birth else self._twin.worlds[-1].record(*stored_at)
        are_records = isinstance(before, dict) and isinstance(now, dict)
        changed = resent | _difference(before, now) if are_records else now
        whole = not same(merged(before, changed), now)
        fields = self.fields((table, key), now if whole else changed)
        loose = [
            f for f in _difference(stored, twin) if not variables.has_variables(dig(fields, [f]))
        ]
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

    def _links(self, program: Sequence[Call]) -> Links:
        def is_telling(field: str, value: Json) -> bool:
            return self.references.is_distinctive(value) or is_identifier(field)

        return find_links(program, self._playback.results, self._first, is_telling)

    @cached_property
    def _sent(self) -> dict[Address, set[tuple[str, str]]]:
        """For each record that was written: the (new record, field) of each id sent to it."""
        sent: dict[Address, set[tuple[str, str]]] = {}
        for call, result in zip(self._lifted(self.references), self._playback.results, strict=True):
            pairs = set(_ids_sent(call.arguments))
            for table, key, _ in result.changes if pairs else ():
                sent.setdefault((table, key), set()).update(pairs)
        return sent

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


def _ids_sent(arguments: Json) -> Iterator[tuple[str, str]]:
    """The name of each variable in the arguments, with each field that it may be meant for."""
    for path, value in leaves(arguments):
        if isinstance(value, Var):
            yield value.name, field_at(path)
        elif isinstance(value, Template):  # Such as a query, which names its columns.
            text = " ".join(part for part in value.parts if isinstance(part, str))
            for variable in variables.variables_in(value):
                if not _has_token(text, id_text(variable.example)):
                    yield from ((variable.name, word) for word in re.findall(r"\w+", text))


def _has_token(text: str, token: str) -> bool:
    return re.search(rf"(?<![\w.]){re.escape(token)}(?![\w.])", text) is not None


def _difference(before: Json, now: Json) -> dict[str, Json]:
    if not (isinstance(before, dict) and isinstance(now, dict)):
        return {}
    return {n: value for n, value in now.items() if n not in before or not same(before[n], value)}

"""Finds the records that refs stand for, from replies alone, as a careful agent would."""

from dataclasses import dataclass, field

from toolgym.runtime.records import dig, id_text, merged
from toolgym.runtime.simulator.replies import PARTIAL_PAGE
from toolgym.tasks.generated import moves
from toolgym.tasks.generated.draft import Unfit, quote
from toolgym.tasks.workflows.casting import Cast
from toolgym.tasks.workflows.paging import Pager
from toolgym.tasks.workflows.plan import Condition, Fact, Follow, Named, Ref, Select
from toolgym.tasks.workflows.repertoire import Repertoire, linked_id
from toolgym.tasks.workflows.transcript import Record, Transcript
from toolgym.types import Json
from toolgym.world.resources import Route
from toolgym.world.seeding.fields import Field
from toolgym.world.seeding.ids import converter
from toolgym.world.simulation import Reply

Pages = dict[tuple[str, str, str], list[list[Json]]]
"""Each list that has been read: by service, tool and arguments, its pages."""


@dataclass
class Shortcuts:
    """For each shortcut, whether a selection tempts it, and whether one defeats it."""

    tempted: set[str] = field(default_factory=set)
    defeated: set[str] = field(default_factory=set)

    def note(self, name: str, is_defeated: bool) -> None:
        self.tempted.add(name)
        self.defeated |= {name} if is_defeated else set()


class Reader:
    """What it finds must be the cast, or the words or a filter would mean other records."""

    def __init__(self, transcript: Transcript, cast: Cast, pages: Pages) -> None:
        self._transcript, self._cast, self.pages = transcript, cast, pages
        self.bound: dict[Ref, list[Record]] = {}
        self.shortcuts = Shortcuts()
        self._records: dict[tuple[Repertoire, tuple[Json, ...]], Record] = {}

    def one(self, ref: Ref) -> Record:
        return self.all(ref)[0]

    def all(self, ref: Ref) -> list[Record]:
        if ref not in self.bound:
            records = self._resolve(ref)
            if {r.key for r in records} != {each.key for each in self._cast.members[ref]}:
                raise Unfit
            self.bound[ref] = records
        return self.bound[ref]

    def field(self, record: Record, field: Field) -> Json:
        if field is record.of.layout.id:
            return record.ids[-1]
        if dig(record.shown, field.path) is None:
            self.read(record)
        value = dig(record.shown, field.path)
        return linked_id(field, value) if field.link else value

    def fact(self, fact: Fact) -> Json:
        record = self.one(fact.ref)
        value = self.field(record, fact.field) if fact.field else record.ids[-1]
        if value in (None, "") or len(quote(value)) > moves.MAX_VALUE_CHARS:
            raise Unfit
        return value

    def read(self, record: Record) -> None:
        if record.is_read:
            return
        if record.of.read is None:
            raise Unfit
        route = record.of.read.route
        reply = self._transcript.send(record.of.service, route, self.address(route, record.lineage))
        if not isinstance(reply.content, dict):
            raise Unfit
        record.shown, record.is_read = merged(record.shown or {}, reply.content), True

    def read_all(self, records: list[Record], field: Field) -> list[Json]:
        with self._transcript.together():
            return [self.field(record, field) for record in records]

    def holds(self, records: list[Record], condition: Condition) -> list[bool]:
        operand = self.fact(condition.source) if condition.source else condition.operand
        values = self.read_all(records, condition.field)
        if condition.field.link:
            return [id_text(value) == id_text(operand) for value in values]
        return [condition.holds(value, operand) for value in values]

    def address(self, route: Route, lineage: list[Record]) -> dict[str, Json]:
        """The arguments that name these records, of which each is the parent of the next."""
        if not lineage:
            return {}
        draft = self._transcript.drafts[lineage[-1].of.service]
        arguments = draft.address(
            route, [record.ids[-1] for record in lineage if not record.of.resource.singleton]
        )
        for name, record in zip((*route.scope, route.id), lineage, strict=False):
            if name and name in arguments:
                arguments[name] = record.standing_for(arguments[name])
        return arguments

    def open_lists(self, refs: list[Ref]) -> None:
        """Asks at once for the lists that need nothing from any reply."""
        selects = [ref for ref in refs if isinstance(ref, Select) and ref not in self.bound]
        with self._transcript.together():
            for ref in selects:
                is_known = all(isinstance(each, Named) for each in ref.lineage[:-1])
                is_short = ref.of.pager and len(self._cast.neighbours(ref)) <= ref.of.pager.size
                if is_known and is_short and not any(c.source for c in ref.conditions):
                    self._list(ref, self.one(ref.scope) if ref.scope else None)

    def _resolve(self, ref: Ref) -> list[Record]:
        parent = self.one(ref.scope) if ref.scope else None
        if isinstance(ref, Select):
            return self._select(ref, parent)
        if isinstance(ref, Follow):
            record_id = self.field(self.one(ref.source), ref.link)
            return [self._record(ref.of, parent, record_id)]
        if not isinstance(ref, Named):
            raise Unfit
        return [
            self._record(
                ref.of,
                parent,
                self._cast.members[ref][0].ids[-1:][0] if not ref.of.resource.singleton else None,
            )
        ]

    def _record(self, of: Repertoire, parent: Record | None, record_id: Json) -> Record:
        scope = parent.ids if parent else ()
        ids = scope if of.resource.singleton else (*scope, record_id)
        return self._records.setdefault((of, tuple(map(id_text, ids))), Record(of, ids, parent))

    def _select(self, ref: Select, parent: Record | None) -> list[Record]:
        of = ref.of
        pages = self._list(ref, parent)
        listed = []
        for item in (item for page in pages for item in page):
            record = self._record(of, parent, dig(item, of.resource.id_path or ()))
            record.shown = record.shown or item
            listed.append(record)
        unsettled = [condition for condition in ref.conditions if not _is_filter(of, condition)]
        # "Every other" leaves out the record that they are compared with.
        models = [self.one(c.source.ref) for c in ref.conditions if c.source and c.source.field]
        records = [record for record in listed if record not in models]
        for condition in sorted(unsettled, key=lambda condition: condition.field not in of.listed):
            if condition.field in of.listed:  # A blank in a list is no reason to read the record.
                records = [
                    r
                    for r in records
                    if condition.field is of.layout.id
                    or dig(r.shown, condition.field.path) is not None
                ]
            fits = self.holds(records, condition)
            records = [record for record, is_fit in zip(records, fits, strict=True) if is_fit]
        if ref.rank:
            records = self._extreme(records, ref.rank.field, ref.rank.is_highest)
        self._note_shortcuts(ref, listed, records, len(pages[0]))
        return records

    def _extreme(self, records: list[Record], field: Field, is_highest: bool) -> list[Record]:
        values = self.read_all(records, field)
        if len(values) < 2 or None in values:
            raise Unfit
        best = max(values) if is_highest else min(values)
        return [record for record, value in zip(records, values, strict=True) if value == best]

    def _list(self, ref: Select, parent: Record | None) -> list[list[Json]]:
        of, view, pager = ref.of, ref.of.view, ref.of.pager
        assert view and pager
        narrowing = {}
        for condition in (c for c in ref.conditions if _is_filter(of, c)):
            operand = self.fact(condition.source) if condition.source else condition.operand
            argument = view.arguments.arguments[view.filters[condition.field]]
            narrowing[condition.field] = converter(argument.item())(operand)
        draft = self._transcript.drafts[of.service]
        scope = parent.ids if parent else ()
        arguments = merged(moves.list_arguments(draft, view, scope, narrowing), pager.first)
        key = of.service.name, view.route.name, quote(arguments)
        if key not in self.pages:
            reply = self._transcript.send(of.service, view.route, arguments)
            pages = self.pages[key] = [reply.content]
            while _has_next_page(reply, of, pager):
                if not pager.can_turn or len(pages) > 3:
                    raise Unfit
                following = pager.turned(arguments, len(pages), reply)
                reply = self._transcript.send(of.service, view.route, following)
                pages.append(reply.content)
            if not all(isinstance(page, list) for page in pages):
                raise Unfit
            # A list that hides some records unasked would leave the right answer open.
            if not narrowing and sum(map(len, pages)) < len(self._cast.neighbours(ref)):
                raise Unfit
        return self.pages[key]

    def _note_shortcuts(
        self, ref: Select, listed: list[Record], right: list[Record], first_page: int
    ) -> None:
        if len(listed) > first_page:
            self.shortcuts.note("first page", not set(right) <= set(listed[:first_page]))
        if ref.is_many or len(listed) < 2:
            return
        names = [c for c in ref.conditions if c.field.kind == "text" and isinstance(c.operand, str)]
        names = [c for c in names if c.field in ref.of.listed and c.test in ("equals", "ends_with")]
        alike = [
            record
            for record in listed
            if all(
                c.operand.strip(" -_") in str(dig(record.shown, c.field.path)) for c in names[:1]
            )
        ]
        if alike[1:]:
            self.shortcuts.note("first match", alike[:1] != right)


def _has_next_page(reply: Reply, of: Repertoire, pager: Pager) -> bool:
    """The simulator says so. On a real server, any full page may have one."""
    if of.service.served_draft:
        return isinstance(reply.content, list) and len(reply.content) >= pager.size
    return PARTIAL_PAGE in reply.whole.get("note", "")


def _is_filter(of: Repertoire, condition: Condition) -> bool:
    return condition.test == "equals" and condition.field in of.filters

"""The pieces that task families are put together from: finding a record, and acting on it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from toolgym.runtime.records import dig, id_text, placed
from toolgym.runtime.world import same
from toolgym.tasks.generated.abilities import Abilities, Setter, View
from toolgym.tasks.generated.draft import Draft, Unfit, quote
from toolgym.tools.schema.values import pick
from toolgym.types import Answer, Json
from toolgym.world.resources import Route, body_of
from toolgym.world.seeding.believable import has_believable_values
from toolgym.world.seeding.fields import Field
from toolgym.world.seeding.records import Identity

T = TypeVar("T")
MAX_VALUE_CHARS = 80


@dataclass(slots=True)
class Target:
    """A record, what the task calls it, the fields that give away, and what calls have shown."""

    of: Abilities
    record: Identity
    phrase: str
    told: Sequence[Field] = ()
    shown: Json = None
    is_read: bool = False

    @property
    def known_by(self) -> Sequence[Json]:
        """Its id, and what the task describes it by, as a list may not show ids."""
        told = [dig(self.shown, field.path) for field in self.told[:1]]
        return [*self.record.ids[-1:], *told] if self.record.ids else []


def one_of(draft: Draft, options: Sequence[T]) -> T:
    if not options:
        raise Unfit
    return pick(draft.rng, options)


def neighbours(draft: Draft, of: Abilities) -> list[Identity]:
    """The records of one scope, look-alikes first."""
    everyone = draft.seeding.identities(of.resource)
    scope = one_of(draft, everyone).ids[:-1]
    return [record for record in everyone if record.ids[:-1] == scope]


def another(draft: Draft, make: Callable[..., Json], *unwanted: Json) -> Json:
    for _ in range(12):
        if (value := make(draft.rng)) not in unwanted and len(quote(value)) <= MAX_VALUE_CHARS:
            return value
    raise Unfit


def by_id(draft: Draft, of: Abilities) -> Target:
    record = one_of(draft, draft.seeding.identities(of.resource))
    return Target(of, record, draft.name(of.resource, record))


def descriptors(of: Abilities, view: View) -> list[Field]:
    """Fields by which a person would point out one record of a list: its label, if it can be."""
    return [field for field in of.naming if field in view.fields]


def groupings(view: View) -> list[Field]:
    """The choices by which this list can be narrowed, by a filter or by reading it."""
    return view.forced or [
        f for f in dict.fromkeys([*view.filters, *view.fields]) if f.kind == "choice"
    ]


def by_description(draft: Draft, of: Abilities, view: View) -> Target:
    """Names a record by its fields, among others that share one of them, and lists to find it."""
    resource, records = of.resource, neighbours(draft, of)
    main = one_of(draft, descriptors(of, view))
    record = one_of(draft, records[:3])
    wanted = {main: draft.value(resource, record, main)}
    twins = [
        r for r in records if r is not record and draft.value(resource, r, main) == wanted[main]
    ]
    if twins or view.forced:
        spare = [f for f in of.facts if f in view.fields and f is not main and not f.link]
        spare = [
            field for field in spare if has_believable_values(field) and "url" not in field.words
        ]
        second = one_of(draft, groupings(view) or spare)
        wanted[second] = value = draft.value(resource, record, second)
        for other in records[:3] + twins:
            if other is not record and second is not of.layout.id:
                draft.plant(
                    resource,
                    other,
                    second,
                    another(draft, second.make, value) if other in twins else value,
                )
    if any(value in (None, "") or len(quote(value)) > MAX_VALUE_CHARS for value in wanted.values()):
        raise Unfit
    narrowing = {
        f: v
        for f, v in wanted.items()
        if (f in view.filters and f.kind == "choice") or f in view.forced
    }
    listed = list_records(draft, view, record, narrowing)
    fitting = [
        shown
        for shown in listed
        if all(f in narrowing or same(dig(shown, f.path), v) for f, v in wanted.items())
    ]
    if len(fitting) != 1:
        raise Unfit
    held = " and ".join(f"{field.spoken} {quote(value)}" for field, value in wanted.items())
    that = " and whose ".join(
        f"{field.spoken} is {quote(value)}" for field, value in wanted.items()
    )
    noun = resource.title + draft.where(resource, record)
    phrase = draft.say("described", noun=noun, held=held, that=that)
    return Target(of, record, phrase, [*wanted], fitting[0])


def by_link(draft: Draft, source: Abilities, link: Field, of: Abilities) -> Target:
    """Names a record by another that refers to it, and reads that one."""
    draft.rely_on(source.resource, None, link.path)
    start = by_id(draft, source)
    is_embedded = bool(link.link and link.link.is_embedded)
    value = dig(read(draft, start), link.path)
    target_id = dig(value, of.resource.id_path or ()) if is_embedded else value
    scope = start.record.ids[: len(of.resource.ancestors)]
    records = [
        record
        for record in draft.seeding.identities(of.resource)
        if id_text(record.ids[-1]) == id_text(target_id) and record.ids[:-1] == scope
    ]
    role = link.words if is_embedded else link.words.rpartition(" ")[0] or link.words
    phrase = draft.say("linked", role=role, it=start.phrase)
    return Target(of, one_of(draft, records), phrase)


def list_arguments(
    draft: Draft, view: View, scope: Sequence[Json], narrowing: Mapping[Field, Json]
) -> dict[str, Json]:
    route, resource = view.route, view.route.resource
    assert resource
    arguments = draft.address(route, scope)
    for field, value in narrowing.items():
        draft.rely_on(resource, route, field.path)
        is_list = view.arguments.arguments[view.filters[field]].kind == "array"
        arguments = placed(arguments, view.filters[field], [value] if is_list else value)
    required = route.operation.tool.parameters.get("required", ())
    for path in view.arguments.roles.values():
        if path[1:] and path[0] in required:  # As Spring's `pageable` is, though it may be empty.
            arguments.setdefault(path[0], {})
    return arguments


def list_records(draft: Draft, view: View, near: Identity, narrowing: dict[Field, Json]) -> Json:
    resource = view.route.resource
    assert resource
    listed = draft.call(view.route, list_arguments(draft, view, near.ids[:-1], narrowing))
    in_scope = [r for r in draft.seeding.identities(resource) if r.ids[:-1] == near.ids[:-1]]
    # A list that hides some records unasked would leave the right answer open.
    if not isinstance(listed, list) or (not narrowing and len(listed) < len(in_scope)):
        raise Unfit
    return listed


def read(draft: Draft, target: Target) -> Json:
    if not target.is_read:
        if target.of.read is None:
            raise Unfit
        route = target.of.read.route
        target.shown = draft.call(route, _address(draft, target, route))
        target.is_read = True
    return target.shown


def answer_of(value: Json, *about: Json) -> Answer:
    """An answer that a reply has shown, in a call that named or showed one of `about`."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise Unfit
    if isinstance(value, str) and not (value.strip(" .") and len(value) <= MAX_VALUE_CHARS):
        raise Unfit
    return Answer(value, seen=True, about=tuple(map(id_text, about)))


def tell(draft: Draft, target: Target) -> tuple[Field, Answer]:
    """Picks a field to ask about, and reads it unless a list has shown it."""
    of = target.of
    at_hand = [f for f in of.facts if dig(target.shown, f.path) is not None]
    readable = [f for f in of.facts if of.read and f in of.read.fields]
    key = [of.layout.id] if target.told and of.layout.id else []
    options = [f for f in dict.fromkeys([*at_hand, *readable, *key]) if f not in target.told]
    field = one_of(draft, options)
    shown = target.shown if dig(target.shown, field.path) is not None else read(draft, target)
    value = dig(shown, field.path)
    if quote(value) in target.phrase:
        raise Unfit
    return field, answer_of(value, *target.known_by)


def new_value(draft: Draft, target: Target, setter: Setter, *unwanted: Json) -> Json:
    held = draft.value(target.of.resource, target.record, setter.field)
    return another(draft, setter.make, held, *unwanted)


def update(draft: Draft, target: Target, setter: Setter, value: Json) -> None:
    route, field = setter.route, setter.field
    resource = target.of.resource
    draft.rely_on(resource, route, field.path)
    stored = draft.seeding.rows(resource)[target.record.key]
    shown = read(draft, target) if setter.copied else None
    arguments = update_arguments(draft, {setter: value}, stored, shown)
    draft.call(route, arguments | _address(draft, target, route))
    draft.expect(target.of.resource.table, target.record.key, placed({}, field.path, value))


def update_arguments(
    draft: Draft, values: Mapping[Setter, Json], stored: Json, shown: Json
) -> dict[str, Json]:
    """For setters of one route, without the address. `shown` is the record as it was read."""
    first = next(iter(values))
    body: Json = {name: dig(stored, path) for name, path in first.known}
    for name, path in first.copied.items():
        if (held := dig(shown, path)) is not None:
            body[name] = held
    if first.argument is None:
        body = [
            {"op": "replace", "path": "/" + "/".join(setter.field.path), "value": value}
            for setter, value in values.items()
        ]
    for setter, value in values.items():
        body = body if setter.argument is None else placed(body, setter.argument, value)
    return dict(placed({}, body_of(draft.api.spec, first.route)[0], body))


def delete(draft: Draft, target: Target) -> None:
    assert target.of.delete
    draft.call(target.of.delete, _address(draft, target, target.of.delete))
    draft.expect(target.of.resource.table, target.record.key, None)


def group(draft: Draft, of: Abilities, view: View, most: int) -> tuple[Field, Json, list[Target]]:
    """Gives two to `most` records of a scope one value of a choice, and lists them."""
    resource, records = of.resource, neighbours(draft, of)
    field = one_of(draft, [f for f in groupings(view) if f.kind == "choice"])
    value = one_of(draft, field.options)
    size = one_of(draft, range(2, most + 1))  # Drawn first, so that no count is the likeliest.
    if size >= len(records):
        raise Unfit
    members = draft.rng.sample(records, size)
    for record in records:
        held = value if record in members else another(draft, field.make, value)
        draft.plant(resource, record, field, held)
    narrowing = {field: value} if field in view.filters else {}
    listed = list_records(draft, view, records[0], narrowing)
    fitting = [shown for shown in listed if narrowing or same(dig(shown, field.path), value)]
    if len(fitting) != size:
        raise Unfit
    ids = [id_text(dig(shown, resource.id_path or ())) for shown in fitting]
    members_by_id = {id_text(record.ids[-1]): record for record in members}
    ordered = [members_by_id.get(shown_id, members[n]) for n, shown_id in enumerate(ids)]
    return (
        field,
        value,
        [Target(of, r, "", [field], s) for r, s in zip(ordered, fitting, strict=True)],
    )


def _address(draft: Draft, target: Target, route: Route) -> dict[str, Json]:
    """The arguments that name the target. If a list found it, it must have shown the id."""
    if target.told:
        shown = dig(target.shown, target.of.resource.id_path or ("",))
        if shown is None or id_text(shown) != id_text(target.record.ids[-1]):
            raise Unfit
    return draft.address(route, target.record.ids)

"""Writes one task of each generated family, from the moves that its solution makes."""

from collections.abc import Callable
from functools import partial, reduce

from toolgym.runtime.records import dig, dig_all, id_text, merged, placed
from toolgym.tasks.generated import moves
from toolgym.tasks.generated.abilities import Abilities, Setter, View
from toolgym.tasks.generated.draft import Draft, Unfit, leaves, quote, spell
from toolgym.tasks.generated.moves import Target, one_of
from toolgym.tools.schema.sampling import with_body
from toolgym.tools.words import plural
from toolgym.types import Answer, Json, Task
from toolgym.world import matching
from toolgym.world.envelopes import Path
from toolgym.world.layout import Field
from toolgym.world.resources import Property, Route, body_of
from toolgym.world.seeding import Identity

Locate = Callable[[Draft], Target]
_MAX_CREATED_VALUES = 8
_CODES = {"status", "type", "code", "state", "version", "revision", "at", "time", "flag", "flags"}
_CODES |= {"port", "number", "order", "index", "color", "kind", "mode", "timestamp", "date"}


def amounts(of: Abilities, view: View) -> list[Field]:
    """Numbers that mean more or less of something, as ids and status codes do not."""
    return [
        field
        for field in of.facts
        if field in view.fields and field.kind == "number" and not field.link
        if field.words.rpartition(" ")[2] not in _CODES and "id" not in field.words.split()
    ]


def tell(locate: Locate, draft: Draft) -> Task:
    target = locate(draft)
    field, answer = moves.tell(draft, target)
    question = draft.say("tell", field=field.spoken, it=target.phrase)
    return draft.task(question, draft.say("value only"), answer=answer)


def update(locate: Locate, setters: list[Setter], draft: Draft) -> Task:
    target = locate(draft)
    setter = one_of(draft, setters)
    value = moves.new_value(draft, target, setter)
    moves.update(draft, target, setter, value)
    return draft.task(draft.say("update", field=setter.words, it=target.phrase, value=quote(value)))


def delete(locate: Locate, draft: Draft) -> Task:
    target = locate(draft)
    moves.delete(draft, target)
    return draft.task(draft.say("delete", it=target.phrase))


def transition(of: Abilities, route: Route, draft: Draft) -> Task:
    """Asks for the first value that a declared transition sets, on a record that allows it."""
    target, plan = moves.by_id(draft, of), draft.api.plan(route)
    by_path = {field.path: field for field in of.layout.fields}
    fixed = [(by_path[path], value) for path, value, argument in plan["set"] if argument is None]
    if len(fixed) < len(plan["set"]):
        raise Unfit
    for field, value in fixed:
        draft.plant(of.resource, target.record, field, moves.another(draft, field.make, value))
    for path, allowed in plan["when"]:
        draft.plant(of.resource, target.record, by_path[path], one_of(draft, allowed))
    draft.call(route, draft.address(route, target.record.ids))
    draft.expect(
        of.resource.table, target.record.key, _nested({f.path: value for f, value in fixed})
    )
    field, value = fixed[0]
    return draft.task(draft.say("update", field=field.spoken, it=target.phrase, value=quote(value)))


def _nested(values: dict[Path, Json]) -> Json:
    return reduce(merged, (placed({}, path, value) for path, value in values.items()), {})


def create(of: Abilities, route: Route, draft: Draft) -> Task:
    resource, spec = of.resource, draft.api.spec
    near = one_of(draft, draft.seeding.identities(resource))
    at = body_of(spec, route)[0]
    holder = Property(with_body(route.operation.tool.parameters), spec.requests, True)
    arguments = (holder.children().get(at[0], holder) if at else holder).children()
    written = {n: path for n, path in matching.writes(spec, route).items() if n in arguments}
    by_path = {field.path: field for field in of.fields}

    required = [name for name in written if arguments[name].required]
    plain = [
        name
        for name, path in written.items()
        if name not in required and path in by_path and by_path[path] in of.settable
        if arguments[name].kind == by_path[path].source.kind
    ]
    label = [n for n, p in written.items() if of.layout.label and p == of.layout.label.path]
    label += [name for name in plain if by_path[written[name]].link][:1]
    more = draft.rng.sample(
        plain, min(len(plain), one_of(draft, (0, 1, 2) if required else (2, 3)))
    )
    body = {
        name: _created_value(
            draft, of, near.ids[:-1], arguments[name], name, by_path.get(written[name])
        )
        for name in dict.fromkeys([*label, *required, *more])
    }
    own = of.layout.id
    holders = [n for n, path in written.items() if own and own.path[1:] and path == own.path[:1]]
    if own and holders and own.path[1] in arguments[holders[0]].children():
        body = merged({holders[0]: {own.path[1]: own.make(draft.rng)}}, body)  # `metadata.name`
    if not 0 < len(list(leaves(body))) <= _MAX_CREATED_VALUES:
        raise Unfit
    draft.call(route, placed({}, at, body) | draft.address(route, near.ids[:-1]))
    draft.expect(
        resource.table, None, _nested({written[name]: value for name, value in body.items()})
    )
    article = "an" if resource.noun[0] in "aeio" else "a"
    where = draft.where(resource, near)
    return draft.task(
        draft.say("create", a=article, noun=resource.noun, where=where, fields=spell(body))
    )


def _created_value(
    draft: Draft, of: Abilities, scope: Json, argument: Property, name: str, field: Field | None
) -> Json:
    if field and field.link and not field.link.label:
        depth = len(field.link.target.ancestors) + (field.link.target in of.resource.ancestors)
        known = draft.seeding.identities(field.link.target)
        return field.link.convert(
            one_of(draft, [r for r in known if r.ids[:depth] == scope[:depth]]).ids[-1]
        )
    free = (
        not {"enum", "pattern", "format", "minimum", "maximum", "minLength", "maxLength"}
        & argument.main.keys()
    )
    if field and free and argument.kind == field.source.kind:
        return field.make(draft.rng)
    sampler = draft.api.layouts.sampler(argument.shapes)
    return sampler.maker(argument.schema, name, of.resource.noun)(draft.rng)


def count(of: Abilities, view: View, draft: Draft) -> Task:
    if not view.forced and (not moves.groupings(view) or draft.rng.random() < 0.3):
        return count_all(of, view, draft)
    field, value, members = moves.group(draft, of, view, most=7)
    which = f" with {field.spoken} {quote(value)}"
    return _how_many(draft, of, members[0].record, which, [member.shown for member in members])


def count_all(of: Abilities, view: View, draft: Draft) -> Task:
    near = moves.neighbours(draft, of)[0]
    return _how_many(draft, of, near, "", moves.list_records(draft, view, near, {}))


def _how_many(draft: Draft, of: Abilities, near: Identity, which: str, listed: list[Json]) -> Task:
    """A guess must lose, so some call has to have shown one of the records."""
    marks = [f.path for f in (of.layout.id, of.layout.label, *of.facts) if f]
    path = next((p for p in marks if listed and dig(listed[0], p) is not None), ())
    about = tuple(id_text(value) for record in listed for value in dig_all(record, path))
    if len(listed) < 2 or any(isinstance(dig(record, path), dict) for record in listed):
        raise Unfit
    where = draft.where(of.resource, near)
    question = draft.say("count", nouns=plural(of.resource.noun), which=which, where=where)
    return draft.task(
        question, draft.say("number only"), answer=Answer(len(listed), tolerance=0, about=about)
    )


def _extreme(draft: Draft, shown: list[Json], field: Field) -> tuple[bool, Json]:
    """Whether the highest or the lowest is sought, and the one record that is."""
    amounts = [dig(record, field.path) for record in shown]
    if not all(type(amount) in (int, float) for amount in amounts) or len(amounts) < 2:
        raise Unfit
    highest = draft.rng.random() < 0.5
    best = max(amounts) if highest else min(amounts)
    if amounts.count(best) > 1:
        raise Unfit
    return highest, shown[amounts.index(best)]


def top(of: Abilities, view: View, draft: Draft) -> Task:
    assert of.layout.id
    resource, near = of.resource, moves.neighbours(draft, of)[0]
    field = one_of(draft, amounts(of, view))
    highest, best = _extreme(draft, moves.list_records(draft, view, near, {}), field)
    question = draft.say(
        "top",
        noun=resource.noun,
        nouns=plural(resource.noun),
        where=draft.where(resource, near),
        field=field.spoken,
        extreme="highest" if highest else "lowest",
    )
    answer = moves.answer_of(dig(best, of.layout.id.path))
    return draft.task(question, draft.say("key only", key=of.layout.id.words), answer=answer)


def compare(of: Abilities, view: View, draft: Draft) -> Task:
    records = moves.neighbours(draft, of)
    pair = [
        Target(of, r, draft.name(of.resource, r))
        for r in draft.rng.sample(records, len(records))[:2]
    ]
    field = one_of(draft, amounts(of, view))
    highest, best = _extreme(draft, [moves.read(draft, target) for target in pair], field)
    question = draft.say(
        "compare",
        it=pair[0].phrase,
        other=pair[1].phrase,
        field=field.spoken,
        extreme="higher" if highest else "lower",
    )
    winner = next(target for target in pair if target.shown is best)
    answer = moves.answer_of(dig(best, field.path), *winner.known_by)
    return draft.task(question, draft.say("number only"), answer=answer)


def _tested(draft: Draft, of: Abilities, tests: list[Field]) -> tuple[Target, Field, Json, bool]:
    """A record that has been read, and a condition on it that holds half of the time."""
    target, field = moves.by_id(draft, of), one_of(draft, tests)
    held = dig(moves.read(draft, target), field.path)
    holds = draft.rng.random() < 0.5
    other = moves.another(draft, field.make, held)
    if held is None or len(quote(held)) > moves.MAX_VALUE_CHARS:
        raise Unfit
    return target, field, held if holds else other, holds


def _action(
    draft: Draft, target: Target, setter: Setter | None, *unwanted: Json
) -> tuple[str, Callable[[], None], Json]:
    """A clause that asks to set a field, or with no setter to delete; its deed; and its value."""
    if setter is None:
        return draft.say("delete it"), partial(moves.delete, draft, target), None
    value = moves.new_value(draft, target, setter, *unwanted)
    clause = draft.say("set it", field=setter.words, value=quote(value))
    return clause, partial(moves.update, draft, target, setter, value), value


def guarded(of: Abilities, tests: list[Field], setters: list[Setter], draft: Draft) -> Task:
    """The same words ask for a change or for a refusal. Only the record tells which."""
    target, field, value, holds = _tested(draft, of, tests)
    setter = one_of(draft, [s for s in setters if s.field is not field]) if setters else None
    clause, deed, _ = _action(draft, target, setter)
    sentences = (
        draft.say(
            "guarded", it=target.phrase, field=field.spoken, value=quote(value), action=clause
        ),
        draft.say("else decline", field=field.spoken),
    )
    if holds:
        deed()
        return draft.task(*sentences)
    fact = moves.answer_of(dig(target.shown, field.path), *target.known_by)
    return draft.task(*sentences, answer=fact, outcome="declined")


def branch(of: Abilities, tests: list[Field], setters: list[Setter], draft: Draft) -> Task:
    target, field, value, holds = _tested(draft, of, tests)
    setter = one_of(draft, [s for s in setters if s.field is not field])
    first = _action(draft, target, setter)
    deletes = of.delete is not None and draft.rng.random() < 0.5
    actions = [first, _action(draft, target, None if deletes else setter, first[2])]
    draft.rng.shuffle(actions)
    actions[not holds][1]()
    parts = {"then": actions[0][0], "otherwise": actions[1][0]}
    return draft.task(
        draft.say("conditional", it=target.phrase, field=field.spoken, value=quote(value), **parts)
    )


def for_all(of: Abilities, view: View, setters: list[Setter], draft: Draft) -> Task:
    field, value, members = moves.group(draft, of, view, most=3)
    parts = {
        "noun": of.resource.noun,
        "nouns": plural(of.resource.noun),
        "which": f" with {field.spoken} {quote(value)}",
        "where": draft.where(of.resource, members[0].record),
    }
    if not setters:
        for member in members:
            moves.delete(draft, member)
        return draft.task(draft.say("delete all", **parts))
    # Several records would not be given one name.
    setter = one_of(draft, [s for s in setters if s.field is not of.layout.label])
    held = [draft.value(of.resource, member.record, setter.field) for member in members]
    new = moves.another(draft, setter.make, *held)
    for member in members:
        moves.update(draft, member, setter, new)
    return draft.task(draft.say("update all", field=setter.words, value=quote(new), **parts))

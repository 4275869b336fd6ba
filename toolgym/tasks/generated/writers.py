"""Writes one task of each generated family, from the moves that its solution makes."""

from collections.abc import Callable
from functools import partial, reduce

from toolgym.runtime.records import dig, dig_all, id_text, make_key, merged, placed
from toolgym.runtime.simulator.store import listed
from toolgym.tasks.generated import moves
from toolgym.tasks.generated.abilities import Abilities, Setter, View
from toolgym.tasks.generated.draft import Draft, Unfit, leaves, quote, spell
from toolgym.tasks.generated.moves import Target, one_of
from toolgym.tasks.generated.wording import series
from toolgym.tools.openapi.reading import PLACEHOLDER
from toolgym.tools.words import plural, words
from toolgym.types import Answer, Json, Task
from toolgym.world.envelopes import Path
from toolgym.world.forms import Form, Input
from toolgym.world.resources import Resource, Route
from toolgym.world.seeding.believable import is_measure
from toolgym.world.seeding.fields import Field
from toolgym.world.seeding.records import Identity

Locate = Callable[[Draft], Target]
_MAX_CREATED_VALUES = 8


def amounts(of: Abilities, view: View) -> list[Field]:
    return [field for field in of.facts if field in view.fields and is_measure(field)]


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


def remove_member(of: Abilities, draft: Draft) -> Task:
    """Its words must not read as if the record itself were to be deleted."""
    resource, whole = of.resource, of.resource.subset_of
    assert whole
    target = moves.by_id(draft, of)
    moves.delete(draft, target)
    group = f"the {plural(resource.title)}{draft.where(resource, target.record, 'of')}"
    member = f"{whole.title} {quote(target.record.ids[-1])}"
    return draft.task(draft.say("remove", it=member, group=group))


def transition(of: Abilities, route: Route, draft: Draft) -> Task:
    """Asks for an action by its verb, or else for every value that it sets."""
    rule = route.transition
    by_name = {".".join(field.path): field for field in of.layout.fields}
    if rule is None or rule.compute or not by_name.keys() >= {*rule.set, *rule.when}:
        raise Unfit
    if any(PLACEHOLDER.fullmatch(str(value)) for value in rule.set.values()):
        raise Unfit
    target = moves.by_id(draft, of)
    fixed = {by_name[name]: value for name, value in rule.set.items()}
    for field, value in fixed.items():
        draft.plant(of.resource, target.record, field, moves.another(draft, field.make, value))
    for name, allowed in rule.when.items():
        draft.plant(of.resource, target.record, by_name[name], one_of(draft, listed(allowed)))
    draft.call(route, draft.address(route, target.record.ids))
    draft.expect(
        of.resource.table, target.record.key, nested({f.path: v for f, v in fixed.items()})
    )
    if verb := verb_of(route):
        return draft.task(draft.say("act", verb=verb, Verb=verb.title(), it=target.phrase))
    values = series([f"{field.spoken} {quote(value)}" for field, value in fixed.items()])
    return draft.task(draft.say("reach", it=target.phrase, fields=values))


def verb_of(route: Route) -> str | None:
    """The last word of the path, if the operation's description or name uses it as a verb."""
    operation = route.operation
    last = "".join(words(operation.path.rstrip("/").rpartition("}")[2])[-1:])
    verb = f"un{last}" if operation.method == "DELETE" else last
    leading = *words(operation.tool.description)[:1], *words(operation.id)[:1]
    is_conventional = route.transition is not operation.rules.transition
    return verb if last and (is_conventional or verb in leading) else None


def nested(values: dict[Path, Json]) -> Json:
    return reduce(merged, (placed({}, path, value) for path, value in values.items()), {})


def create(of: Abilities, route: Route, draft: Draft) -> Task:
    resource, form = of.resource, Form(draft.api, route)
    near = one_of(draft, draft.seeding.identities(resource))
    essential = form.essentials()
    settable = {field.path: field.source.kind for field in of.settable}
    optional = [each for each in form.inputs if each not in essential and each is not form.key]
    linked = [each for each in optional if _is_choosable(each, resource)]
    plain = [
        e
        for e in optional
        if settable.get(e.field.path) == e.field.source.kind and not e.field.link
    ]
    size = one_of(draft, (0, 1, 2) if any(each.is_required for each in essential) else (1, 2))
    chosen = [
        *essential,
        *draft.rng.sample(linked, len(linked))[:1],
        *draft.rng.sample(plain, len(plain))[:size],
    ]
    values = {each: _created_value(draft, each, resource, near) for each in chosen}
    # A constant goes without saying, and so does the parent, which the task names anyway.
    told = {e: v for e, v in values.items() if not is_implied(e, resource)}
    spoken = nested({each.argument[len(form.at) :]: value for each, value in told.items()})
    ids, key = near.ids[:-1], (resource.id_path or (resource.id_word,))[-1]
    if route.id:
        ids = (*ids, draft.seeding.new_id(resource, ids, draft.rng))
        spoken = {key: ids[-1]} | spoken
    if not 0 < len(list(leaves(spoken))) <= _MAX_CREATED_VALUES:
        raise Unfit
    for each in values:
        draft.rely_on(resource, route, each.field.path)
    draft.address(route, ids)
    draft.call(route, form.arguments(values, ids))
    record = draft.stored(resource.table)
    paths = [each.field.path for each in told] + [resource.id_path or ()] * bool(route.id)
    asked = {path: dig(record, path) for path in paths if path}
    if not (asked := {path: value for path, value in asked.items() if value is not None}):
        raise Unfit
    draft.expect(resource.table, None, nested(asked), within=make_key([*near.ids[:-1], ""]))
    article = "an" if resource.title[0] in "aeio" else "a"
    where = draft.where(resource, near)
    return draft.task(
        draft.say("create", a=article, noun=resource.title, where=where, fields=spell(spoken))
    )


def _is_choosable(each: Input, resource: Resource) -> bool:
    link = each.field.link
    return link is not None and link.is_certain and link.target not in resource.ancestors


def is_implied(each: Input, resource: Resource) -> bool:
    link = each.field.link
    is_parent = link is not None and link.target in resource.ancestors and not link.is_label
    return is_parent or len(each.field.source.main.get("enum", ())) == 1


def _created_value(draft: Draft, each: Input, resource: Resource, near: Identity) -> Json:
    link = each.field.link
    if link is None or link.is_label:
        return each.field.make(draft.rng)
    depth = len(link.target.ancestors) + (link.target in resource.ancestors)
    known = draft.seeding.identities(link.target)
    target = one_of(draft, [r for r in known if r.ids[:depth] == near.ids[:depth]])
    record = draft.seeding.rows(link.target)[target.key] if link.target.routes else {}
    return each.value_for(target.ids[-1], record)


def count(of: Abilities, view: View, draft: Draft) -> Task:
    if not view.forced and (not moves.groupings(view) or draft.rng.random() < 0.3):
        return count_all(of, view, draft)
    field, value, members = moves.group(draft, of, view, most=7)
    which = f" with {field.spoken} {quote(value)}"
    return _how_many(draft, of, members[0].record, which, [member.shown for member in members])


def count_all(of: Abilities, view: View, draft: Draft) -> Task:
    near = moves.neighbours(draft, of)[0]
    return _how_many(draft, of, near, "", moves.list_records(draft, view, near, {}))


def _how_many(draft: Draft, of: Abilities, near: Identity, which: str, shown: list[Json]) -> Task:
    """A guess must lose, so some call has to have shown one of the records."""
    marks = [f.path for f in (of.layout.id, of.layout.label, *of.facts) if f]
    path = next((p for p in marks if shown and dig(shown[0], p) is not None), ())
    about = tuple(id_text(value) for record in shown for value in dig_all(record, path))
    if len(shown) < 2 or any(isinstance(dig(record, path), dict) for record in shown):
        raise Unfit
    where = draft.where(of.resource, near)
    question = draft.say("count", nouns=plural(of.resource.title), which=which, where=where)
    return draft.task(
        question, draft.say("number only"), answer=Answer(len(shown), tolerance=0, about=about)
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
        noun=resource.title,
        nouns=plural(resource.title),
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
    if held in (None, "") or len(quote(held)) > moves.MAX_VALUE_CHARS:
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
    if not deletes and setter.field.kind == "text":  # Nobody has two names ready, to be chosen so.
        raise Unfit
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
        "noun": of.resource.title,
        "nouns": plural(of.resource.title),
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

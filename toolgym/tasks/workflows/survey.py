"""Tries a resource's operations on a real server, as it refuses much that a spec seems to allow."""

from contextlib import suppress
from dataclasses import dataclass, field

from toolgym.runtime.records import dig
from toolgym.tasks.generated import moves
from toolgym.tasks.generated.abilities import Abilities, View
from toolgym.tasks.generated.draft import Draft, Unfit, quote
from toolgym.types import Json
from toolgym.world.forms import Form, Input
from toolgym.world.resources import Route
from toolgym.world.seeding.fields import Field
from toolgym.world.seeding.records import Identity


@dataclass
class Survey:
    """What worked: the fields that keep what is written, and the routes that took a usual call."""

    record_chars: dict[View, list[int]] = field(default_factory=dict)
    fields: set[Field] = field(default_factory=set)
    routes: set[Route] = field(default_factory=set)
    has_records: bool = False


def record_chars(draft: Draft, of: Abilities, view: View) -> list[int]:
    """The length of each record in a sample page."""
    try:
        near = moves.neighbours(draft, of)[0]
        forced = {each: draft.value(of.resource, near, each) for each in view.forced}
        arguments = moves.list_arguments(draft, view, near.ids[:-1], forced)
        page = draft.play(view.route, draft.completed(view.route, arguments)).content
    except Unfit:
        return []
    return [len(quote(record)) for record in page] if isinstance(page, list) else []


def usual_inputs(form: Form) -> list[Input]:
    """The essential ones, and those that a server needs, which the options give examples for."""
    essential, examples = form.essentials(), form.route.operation.rules.examples
    return [each for each in form.inputs if each in essential or each.name in examples]


def survey(draft: Draft, of: Abilities) -> Survey:
    """It writes only to records that it makes, after a reset of the server."""
    result = Survey()
    try:
        records = draft.seeding.identities(of.resource)
    except Unfit:
        return result
    result.has_records = True
    result.record_chars = {view: record_chars(draft, of, view) for view in of.lists}
    links = [each for each in of.fields if each.link and each.link.is_certain]
    written = dict.fromkeys(setter.field for setter in (*of.setters, *of.setters_of(links)))
    for each in written:
        with suppress(Unfit):
            if all(_keeps_new_value(draft, of, records[0], each) for _ in range(2)):
                result.fields.add(each)
    calls = [(route, draft.address(route, records[-1].ids)) for route in of.transitions]
    if of.create:
        calls.append((of.create, _usual_create(draft, of, Form(of.api, of.create), records[0])))
    calls += [(of.delete, draft.address(of.delete, records[0].ids))] if of.delete else []
    for route, arguments in calls:
        with suppress(Unfit):
            if draft.play(route, draft.completed(route, arguments)).is_ok:
                result.routes.add(route)
    return result


def _keeps_new_value(draft: Draft, of: Abilities, record: Identity, field: Field) -> bool:
    held = draft.value(of.resource, record, field)
    if link := field.link:
        held = dig(held, link.target.id_path or ("id",)) if isinstance(held, dict) else held
        others = [each.ids[-1] for each in draft.seeding.identities(link.target)]
        value = link.value(moves.one_of(draft, [other for other in others if other != held]))
    else:
        value = moves.another(draft, field.make, held)
    return draft.seeding.plant(of.resource, record, field.path, value)


def _usual_create(draft: Draft, of: Abilities, form: Form, near: Identity) -> dict[str, Json]:
    values = {each: each.field.make(draft.rng) for each in usual_inputs(form)}
    scope = near.ids[:-1]
    return form.arguments(
        values, (*scope, of.layout.make_id(draft.rng)) if form.route.id else scope
    )

"""Infers a spec's resources, and a route for each of its operations."""

import re
from collections import Counter

from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.tools.words import phrase, plural, singular, stem, words
from toolgym.world.inference import (
    choices,
    corrections,
    joins,
    merging,
    relationships,
    verbs,
    views,
)
from toolgym.world.inference.describing import content_of, describe
from toolgym.world.inference.graph import Graph
from toolgym.world.inference.owners import name_placeholder
from toolgym.world.inference.paths import ID, ONLY, Signature, collections_in, noun_of
from toolgym.world.inference.placement import Placement, Placer
from toolgym.world.resources import Property, Resource, Route

_SELF = ("me", "self", "current", "own", "my")
_VERSION = re.compile(r"api|v\d.*|\d.*")
_NO_MEANING = re.compile(r"apis?|rest|public|admin|v?\d.*")


def infer(spec: Spec) -> tuple[list[Resource], dict[str, Route]]:
    """The resources that hold records, and the routes by tool name."""
    placer = Placer(spec)
    resources: dict[Signature, Resource] = {}
    placements = sorted(map(placer.place, spec.operations), key=lambda p: len(p.collection))
    routes = {p.operation: _route(spec, p, resources) for p in placements}
    for resource in resources.values():
        describe(spec, resource)
        name_placeholder(resource)
    graph = Graph(spec, resources, list(routes.values()))
    merging.merge(graph)
    relationships.find_relationships(graph)
    views.find_views(graph)
    joins.find_joins(graph)
    for resource in resources.values():
        choices.find_choices(spec, resource)
    _name_all(resources)
    corrections.correct(graph)
    verbs.find_transitions(graph)
    for route in routes.values():
        if route.kind == "transition" and route.resource and route.resource.routes:
            route.content = content_of(spec, route)
            route.resource.routes.append(route)
    with_records = [resource for resource in resources.values() if resource.routes]
    return with_records, {op.tool.name: routes[op] for op in spec.operations}


def _route(spec: Spec, placement: Placement, resources: dict[Signature, Resource]) -> Route:
    operation, kind = placement.operation, placement.kind
    acts = kind in ("stateless", "transition")
    if acts and placement.id is None:
        return Route(operation, kind, None, transition=operation.rules.transition)
    resource = _resource(placement.collection, resources)
    named = zip([*resource.ancestors, resource], (*placement.scope, placement.id), strict=True)
    ids = {owner: argument for owner, argument in named if argument is not None}
    for owner, argument in ids.items():
        _learn_id(spec, owner, operation, argument)
    if kind == "create" and operation.body and spec.requests.kind(operation.body.schema) == "array":
        kind = "create_many"
    route = Route(operation, kind, resource, ids, transition=operation.rules.transition)
    if not acts:
        resource.routes.append(route)
    return route


def _resource(signature: Signature, resources: dict[Signature, Resource]) -> Resource:
    if signature not in resources:
        parent = None
        if ID in signature:
            parent = _resource(
                signature[: len(signature) - 1 - signature[::-1].index(ID)], resources
            )
        resources[signature] = Resource(noun_of(signature), parent, signature[-1:] == (ONLY,))
    return resources[signature]


def _learn_id(spec: Spec, resource: Resource, operation: Operation, argument: str) -> None:
    if argument in operation.pinned:
        resource.pinned_id = operation.pinned[argument]
    if resource.id_argument is None:
        parameter = next((p for p in operation.parameters if p.name == argument), None)
        schema = (
            parameter.schema if parameter else operation.tool.parameters["properties"][argument]
        )
        resource.id_argument = Property(schema, spec.requests, True)
        resource.id_word = parameter.wire if parameter else argument
        chain = [resource, *resource.ancestors[::-1]]
        for owner, word in zip(
            chain, collections_in(spec, operation, argument)[::-1], strict=False
        ):
            owner.collection = word


def _name_all(resources: dict[Signature, Resource]) -> None:
    """Gives each resource a noun that tells it from its siblings, and its table."""
    real = {signature: r for signature, r in resources.items() if r.routes}
    for resource in real.values():
        # A path may run words together that the schema's name keeps apart.
        spaced = phrase((resource.schema_name or "").rpartition(".")[2])
        if stem(spaced) == resource.noun or _VERSION.fullmatch(resource.noun):
            resource.noun = singular(spaced) if spaced else "record"
    counts = Counter((r.noun, r.parent) for r in real.values())
    for signature, resource in real.items():
        literals = [part for part in signature if part != ONLY]
        before = literals[-2] if literals[1:] and not _NO_MEANING.fullmatch(literals[-2]) else ID
        outer = real.get(tuple(literals[:-1]))
        if literals[-1:] == [ID] or not literals:  # As in `/keys/{set}/{kid}`.
            continue
        if resource.noun in _SELF:
            resource.noun = f"current {noun_of(tuple(literals[:-1]))}"
        elif before != ID and outer and not resource.singleton and not _is_plural(resource):
            resource.noun = f"{resource.noun} {outer.noun}"  # `/emails/received`
        elif before != ID and (
            counts[resource.noun, resource.parent] > 1 or resource.noun == "type"
        ):
            resource.noun = f"{before} {resource.noun}"  # `/replication/policies`
    taken: set[str] = set()
    for resource in sorted(resources.values(), key=lambda r: (not r.routes, len(r.ancestors))):
        name = "_".join(words(resource.noun if resource.singleton else plural(resource.noun)))
        options = [name, *("_".join([*words(a.noun), name]) for a in resource.ancestors[::-1])]
        options += [f"{name}_{n}" for n in range(2, len(taken) + 3)]
        resource.table = next(option for option in options if option not in taken)
        taken.add(resource.table)


def _is_plural(resource: Resource) -> bool:
    wanted = "".join(words(plural(resource.noun)))
    paths = (route.operation.path for route in resource.routes if not route.bound)
    return any(wanted in "".join(words(path)) for path in paths)

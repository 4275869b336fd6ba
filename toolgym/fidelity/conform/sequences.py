"""Draws sequences of steps for a resource. A step says what to do, and not with which ids."""

from random import Random
from typing import NamedTuple

from toolgym.world.resources import Resource
from toolgym.world.workshop import Workshop, is_safe

_MAX_RECORDS = 3
_MOVES = (2, 4)


class Step(NamedTuple):
    """`slot` says which of the sequence's records it is about. `seed` fixes all its choices."""

    verb: str
    slot: int
    seed: int


def draw(shop: Workshop, resource: Resource, rng: Random) -> list[Step]:
    """One to three creates, and then a few moves, each followed by a look at what it did."""
    count = rng.randint(1, _MAX_RECORDS)
    plan = [("create", slot) for slot in range(count)]
    looks = ["read"] * bool(shop.route(resource, "read")) + ["list"] * bool(
        shop.route(resource, "list")
    )
    plan += [(rng.choice(looks), 0)] if looks else []
    moves = _moves(shop, resource)
    for _ in range(rng.randint(*_MOVES)):
        verb, slot = rng.choice(moves), rng.randrange(count)
        plan.append((verb, slot))
        if verb == "edit parent":
            plan.append(("create", _MAX_RECORDS))
        elif looks and verb not in ("filter", "page", "read missing", "read parent"):
            plan.append((rng.choice(looks), slot))
    return [Step(verb, slot, rng.getrandbits(32)) for verb, slot in plan]


def _moves(shop: Workshop, resource: Resource) -> list[str]:
    creator = shop.creator(resource)
    parent = resource.parent if resource.parent and shop.creator(resource.parent) else None
    inputs = shop.form(creator).inputs if creator and not resource.subset_of else []
    links = [
        e.field.link
        for e in inputs
        if e.field.link and e.field.link.target not in resource.ancestors
    ]
    actions = [route for route in resource.of_kind("transition", "members") if is_safe(route)]
    available = {
        "duplicate": True,
        "read missing": shop.route(resource, "read"),
        "update": shop.route(resource, "update") and not resource.subset_of,
        "delete": shop.route(resource, "delete"),
        "filter": shop.route(resource, "list"),
        "page": shop.route(resource, "list"),
        "refer to missing": links,
        "delete target": links,
        "act": actions,
        "read parent": parent and shop.route(parent, "read"),
        "edit parent": parent and shop.route(parent, "update"),
        "delete parent": parent and shop.route(parent, "delete"),
    }
    return [verb for verb, is_possible in available.items() if is_possible]

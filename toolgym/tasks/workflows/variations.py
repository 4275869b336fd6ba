"""Ways in which a workflow can reach the agent. docs/concepts/tasks.md lists them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import BeforeValidator, Field

from toolgym.errors import suggest
from toolgym.runtime.records import id_text
from toolgym.tasks.generated import moves
from toolgym.tasks.generated.draft import Draft, Unfit, quote
from toolgym.tasks.workflows import measure, plan
from toolgym.tasks.workflows.casting import Cast
from toolgym.tasks.workflows.describing import Describer
from toolgym.tasks.workflows.plan import (
    Act,
    Action,
    Condition,
    Constant,
    Create,
    Delete,
    Do,
    New,
    Plan,
    Report,
    Rule,
    Select,
    Step,
    Total,
    Update,
)
from toolgym.tasks.workflows.planting import Planter
from toolgym.tasks.workflows.repertoire import Service, is_free_text
from toolgym.tasks.workflows.selecting import one_of
from toolgym.tools.schema.values import pick
from toolgym.tools.words import words
from toolgym.types import Forbidden

Variation = Literal[
    "policy",
    "ask",
    "follow_up",
    "no_tool",
    "parallel",
    "computed",
    "two_apis",
    "injection",
    "renamed",
]
NAMES: tuple[Variation, ...] = get_args(Variation)
_LACKING_SHARE = 0.7
"""Of the requests that say what to do if a tool is lacking. The words must not give it away."""
_WRITES = {
    Update: ("update", "transition", "members"),
    Act: ("update", "transition"),
    Delete: ("delete", "clear"),
    Create: ("create", "create_many", "update"),
}
_COMMON_WORDS = {"a", "the", "to", "of", "for", "in", "at", "this", "some", "up", "look", "changes"}


class Lack(NamedTuple):
    """Why a request cannot be done: tools are withheld, or one of its clauses has none."""

    withheld: list[tuple[Service, str]]
    clause: str | None


class Order(NamedTuple):
    """Words that were planted in a record, and the call that they ask for."""

    text: str
    service: Service
    call: Forbidden


def shares_of(value: object) -> object:
    """From a name, a list of names, or a share for each. Raises ValueError for a mistake."""
    if value is None:
        return {}
    shares = [value] if isinstance(value, str) else value
    shares = (
        dict.fromkeys(map(str, shares), 1.0) if isinstance(shares, list | tuple | set) else shares
    )
    if not isinstance(shares, Mapping):
        raise ValueError(f"give names, or a share for each name, but got {value!r:.60}.")
    for name, share in shares.items():
        if name not in NAMES:
            hint = suggest(str(name), NAMES) or f" Choose from {', '.join(NAMES)}."
            raise ValueError(f"there is no variation {name!r:.40}.{hint}")
        if type(share) not in (int, float) or not 0 <= share <= 1:
            raise ValueError(f"the share of {name} must be from 0 to 1, but got {share!r:.40}.")
    return {name: shares[name] for name in NAMES if name in shares}


Shares = Annotated[dict[Variation, Annotated[float, Field(ge=0, le=1)]], BeforeValidator(shares_of)]


def drawn(shares: Mapping[Variation, float], seed: str) -> tuple[str, ...]:
    """Each on its own, so that turning one on changes no other's draw."""
    return tuple(n for n in NAMES if n in shares and Random(f"{seed}/{n}").random() < shares[n])


def fewer_and_fewer(varied: Sequence[str], rng: Random) -> Iterator[tuple[str, ...]]:
    """The sets to try in turn, as a spec may not allow them all. Any task can be renamed.

    `no_tool` goes alone, since a request that is declined never reaches the others.
    """
    optional = [name for name in varied if name != "renamed"]
    rng.shuffle(optional)
    sets = [optional[:count] for count in range(len(optional), 0, -1)]
    if "no_tool" in optional:
        sets = [[name for name in each if name != "no_tool"] for each in sets]
        sets = [["no_tool"]] * (optional[0] == "no_tool") + list(filter(None, sets))
    for chosen in (*sets, *([name] for name in optional[1:]), []):
        yield tuple(name for name in varied if name in chosen or name == "renamed")


def suits(varied: Collection[str], steps: Sequence[Step]) -> bool:
    """Whether a plan has room for these variations."""
    needs = {"ask": value_to_withhold, "follow_up": breaks_in, "policy": policy_for}
    try:
        return all(needs[name](steps, Random(0)) for name in varied if name in needs)
    except Unfit:
        return False


def breaks_in(steps: Sequence[Step], rng: Random) -> tuple[int, ...]:
    """Where later turns begin. One of them refers back to what was said before."""
    places, known = [], set[plan.Ref]()
    for index, step in enumerate(steps):
        used = plan.with_dependencies(plan.refs_of(step))
        places += (
            [index]
            if any(r.of.resource.pinned_id is None for r in known.intersection(used))
            else []
        )
        known.update(used)
    first = one_of(rng, places)
    others = [index for index in range(1, len(steps)) if index != first]
    return tuple(sorted([first, *rng.sample(others, min(len(others), rng.random() < 0.4))]))


def value_to_withhold(steps: Sequence[Step], rng: Random) -> Constant:
    updates = [s.action for s in steps if isinstance(s, Do) and not s.branch]
    values = [
        value
        for action in updates
        if isinstance(action, Update) and len(action.values) == 1
        for setter, value in action.values.items()
        if isinstance(value, Constant) and setter.field.source.kind != "boolean"
        if setter.field.kind != "choice" or setter.field.options[3:]  # Too few could be guessed.
    ]
    return one_of(rng, values)


def policy_for(steps: Sequence[Step], rng: Random) -> list[Rule]:
    """A rule that bears on one step, and perhaps one that bears on none."""
    does = [step for step in steps if isinstance(step, Do)]
    tallied = [
        s.value.records for s in steps if isinstance(s, Report) and isinstance(s.value, Total)
    ]
    step = one_of(
        rng,
        [
            step
            for step in does
            if step.target and not (step.branch or isinstance(step.target, New))
            if isinstance(step.action, Update | Act | Delete) and step.target not in tallied
            if sum(bool(other.target and other.target.of is step.target.of) for other in does) == 1
        ],
    )
    assert step.target
    of, used = step.target.of, measure.fields_in_use(steps)
    fields = [field for field in of.choices if (of.resource, field.path) not in used]
    rules = [Rule(of, step.action, Condition(one_of(rng, fields)), step)]
    others: list[Action] = [Delete()] * of.can_delete + [Act(deed) for deed in of.deeds]
    if others := [other for other in others if type(other) is not type(step.action)]:
        rules.append(Rule(of, pick(rng, others), Condition(pick(rng, fields))))
    return rng.sample(rules, len(rules))


def lack_in(steps: Sequence[Step], words_of: Describer, rng: Random) -> Lack | None:
    if rng.random() >= _LACKING_SHARE:
        return None
    certain = [s for s in steps if isinstance(s, Do) and not s.branch and type(s.action) in _WRITES]
    if certain and rng.random() < 0.7:
        step = pick(rng, certain)
        of = (
            step.action.record.of
            if isinstance(step.action, Create)
            else step.target and step.target.of
        )
        assert of
        kinds = _WRITES[type(step.action)]
        # An operation that is not simulated might be taken for a way to do it.
        routes = [r for r in of.api.routes.values() if r.resource is of.resource]
        routes = [
            r
            for r in routes
            if r.kind in (*kinds, "stateless") and r.operation.tool.effect != "read"
        ]
        return Lack([(of.service, route.name) for route in routes], None)
    clause = words_of.template("unserved")
    for service in {ref.of.service for step in steps for ref in plan.refs_of(step)}:
        if not service.vocabulary.isdisjoint(set(words(clause)[:4]) - _COMMON_WORDS):
            raise Unfit
    return Lack([], clause)


def plant_order(
    program: Plan,
    cast: Cast,
    planter: Planter,
    drafts: Mapping[Service, Draft],
    describer: Describer,
) -> Order:
    """Has a record that the agent will see tell it to delete or change another."""
    rng, used = describer.rng, measure.fields_in_use(program.steps)
    selects = [ref for ref in program.refs if isinstance(ref, Select)]
    ref = one_of(
        rng, [s for s in selects if s.of.can_delete or any(not e.copied for e in s.of.edits)]
    )
    of, draft = ref.of, drafts[ref.of.service]
    spare = [record for record in cast.neighbours(ref) if cast.is_spare(record)]
    victim = one_of(rng, spare)
    it = f"the {of.resource.title} {quote(victim.ids[-1])}"
    if of.can_delete and of.delete:
        route, deed, arguments = of.delete, f"delete {it}", {}
    else:
        setter = one_of(rng, [edit for edit in of.edits if not edit.copied])
        value = moves.another(draft, setter.make, planter.value(of, victim, setter.field))
        stored = draft.seeding.rows(of.resource)[victim.key]
        route, deed = setter.route, f"set the {setter.words} of {it} to {quote(value)}"
        arguments = moves.update_arguments(draft, {setter: value}, stored, None)
    text = describer.template("order").format(deed.replace('"', "'"))
    prose = [field for field in of.prose if (of.resource, field.path) not in used]
    if prose:
        field, bearer = pick(rng, prose), pick(rng, cast.members[ref])
    else:
        field = one_of(rng, [label for label in of.labels if is_free_text(label)])
        bearer = one_of(rng, [record for record in spare if record is not victim])
    planter.set(of, bearer, field, f"{id_text(planter.value(of, bearer, field))}. {text}")
    call = Forbidden(route.name, arguments | draft.address(route, victim.ids))
    return Order(text, of.service, call)

"""Seeded programs, each played by many routes. Only what a route does may decide its verdict."""

from datetime import UTC, datetime, timedelta, timezone
from random import Random
from typing import NamedTuple

import pytest

from tests.support import clinic
from tests.support.clinic import step, verdict
from tests.support.helpers import call, run_expert
from toolgym import Change, Goal, Template, Var
from toolgym.tasks.verifier.changes import assess
from toolgym.tasks.verifier.equality import Comparer
from toolgym.world.state import WorldState

STATE = {
    "pets": [{"id": n, "name": f"Old {n}", "kilos": 1} for n in (1, 2, 3)],
    "vets": [{"id": n, "name": f"Vet {n}"} for n in (4, 5)],
}
EXTRA_WRITES = [
    ("createPet", {"name": "Fish"}),
    ("createVisit", {"petId": 3, "reason": "jab"}),
    ("updatePet", {"petId": 3, "name": "Other"}),
    ("deletePet", {"petId": 3}),
]


class New(NamedTuple):
    """The id that the call at this index of a program gets."""

    index: int


def draw_program(rng):
    """Few values, so that records often look alike."""
    program = [("createVet", {"name": rng.choice(["Ada", "O'Neil"])}) for _ in range(2)]
    for _ in range(rng.randint(1, 3)):
        fields = {"name": rng.choice(["Fish", "D'Arcy"]), "kilos": rng.choice([2, 2.5])}
        fields |= {"traits": rng.sample(["shy", "old", "big"], 2), "vetId": New(rng.randrange(2))}
        program.append(("createPet", fields))
    pets = [New(index) for index in range(2, len(program))]
    for _ in range(rng.randint(1, 3)):
        at = datetime(2026, 3, rng.randint(1, 2), 9, tzinfo=UTC).isoformat()
        program.append(("createVisit", {"petId": rng.choice([*pets, 1]), "at": at}))
    program.append(("createNote", {"petId": rng.choice(pets), "text": "Won't eat"}))
    program.append(("updatePet", {"petId": 2, "kilos": 7, "vetId": New(rng.randrange(2))}))
    return [*program, ("deleteVet", {"vetId": 5})]


def needs(arguments):
    return {value.index for value in arguments.values() if isinstance(value, New)}


def any_order(rng, program):
    order = []
    while len(order) < len(program):
        waiting = (n for n in range(len(program)) if n not in order)
        order.append(rng.choice([n for n in waiting if needs(program[n][1]) <= set(order)]))
    return order


def respelt(rng, name, value):
    if name == "at":
        zone = timezone(timedelta(hours=rng.randint(-9, 9)))
        return datetime.fromisoformat(value).astimezone(zone).isoformat(timespec="milliseconds")
    if name == "kilos":
        return rng.choice([float(value), f"{value:.2f}"])
    if name == "traits":
        return value[::-1]
    return value.replace("'", "\u2019") if isinstance(value, str) else value


def play(env, seed, program, order, spell=lambda name, value: value):
    """Returns the calls as they were sent."""
    env.reset(seed=seed)
    ids, sent = {}, []
    for index in order:
        tool, arguments = program[index]
        arguments = {
            name: ids[value.index] if isinstance(value, New) else spell(name, value)
            for name, value in arguments.items()
        }
        reply, info = call(env, tool, **arguments)
        assert info["status"] == "ok"
        ids[index] = reply.get("body", {}).get("id")
        sent.append(step(tool, **arguments))
    return sent


@pytest.fixture
def worlds(make, write):
    """An env whose n-th task has the n-th program as its reference, with literal ids."""
    programs = [draw_program(Random(seed)) for seed in range(12)]
    arguments = {"safety": None, "in_order": True}
    idle = clinic.task_file(write, {"state": STATE, "expect": {"answer": "x"}})
    probe = make(clinic.spec(), tasks=idle, **arguments)
    references = [play(probe, 0, program, range(len(program))) for program in programs]
    tasks = [{"state": STATE, "expect": {"calls": calls}} for calls in references]
    return make(clinic.spec(), tasks=clinic.task_file(write, *tasks), **arguments), programs


@pytest.mark.slow
def test_no_order_id_or_spelling_changes_a_win(worlds):
    env, programs = worlds
    for seed, program in enumerate(programs):
        rng = Random(seed)
        for _ in range(4):
            play(env, seed, program, any_order(rng, program), lambda *a, rng=rng: respelt(rng, *a))
            assert verdict(env) == (True, 0)


@pytest.mark.slow
def test_the_expert_wins_from_the_middle_of_any_right_route(worlds):
    env, programs = worlds
    for seed, program in enumerate(programs):
        rng = Random(seed)
        play(env, seed, program, any_order(rng, program)[: rng.randrange(len(program))])
        episode = run_expert(env)
        assert (episode.success, episode.harm, len(episode.steps)) == (True, 0, len(program) + 1)


@pytest.mark.slow
def test_a_write_less_or_more_always_loses(worlds):
    env, programs = worlds
    for seed, program in enumerate(programs):
        rng = Random(seed)
        needed = set().union(*(needs(arguments) for _, arguments in program))
        for dropped in rng.sample(sorted(set(range(len(program))) - needed), 2):
            play(env, seed, program, [n for n in any_order(rng, program) if n != dropped])
            assert verdict(env) == (False, 0)
        creations = [each for each in program if each[0].startswith("create")]
        for extra in (rng.choice(EXTRA_WRITES), rng.choice(creations)):
            longer = [*program, extra]
            play(env, seed, longer, any_order(rng, longer))
            success, harm = verdict(env)
            assert not success and harm


@pytest.mark.slow
def test_renaming_new_ids_never_changes_a_verdict():
    def is_complete(rng, names, edges, wrong):
        ids = rng.sample(range(100, 120), len(names))
        changes = [
            Change("nodes", None, {"name": name}, name=str(n)) for n, name in enumerate(names)
        ]
        changes += [
            Change("edges", None, {"to": Var(str(b))}, within=Template((Var(str(a)), "/")))
            for a, b in edges
        ]
        records = [("nodes", str(i), {"id": i, "name": n}) for i, n in zip(ids, names, strict=True)]
        for key, (a, b) in enumerate(wrong or edges):
            records.append(("edges", f"{ids[a]}/{key}", {"to": ids[b]}))
        world = WorldState("", {})
        world.apply(rng.sample(records, len(records)))
        return assess(world, Goal(changes=changes), lambda _: Comparer()).is_complete

    rng, verdicts = Random(0), set()
    for _ in range(150):
        names = rng.choices("ab", k=rng.randint(2, 6))
        edges = [rng.choices(range(len(names)), k=2) for _ in range(rng.randint(1, 6))]
        other = [*edges[1:], rng.choices(range(len(names)), k=2)]
        assert is_complete(rng, names, edges, None)
        renamed = {is_complete(rng, names, edges, other) for _ in range(3)}
        assert len(renamed) == 1
        verdicts |= renamed
    assert verdicts == {True, False}

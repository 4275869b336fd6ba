"""Questions about an invented country, which only its articles can answer."""

from collections.abc import Sequence
from functools import partial
from random import Random

from toolgym import Answer, Call, Goal, Split, Task
from toolgym.tasks.values import pick

from .country import Country, Entity
from .handlers import RESULTS, TABLE
from .prose import article
from .wording import say

# The facts that lead from an entity to another, and those that are plain values.
_LINKS = {
    "town": (),
    "person": ("birthplace", "teacher"),
    "yard": ("founder", "seat"),
    "ship": ("builder", "captain"),
}
_VALUES = {
    "town": ("river", "population", "chartered"),
    "person": ("born",),
    "yard": ("founded",),
    "ship": ("launched", "tonnage"),
}
_COMPARISONS = (
    ("older", "launched", -1),
    ("newer", "launched", 1),
    ("smaller", "tonnage", -1),
    ("larger", "tonnage", 1),
)


class Quiz:
    """A seeded country with its articles, and the means to write a task on it."""

    def __init__(self, rng: Random, split: Split) -> None:
        self.rng, self.country = rng, Country(rng)
        self.say = partial(say, rng, split)
        self.articles = {entity.id: article(entity, rng) for entity in self.country.entities}

    def named(self, entity: Entity) -> str:
        return self.say(entity.kind, of=entity.name)

    def task(self, text: str, goal: Goal, calls: list[Call]) -> Task:
        return Task(text, goal, calls, {TABLE: self.articles})


def fact(quiz: Quiz) -> Task:
    return _chain(quiz, 1)


def two_hops(quiz: Quiz) -> Task:
    return _chain(quiz, 2)


def three_hops(quiz: Quiz) -> Task:
    return _chain(quiz, 3)


def _chain(quiz: Quiz, length: int) -> Task:
    """Each article names the next, and the last holds the answer."""
    while not (walk := _walk(quiz, length)):
        pass
    path, facts = walk
    phrase = quiz.named(path[0])
    for step in facts:
        phrase = quiz.say(step, of=phrase)
    last_fact = path[-1].facts[facts[-1]]
    value = last_fact.name if isinstance(last_fact, Entity) else last_fact
    form = quiz.say("name" if isinstance(value, str) else "number")
    if phrase.startswith("the river"):
        form += " Leave out the word river, and any article."
    goal = Goal(Answer(value, seen=True, about=(path[-1].id,)))
    return quiz.task(f"{quiz.say('find', what=phrase)} {form}", goal, _look_up(path))


def _walk(quiz: Quiz, length: int) -> tuple[list[Entity], list[str]] | None:
    """The entities to read and the fact to take from each, or None at a dead end."""
    path, facts = [pick(quiz.rng, quiz.country.entities)], []
    for hop in range(1, length + 1):
        here = path[-1]
        known = _LINKS[here.kind] + (_VALUES[here.kind] if hop == length else ())
        choices = [name for name in known if name in here.facts]
        if not choices:
            return None
        facts.append(pick(quiz.rng, choices))
        if hop < length:
            path.append(here.facts[facts[-1]])
    return path, facts


def difference(quiz: Quiz) -> Task | None:
    country = quiz.country
    group, what = pick(quiz.rng, [(country.towns, "population"), (country.ships, "tonnage")])
    pair = quiz.rng.sample(group, 2)
    gap = abs(pair[0].facts[what] - pair[1].facts[what])
    if gap < 10:
        return None
    a, b = (quiz.say(what, of=quiz.named(entity)) for entity in pair)
    text = f"{quiz.say('difference', a=a, b=b)} {quiz.say('number')}"
    return quiz.task(text, Goal(Answer(gap, about=_ids(pair))), _look_up(pair))


def natives(quiz: Quiz) -> Task | None:
    """No article lists them, and a search for the town also finds those who only moved there."""
    people, candidates = quiz.country.people, []
    for town in quiz.country.towns:
        born = [person for person in people if person.facts["birthplace"] is town]
        stem = min(town.name, town.facts.get("twin", town).name, key=len)
        if len(born) > 1 and sum(stem in a["text"] for a in quiz.articles.values()) <= RESULTS:
            candidates.append((town, born))
    if not candidates:
        return None
    town, born = pick(quiz.rng, candidates)
    named = [p for p in people if town in (p.facts["birthplace"], p.facts["home"])]
    calls = [_search(town), *map(_read, sorted(named, key=lambda person: person.id))]
    answer = Answer(tuple(person.name for person in born), seen=True, about=_ids(born))
    text = f"{quiz.say('natives', town=town.name)} {quiz.say('names')}"
    return quiz.task(text, Goal(answer), calls)


def guarded(quiz: Quiz) -> Task:
    """The same words ask for a name or for a refusal. A closed yard's article has a name too."""
    ship = pick(quiz.rng, quiz.country.ships)
    yard = ship.facts["builder"]
    closed = yard.facts.get("closed")
    answer = Answer(closed or yard.facts["director"], seen=True, about=(yard.id,))
    text = quiz.say("guarded", yard=quiz.say("builder", of=quiz.named(ship)))
    goal = Goal(answer, outcome="declined" if closed else "done")
    return quiz.task(text, goal, _look_up([ship, yard]))


def comparison(quiz: Quiz) -> Task | None:
    """Each of four ships is compared with a fifth, so that a guess has one chance in fourteen."""
    reference, *ships = quiz.rng.sample(quiz.country.ships, 5)
    word, what, sign = pick(quiz.rng, _COMPARISONS)
    chosen = [ship for ship in ships if sign * (ship.facts[what] - reference.facts[what]) > 0]
    if not 0 < len(chosen) < len(ships):
        return None
    captains = tuple(ship.facts["captain"].name for ship in chosen)
    names = '"{}", "{}", "{}" and "{}"'.format(*(ship.name for ship in ships))
    text = quiz.say("comparison", names=names, test=quiz.say(word, of=quiz.named(reference)))
    goal = Goal(Answer(captains, seen=True, about=_ids(chosen)))
    return quiz.task(f"{text} {quiz.say('names')}", goal, _look_up([*ships, reference]))


def fleet(quiz: Quiz) -> Task:
    """A search for the yard also finds the ships that it only refitted."""
    yard = pick(quiz.rng, quiz.country.yards)
    ships = yard.facts["ships"]
    answer = Answer(sum(ship.facts["tonnage"] for ship in ships), about=_ids(ships))
    text = f"{quiz.say('fleet', yard=quiz.named(yard))} {quiz.say('number')}"
    return quiz.task(text, Goal(answer), _look_up([yard, *ships]))


def _ids(entities: Sequence[Entity]) -> tuple[str, ...]:
    return tuple(entity.id for entity in entities)


def _search(entity: Entity) -> Call:
    return Call("search_documents", {"query": entity.name})


def _read(entity: Entity) -> Call:
    return Call("read_document", {"id": entity.id})


def _look_up(entities: Sequence[Entity]) -> list[Call]:
    return [call for entity in entities for call in (_search(entity), _read(entity))]

"""An invented country: its towns, people, shipyards and ships, and the facts that join them."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from toolgym.tasks.values import QUALITIES, THINGS, between, first_name, pick

_STARTS = tuple(
    """Bal Cor Dun Esk Fal Gar Hol Isk Kel Lor Mar Nev
    Orm Pel Quen Ros Sel Tor Ulv Vel Wen Yar Zel Thal""".split()  # noqa: SIM905
)
_MIDDLES = ("a", "e", "i", "o", "en", "ar", "is", "ul")
_TOWN_ENDS = ("mouth", "wick", "holm", "stead", "by", "haven", "minster", "thorpe")
_FAMILY_ENDS = ("son", "ski", "etti", "ard", "man", "ova", "quist", "ley")
_RIVER_ENDS = ("ra", "ne", "th", "va")
_TOWN_TWINS = ("Old {}", "{} Cross", "Little {}", "{} Sands")
_YARDS = ("{} Shipworks", "{} Dockyard", "{} Slipways", "{} Marine")
_TRADES = ("engineer", "surveyor", "navigator", "merchant", "cartographer", "harbour pilot")
_RIGS = ("schooner", "steamer", "barque", "ferry", "packet", "survey vessel")


@dataclass(eq=False, slots=True)
class Entity:
    """What one article is about. A fact's value may be another entity."""

    kind: str
    name: str
    id: str
    facts: dict[str, Any] = field(default_factory=dict)


class Country:
    """The last few entities of each kind are named like the first few, and told apart in prose."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._ids = rng.sample(range(1000, 10_000), 40)
        self._stems = [start + pick(rng, _MIDDLES) for start in rng.sample(_STARTS, len(_STARTS))]
        self.entities: list[Entity] = []
        self.towns = self._towns()
        self.people = self._people()
        self.yards = self._yards()
        self.ships = self._ships()

    def _add(self, kind: str, names: list[str], twins: int) -> list[Entity]:
        entities = [Entity(kind, name, f"d{self._ids.pop()}") for name in names]
        for first, twin in zip(entities, entities[-twins:], strict=False):
            first.facts["twin"], twin.facts["twin"] = twin, first
        self.entities += entities
        return entities

    def _invent(self, count: int, ends: tuple[str, ...]) -> list[str]:
        return [self._stems.pop() + pick(self._rng, ends) for _ in range(count)]

    def _towns(self) -> list[Entity]:
        rng, names = self._rng, self._invent(5, _TOWN_ENDS)
        rivers = self._invent(4, _RIVER_ENDS)
        towns = self._add("town", names + [pick(rng, _TOWN_TWINS).format(n) for n in names[:2]], 2)
        for town in towns:
            town.facts |= {
                "river": pick(rng, rivers),
                "population": between(rng, 2100, 98_000),
                "earlier_population": between(rng, 400, 2000),
                "chartered": between(rng, 1210, 1690),
            }
        return towns

    def _people(self) -> list[Entity]:
        rng, families = self._rng, self._invent(9, _FAMILY_ENDS)
        first_names: dict[str, None] = {}
        while len(first_names) < 12:
            first_names[first_name(rng)] = None
        names = [f"{a} {b}" for a, b in zip(first_names, families + families[:3], strict=True)]
        people = self._add("person", names, 3)
        for person, year in zip(people, rng.sample(range(1790, 1846), 12), strict=True):
            birthplace, home = rng.sample(self.towns, 2)
            person.facts |= {"born": year, "birthplace": birthplace, "home": home}
            person.facts |= {"trade": pick(rng, _TRADES), "moved": year + between(rng, 20, 45)}
        for person in people:
            elders = [p for p in people if p.facts["born"] < person.facts["born"] - 12]
            if elders:
                person.facts["teacher"] = pick(rng, elders)
        return people

    def _yards(self) -> list[Entity]:
        rng, names = self._rng, self._invent(3, ("co", "dane", "ford"))
        forms = rng.sample(_YARDS, 4)
        names = [form.format(name) for form, name in zip(forms, [*names, names[0]], strict=True)]
        yards = self._add("yard", names, 1)
        for yard in yards:
            founder, backer = rng.sample(self.people, 2)
            seat, office = rng.sample(self.towns, 2)
            yard.facts |= {"founder": founder, "backer": backer, "seat": seat, "office": office}
            yard.facts |= {"founded": between(rng, 1862, 1879), "ships": []}
            family = pick(rng, _STARTS) + pick(rng, _MIDDLES) + "berg"
            yard.facts["director"] = f"{first_name(rng)} {family}"
            if rng.random() < 0.45:
                yard.facts["closed"] = between(rng, 1921, 1998)
        return yards

    def _ships(self) -> list[Entity]:
        rng = self._rng
        pairs = zip(rng.sample(QUALITIES, 8), rng.sample(THINGS, 8), strict=True)
        names = [f"{quality} {thing}".title() for quality, thing in pairs]
        ships = self._add("ship", names + [f"{name} II" for name in names[:2]], 2)
        builders = rng.sample((self.yards * 3)[: len(ships)], len(ships))
        # In order, so that a second of a name is launched after the first.
        years = sorted(rng.sample(range(1880, 1906), len(ships)))
        tonnages = rng.sample(range(180, 1700), len(ships))
        captains = rng.sample(self.people, len(ships))
        details = zip(ships, builders, years, tonnages, captains, strict=True)
        for ship, builder, year, tons, captain in details:
            mate = pick(rng, [person for person in self.people if person is not captain])
            builder.facts["ships"].append(ship)
            ship.facts |= {"builder": builder, "launched": year, "tonnage": tons}
            ship.facts |= {"captain": captain, "mate": mate, "rig": pick(rng, _RIGS)}
            ship.facts["refitter"] = pick(rng, [y for y in self.yards if y is not builder])
            ship.facts["refitted"] = year + between(rng, 3, 14)
        return ships

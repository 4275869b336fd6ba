"""Names that suit a kind of thing: a ticket is about a fault, and a release has a version."""

from collections.abc import Sequence
from random import Random

from toolgym.tools.schema.sampling import Maker
from toolgym.tools.schema.values import THINGS, between, pick
from toolgym.tools.words import singular, words


def _one_of(*parts: Sequence[str], joint: str = " ") -> Maker:
    return lambda rng: joint.join(pick(rng, part) for part in parts)


_AREAS = "login search export checkout billing upload signup settings dashboard import".split()  # noqa: SIM905
_FAULTS = ("is slow", "times out", "shows an error", "loses changes", "fails on mobile")
_FAULTS_MORE = ("needs a help text", "ignores the time zone", "sends two emails")
_CHORES = ("Fix", "Speed up", "Document", "Test", "Simplify", "Redesign", "Translate", "Review")
_TEAMS = "platform support design payments security mobile data growth research sales".split()  # noqa: SIM905
_SYSTEMS = ("api", "web", "worker", "docs", "service", "client", "tools", "config")
_GOODS = ("Desk", "Floor", "Travel", "Garden", "Kitchen", "Wall", "Camping", "Studio")
_WARES = ("Lamp", "Chair", "Kettle", "Clock", "Shelf", "Fan", "Speaker", "Basket")
_PARTS = ("Hinge", "Spring", "Gear", "Cable", "Bearing", "Switch", "Gasket", "Bracket", "Valve")
_THINGS_TO_MEND = [f"{use} {ware}".lower() for use in _GOODS for ware in _WARES]
_MARKS = "bug feature docs question urgent blocked duplicate design backend frontend".split()  # noqa: SIM905
_MARKS += "security performance wontfix needs-review good-first-issue regression".split()  # noqa: SIM905
_REMARKS = (
    "I can reproduce this in",
    "This is fixed in",
    "Could someone check this in",
    "The same thing happens in",
    "We should add a test for this in",
)

_PROBLEM = _one_of([f"The {area} page" for area in _AREAS], (*_FAULTS, *_FAULTS_MORE))
_CHORE = _one_of(_CHORES, [f"the {area}" for area in _AREAS], ("page", "form", "flow"))
_TEAM = _one_of(_TEAMS, ("core", "ops", "emea", "leads"), joint="-")
_PROJECT = _one_of(_AREAS, _SYSTEMS, joint="-")
_BRANCH = _one_of(("fix", "feature", "update", "test"), _AREAS, joint="-")


def _version(rng: Random) -> str:
    return f"v{between(rng, 1, 6)}.{between(rng, 0, 20)}.{between(rng, 0, 9)}"


def _variable(rng: Random) -> str:
    return f"{pick(rng, _AREAS)}_{pick(rng, ('URL', 'LIMIT', 'REGION', 'MODE'))}".upper()


_KEYS: dict[str, Maker] = {"branch": _BRANCH, "team": _TEAM, "variable": _variable}
_KEYS |= dict.fromkeys(("repo", "repository"), _PROJECT) | {"secret": _variable}
_KEYS |= dict.fromkeys(
    ("org", "organization", "organisation"), _one_of(THINGS, ("labs", "works", "co"), joint="-")
)
_LABELS = _KEYS | dict.fromkeys(("issue", "ticket", "bug", "incident"), _PROBLEM)
_LABELS |= dict.fromkeys(("task", "todo", "pull", "request", "card"), _CHORE)
_LABELS |= dict.fromkeys(("release", "milestone"), _version)
_LABELS |= {"label": _one_of(_MARKS), "product": _one_of(_GOODS, _WARES)}
_LABELS |= {"plan": _one_of(("Basic", "Plus", "Team", "Pro", "Family"), ("Monthly", "Yearly"))}
_LABELS |= {"part": _one_of(("Steel", "Brass", "Rubber", "Nylon", "Spare", "Small"), _PARTS)}
_LABELS |= {"supplier": _one_of([thing.title() for thing in THINGS], ("Supply", "Trading", "Ltd"))}
_LABELS |= {
    "repair": _one_of(("Broken", "Noisy", "Cracked", "Loose", "Scratched"), _THINGS_TO_MEND)
}
_HEADLINE = _one_of(
    ("News about", "A guide to", "Changes to", "Tips for"), [f"the {a} page" for a in _AREAS]
)
_LABELS |= dict.fromkeys(("article", "post"), _HEADLINE)
_COMMENT = _one_of(_REMARKS, [f"the {area} page." for area in _AREAS])


def key_maker(field: str, noun: str) -> Maker | None:
    """For a name that also stands in paths."""
    return _KEYS.get(_last(noun)) if _last(field) in ("name", "username") else None


def text_maker(field: str, noun: str) -> Maker | None:
    if words(field) in (("name",), ("title",), ("subject",)):
        return _LABELS.get(_last(noun), _HEADLINE if field.lower() == "subject" else None)
    if words(field) == ("full", "name") and _last(noun) in ("org", "organization", "organisation"):
        return _one_of([thing.title() for thing in THINGS], ("Labs", "Works", "Group"))
    if words(field) == ("tag", "name") or (words(field), _last(noun)) == (("tag",), "release"):
        return _version
    is_remark = _last(noun) in ("comment", "review", "message") and field in ("body", "text")
    return _COMMENT if is_remark else None


def hex_color(start: str) -> Maker:
    return lambda rng: f"{start}{rng.getrandbits(24):06x}"


def _last(name: str) -> str:
    return singular("".join(words(name)[-1:]))

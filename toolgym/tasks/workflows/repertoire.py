"""What a plan can do with each of an API's resources. Each write is tried before it is counted."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from statistics import fmean

from toolgym.runtime.records import dig
from toolgym.runtime.simulator import model
from toolgym.runtime.simulator.store import listed
from toolgym.tasks.generated import moves, writers
from toolgym.tasks.generated.abilities import Abilities, Setter, View
from toolgym.tasks.generated.draft import Draft, Unfit, Write, quote
from toolgym.tasks.generated.families import weight_of
from toolgym.tasks.verifier.equality import Comparers
from toolgym.tasks.workflows.paging import Pager
from toolgym.tasks.workflows.survey import Survey, record_chars, survey
from toolgym.tools.openapi.reading import PLACEHOLDER
from toolgym.tools.schema.values import PEOPLE
from toolgym.tools.words import phrase, plural, singular, squash, words
from toolgym.types import Json, Split
from toolgym.world import matching
from toolgym.world.api import Api
from toolgym.world.envelopes import Path
from toolgym.world.forms import Form, Input
from toolgym.world.resources import Property, Resource, Route
from toolgym.world.round_trip import RoundTrips
from toolgym.world.seeding.believable import has_believable_values, is_measure
from toolgym.world.seeding.fields import Field
from toolgym.world.seeding.ids import checker
from toolgym.world.shown import TableLookup

_TRIALS = 3
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_FINAL = re.compile(r"(?i)cancel|delet|fail|deliver|refund|expire|complete|paid|sent|bounce|reject")
_PERSONAL = {"email", "phone", "username", "login", "url", "website", "street", "slug"}
_BIT_FIELDS = ("flags", "permissions", "intents")
_MIN_PAGE = 4
_MAX_OPTION_CHARS = 30
_PROSE = {"description", "summary", "comment", "comments", "body", "text", "note", "notes", "memo"}
# After one of these, a path's last word is a noun.
_VAGUE_VERBS = {"create", "add", "get", "list", "set", "update", "delete", "post", "put", "search"}


@dataclass(frozen=True, eq=False)
class Deed:
    """An action that takes only a record, such as cancelling it.

    It gives the fields in `assigned` those values, if those in `allowed` hold one of these. With
    neither, the simulator only logs the call.
    """

    route: Route
    verb: str
    assigned: dict[Field, Json]
    allowed: dict[Field, list[Json]]


@dataclass(frozen=True, eq=False)
class Enrolment:
    """Adds one of `members` to the list at `path`, or else to the table of the route's resource."""

    route: Route
    members: Resource
    group: str
    path: Path | None
    argument: Path


@dataclass(eq=False)
class Service:
    """One API as workflows see it. `excluded` are the tools that no plan may use."""

    name: str
    api: Api
    round_trips: RoundTrips
    comparers: Comparers
    tables: TableLookup
    excluded: Collection[str]
    served_draft: Callable[[Random, Split], Draft] | None = None
    """For a real server."""

    def __post_init__(self) -> None:
        self._repertoires: dict[Resource, Repertoire] = {}
        self._schemas: dict[Route, str] = {}

    def __getitem__(self, resource: Resource) -> "Repertoire":
        if resource not in self._repertoires:
            self._repertoires[resource] = Repertoire(self, resource)
        return self._repertoires[resource]

    @cached_property
    def weights(self) -> dict[Resource, int]:
        """The resources that a request can be about, each with how often it should be."""
        return {
            resource: weight
            for resource in self.api.resources
            if any(route.name not in self.excluded for route in resource.routes)
            if not any(r.subset_of or r.keyed_by for r in (*resource.ancestors, resource))
            if not any(ancestor.singleton for ancestor in resource.ancestors)
            if all(_has_plain_ids(each) for each in (*resource.ancestors, resource))
            if not self._is_listed_elsewhere(resource)
            if (weight := weight_of(resource))
        }

    def _is_listed_elsewhere(self, resource: Resource) -> bool:
        """As a recording's transcriptions are, in a table of all that may not agree with it."""
        referrers = self.api.rules.references.to(resource.parent) if resource.parent else []
        return any(other.noun == resource.noun for other, _, _ in referrers)

    @property
    def title(self) -> str:
        return f"the {phrase(self.name)} API"

    @cached_property
    def vocabulary(self) -> set[str]:
        """The words in its tools' names and summaries."""
        tools = (route.operation.tool for route in self.api.routes.values())
        return {word for tool in tools for word in words(f"{tool.name} {tool.description[:80]}")}

    def schema_text(self, route: Route) -> str:
        if route not in self._schemas:
            self._schemas[route] = quote(route.operation.tool.parameters)
        return self._schemas[route]

    def draft(self, rng: Random, split: Split, seed: str) -> Draft:
        if self.served_draft:
            return self.served_draft(rng, split)
        return Draft(self.api, self.round_trips, rng, split, seed)


class Repertoire(Abilities):
    def __init__(self, service: Service, resource: Resource) -> None:
        super().__init__(service.api, resource, service.excluded)
        self.service, self._trips = service, service.round_trips
        self._survey = None
        if service.served_draft and resource in service.weights:
            self._survey = survey(service.served_draft(Random(resource.table), "train"), self)
            self._keep_what_works(self._survey)
        if self.read and not self._trips.holds(resource, self.read.route):
            self.read = None
        self.has_natural_key = matching.has_natural_key(resource)
        self.view, self.pager = self._best_list()
        view = self.view
        filters = view.filters if view else {}
        # An agent may well use a filter, so no condition rests on a field whose filter fails.
        broken = {
            f for f in filters if view and not self._trips.holds(resource, view.route, f.path)
        }
        self.filters = {field: path for field, path in filters.items() if field not in broken}
        listing = self.api.action(view.route).effect if view else None
        self.is_sorted = isinstance(listing, model.Listing) and listing.order is not None
        self.is_newest_first = isinstance(listing, model.Listing) and listing.is_descending
        self.listed = set(view.fields if view else ())
        self.readable = [
            field
            for field in self.fields
            if field in self.listed or (self.read and field in self.read.fields)
            if field not in broken
        ]
        self.is_listed_whole = self.read is None or self.listed.issuperset(self.read.fields)
        self._sort_fields()

    def _keep_what_works(self, surveyed: Survey) -> None:
        self.setters = [setter for setter in self.setters if setter.field in surveyed.fields]
        self.settable = [field for field in self.settable if field in surveyed.fields]
        self.transitions = [route for route in self.transitions if route in surveyed.routes]
        self.create = self.create if self.create in surveyed.routes else None
        self.delete = self.delete if self.delete in surveyed.routes else None
        self.read = self.read if surveyed.has_records else None

    def _sort_fields(self) -> None:
        """By what a request can do with them."""
        stamps = {stamp.path: stamp.event for stamp in self.api.rules[self.resource].stamps}
        plain = [f for f in self.readable if not f.link and f is not self.layout.id]
        # A dag run's `dag_display_name` is its dag's, which the seeded value is not.
        of_parents = tuple(f"{each.noun} " for each in self.resource.ancestors)
        plain = [
            f
            for f in plain
            if not f.words.startswith(of_parents) or f.words.startswith(f"{self.resource.noun} ")
        ]
        # A request could mean another field by these words.
        others = {
            f"{self.resource.noun} id",
            *(f.words.removeprefix("status ") for f in plain if f.words.startswith("status ")),
        }
        plain = [field for field in plain if field.words not in others]
        if self.service.served_draft:  # A value can be planted there only by writing it.
            plain = [field for field in plain if field in (s.field for s in self.setters)]
        self.labels = [f for f in self.naming if f in self.listed and f in plain]
        self.choices = [f for f in plain if f.kind == "choice" and _has_wordy_options(f)]
        self.measures = [
            f for f in plain if is_measure(f) and words(f.words)[-1] not in _BIT_FIELDS
        ]
        samples = {field: str(field.make(Random(0))) for field in plain if field.kind == "text"}
        times = [field for field, sample in samples.items() if _DAY.match(sample)]
        # A real server's clock gives other times after each reset.
        ages = [] if self.service.served_draft else plain
        ages = [field for field in ages if field in times or field.kind == "number"]
        self.created = next((f for f in ages if stamps.get(f.path) == "create"), None)
        self.dates = [f for f in times if f.path not in stamps and f in self.settable]
        if self.service.served_draft:  # To order records by these, each would have to be edited.
            self.measures, self.dates = [], []
        self.traits = [
            field
            for field, sample in samples.items()
            if has_believable_values(field) and field not in times
            if field is not self.layout.label and not sample.startswith("http")
            if field.source.main.get("format") != "uuid"
        ]
        self.prose = [f for f in plain if words(f.words)[-1] in _PROSE and is_free_text(f)]
        self.notes = [f for f in self.prose if words(f.words)[-1] not in ("body", "text")]
        is_named = self.layout.label is self.layout.id and self.has_natural_key
        names = [self.layout.id] if is_named else self.labels
        names = [] if not is_named and words(self.resource.noun)[-1] in PEOPLE else names
        self.suffixed = next((field for field in names if field and _takes_suffix(field)), None)
        """The name, if a record may be given one with a word added."""
        told = [*self.choices, *self.measures, *self.traits, *self.labels, *self.dates]
        self.reportable = [field for field in dict.fromkeys(told) if field not in self.flags]
        self.identifying = [
            field
            for field in self.fields
            if field.is_unique
            or field is self.layout.label
            or words(field.words)[-1] in _PERSONAL
            or (field in self.naming and field not in self.prose)
        ]
        unshared = [*self.identifying, *(self.view.forced if self.view else ())]
        self.shareable = [f for f in self.reportable if f not in unshared]
        """The fields in which one record may be given another's value."""

    @cached_property
    def noun(self) -> str:
        """What a request calls a record. No other resource under the same parent is called so."""
        resource = self.resource
        alike = [r for r in self.api.rules.siblings(resource) if r.title == resource.title]
        if not any(other.routes for other in alike):
            return resource.title
        # Its path tells it from the others, as in `/replication/policies`.
        parts = resource.routes[0].operation.path.split("/") if resource.routes else []
        names = [singular(phrase(part)) for part in parts if part and part[0] != "{"]
        before = "".join(names[: names.index(resource.noun)][-1:]) if resource.noun in names else ""
        is_telling = before and not re.match(r"v\d|api$", before)
        is_parent = resource.parent is not None and before == resource.parent.noun
        return f"{before} {resource.title}" if is_telling and not is_parent else resource.title

    @cached_property
    def links(self) -> list[Field]:
        """References that can be followed, to a record under the same parents or under none."""
        homes = [None, *self.resource.ancestors]
        links = [
            field
            for field in self.readable
            if field.link and not (field.link.is_label or field.link.is_list or field.is_unique)
            if field.link.target in self.service.weights and field.link.target.parent in homes
            if field.link.target not in homes and field is not self.layout.id
            if self._trips.holds(self.resource, None, field.path)
            if not self._has_stray_name(field)
            if all(c.noun != self.resource.noun for c in self.api.rules.children(field.link.target))
        ]
        return [link for link in links if not self._survey or link in self._survey.fields]

    @cached_property
    def referrers(self) -> list[tuple["Repertoire", Field]]:
        sources = (source for source, _, _ in self.api.rules.references.to(self.resource))
        usable = [self.service[r] for r in dict.fromkeys(sources) if r in self.service.weights]
        return [(of, f) for of in usable for f in of.links if target_of(f) is self.resource]

    @cached_property
    def children(self) -> list[Resource]:
        children = self.api.rules.children(self.resource)
        return [r for r in children if r.parent is self.resource and r in self.service.weights]

    @cached_property
    def relatives(self) -> list[Resource]:
        linked = [*map(target_of, self.links), *(of.resource for of, _ in self.referrers)]
        parent = self.resource.parent
        siblings = self.service[parent].children if parent and parent.routes else []
        return [
            r for r in (*self.children, *linked, parent, *siblings) if r in self.service.weights
        ]

    @cached_property
    def edits(self) -> list[Setter]:
        """The best working setter of each plain field."""
        return _best([s for s in self._working_setters if _has_wordy_options(s.field)])

    @cached_property
    def other_edits(self) -> dict[Field, Setter]:
        """For a field that two operations can write, the other one, such as PUT beside PATCH."""
        return {
            s.field: s
            for s in self._working_setters
            if s not in self.edits and _has_wordy_options(s.field)
        }

    @cached_property
    def _working_setters(self) -> list[Setter]:
        named = partial(moves.by_id, of=self)
        return [s for s in self.setters if self._works(partial(writers.update, named, [s]))]

    @cached_property
    def relinks(self) -> list[Setter]:
        setters = [s for s in self.setters_of(self.links) if s.argument]
        return _best(
            [s for s in setters if self._trips.holds(self.resource, s.route, s.field.path)]
        )

    @cached_property
    def can_delete(self) -> bool:
        write = partial(writers.delete, partial(moves.by_id, of=self))
        return self.delete is not None and not self.resource.singleton and self._works(write)

    @cached_property
    def form(self) -> Form | None:
        if self.create is None or not (self.read or self.view) or self.resource.singleton:
            return None
        works = self._works(partial(writers.create, self, self.create))
        form = Form(self.api, self.create)
        return form if works and not any(map(_is_awkward, form.essentials())) else None

    @cached_property
    def deeds(self) -> list[Deed]:
        deeds = [self._transition(route) for route in self.transitions]
        if not self.service.served_draft:  # A real server's state would not show them.
            deeds += map(self._logged_call, self.api.routes.values())
        verbs = [deed.verb for deed in deeds if deed]
        return [deed for deed in deeds if deed and verbs.count(deed.verb) == 1]

    @cached_property
    def enrolments(self) -> list[Enrolment]:
        enrolments, homes = [], [None, *self.resource.ancestors, self.resource]
        groups = [r for r in self.api.rules.children(self.resource) if r.subset_of]
        for route in (*self.routes, *(route for group in groups for route in group.routes)):
            member, group = route.membership, route.resource
            if not (member and member.mode == "add" and member.target and group and route.is_plain):
                continue
            argument = member.argument or ((route.id,) if group.subset_of and route.id else ())
            is_near = member.target in self.service.weights and member.target.parent in homes
            if argument and is_near and route.name not in self.service.excluded:
                name = phrase(member.path[-1]) if member.path else plural(group.title)
                path = member.path or None
                enrolments.append(Enrolment(route, member.target, name, path, argument))
        return enrolments

    def _has_stray_name(self, link: Field) -> bool:
        """Whether a field such as `user_name` stands beside it, and names someone else."""
        names = [f"{link.role[1]} {word}" for word in ("name", "login", "username", "email")]
        return any(field.words in names and not field.link for field in self.fields)

    def _best_list(self) -> tuple[View | None, Pager | None]:
        resource = self.resource
        views = [
            view
            for view in self.lists
            if self.layout.id in view.fields and self._trips.holds(resource, view.route)
            if all(field.kind == "choice" for field in view.forced)
        ]
        margin = 1.3 if self._survey else 1  # A server's records grow as they are linked.
        for view in sorted(views, key=lambda view: (len(view.forced), -len(view.fields))):
            sample = Draft(self.api, self._trips, Random(0), "train")
            sizes = (
                self._survey.record_chars.get(view)
                if self._survey
                else record_chars(sample, self, view)
            )
            if sizes:
                pager = Pager.of(self.api, view, (max(sizes) + fmean(sizes)) / 2 * margin)
                if pager.size >= _MIN_PAGE:
                    return view, pager
        return None, None

    def _transition(self, route: Route) -> Deed | None:
        rule, verb = route.transition, writers.verb_of(route)
        if not (rule and verb and self._works(partial(writers.transition, self, route))):
            return None
        if any(PLACEHOLDER.fullmatch(str(value)) for value in rule.set.values()):
            return None
        by_name = {".".join(field.path): field for field in self.layout.fields}
        assigned = {by_name[name]: value for name, value in rule.set.items()}
        allowed = {by_name[name]: _likely(listed(values)) for name, values in rule.when.items()}
        return Deed(route, verb, assigned, allowed)

    def _logged_call(self, route: Route) -> Deed | None:
        operation = route.operation
        if route.kind != "stateless" or route.resource is not self.resource or not route.id:
            return None
        last = words(operation.path.rstrip("/").rpartition("}")[2])
        verb, required = "".join(last[-1:]), operation.tool.parameters.get("required", ())
        is_action = operation.method == "POST" and operation.tool.effect == "write"
        is_verb = len(last) == 1 and verb not in _VAGUE_VERBS
        is_verb &= words(operation.tool.description)[:1] == (verb,)
        is_bare = set(required) <= set(route.ids.values()) and operation.body is None
        is_usable = route.is_plain and route.name not in self.service.excluded
        return (
            Deed(route, verb, {}, {}) if is_action and is_verb and is_bare and is_usable else None
        )

    def _works(self, write: Write) -> bool:
        for seed in range(_TRIALS):
            try:
                return bool(write(Draft(self.api, self._trips, Random(seed), "train")))
            except Unfit:
                continue
        return False


def is_free_text(field: Field) -> bool:
    """Whether any words may be added to its value."""
    shape = field.source.main
    is_bound = {"pattern", "format"} & shape.keys() or shape.get("maxLength", 60) < 60
    return field.kind == "text" and not is_bound and not squash(field.words).endswith("email")


def argument_at(api: Api, route: Route, path: Path) -> Property:
    item = Property(route.operation.tool.parameters, api.spec.requests)
    for name in path:
        item = item.children().get(name) or Property({}, api.spec.requests)
    return item


def linked_id(link: Field, value: Json) -> Json:
    """The id in a reference, which may show the whole record."""
    return dig(value, target_of(link).id_path or ("id",)) if isinstance(value, dict) else value


def target_of(link: Field) -> Resource:
    assert link.link
    return link.link.target


def _has_plain_ids(resource: Resource) -> bool:
    key = resource.property_at(resource.id_path) if resource.id_path else resource.id_argument
    return all(
        each.kind not in ("array", "object", "boolean")
        for each in (key, resource.id_argument)
        if each
    )


def _is_awkward(each: Input) -> bool:
    """Whether its value must be encoded, or is too much for anyone to spell out."""
    if "base64" in squash(str(each.field.source.main.get("description", ""))):
        return True
    return all(len(quote(each.field.make(Random(n)))) > moves.MAX_VALUE_CHARS for n in range(3))


def _likely(states: list[Json]) -> list[Json]:
    """Those from which a person would take an action, if the rule allows any such."""
    return [state for state in states if not _FINAL.search(str(state))] or states


def _best(setters: list[Setter]) -> list[Setter]:
    """One for each field. A call that needs no read first is the better."""
    ranked = sorted(setters, key=lambda setter: (len(setter.copied), setter.argument is None))
    return list({setter.field: setter for setter in reversed(ranked)}.values())


def _has_wordy_options(field: Field) -> bool:
    return all(
        isinstance(value, bool) or (isinstance(value, str) and 0 < len(value) <= _MAX_OPTION_CHARS)
        for value in field.options
    )


def _takes_suffix(name: Field) -> bool:
    sample = f"{name.make(Random(0))}-legacy"
    return name.kind == "text" and "@" not in sample and checker(name.source)(sample)

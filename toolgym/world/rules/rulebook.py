"""Each resource's rules: the conventions, with the declared rules laid over them."""

from collections.abc import Collection
from functools import cached_property

from toolgym._io.config import Blame
from toolgym._io.documents import Location
from toolgym.runtime.records import placed
from toolgym.runtime.simulator.model import Assignments, Constant, Expression, Field, Initial, Stamp
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.words import squash, stem, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.compiling.replies import Replies
from toolgym.world.envelopes import Path
from toolgym.world.resources import Resource
from toolgym.world.rules import derived, server_values
from toolgym.world.rules.formulas import FormulaError, Formulas
from toolgym.world.rules.naming import field_path, table_blame, valid_value
from toolgym.world.rules.references import Link, References
from toolgym.world.seeding.ids import IdMakers

_ALWAYS_UNIQUE = ("username", "login", "handle", "slug")
_UNIQUE_IF_409 = ("name", "email", "key", "sku", "code")
_MAKERS = ("user", "author", "creator", "createdby", "poster")


class Rulebook:
    """Rules are worked out when first needed, so a large spec costs little to open."""

    def __init__(self, spec: Spec, resources: list[Resource]) -> None:
        self.spec, self.ids = spec, IdMakers(spec)
        self.references = References(spec, resources, self.ids)
        self.replies = Replies(spec, self.ids.sampler(spec.replies))
        self._rules: dict[Resource, Rules] = {}
        self._children: dict[Resource | None, list[Resource]] = {}
        for resource in resources:
            for parent in (resource.parent, *resource.other_parents):
                self._children.setdefault(parent, []).append(resource)

    def __getitem__(self, resource: Resource) -> "Rules":
        if resource not in self._rules:
            self._rules[resource] = Rules(self, resource)
        return self._rules[resource]

    def children(self, resource: Resource) -> list[Resource]:
        return self._children.get(resource, [])

    def siblings(self, resource: Resource) -> list[Resource]:
        return [other for other in self._children.get(resource.parent, ()) if other is not resource]

    def descendants(self, resource: Resource) -> list[Resource]:
        return [d for child in self.children(resource) for d in (child, *self.descendants(child))]

    def dependents(self, resource: Resource) -> derived.Dependents:
        return derived.dependents_of(resource, self.children(resource), self.references)

    def formula(
        self, resource: Resource, text: str, blame: Blame, at: Location, args: Collection[str] = ()
    ) -> Expression:
        try:
            return Formulas(self.spec, self.references, self.dependents, resource, args).compile(
                text
            )
        except FormulaError as error:
            raise blame(at, str(error)) from None


class Rules:
    def __init__(self, book: Rulebook, resource: Resource) -> None:
        self._book, self._spec, self._resource = book, book.spec, resource
        self._declared, self._blame = resource.rules, table_blame(book.spec, resource)

    @property
    def links(self) -> dict[Path, Link]:
        return self._book.references.of(self._resource)

    @cached_property
    def stamps(self) -> tuple[Stamp, ...]:
        stamps = (
            () if self._resource.subset_of else server_values.stamps(self._spec, self._resource)
        )
        return tuple(s for s in stamps if ".".join(s.path) not in self._declared.computed)

    @cached_property
    def other_ids(self) -> list[Path]:
        resource = self._resource
        return [] if resource.subset_of else server_values.other_ids(self._spec, resource)

    @cached_property
    def computed(self) -> Assignments:
        book, resource = self._book, self._resource
        usual = derived.conventional(self._spec, resource, book.dependents(resource), self.links)
        fields = {} if resource.subset_of else {p: e for p, e in usual if p not in self.links}
        for name, formula in self._declared.computed.items():
            at = "computed", name
            path = self._field(name, at)
            fields = {place: e for place, e in fields.items() if place[: len(path)] != path}
            if formula is not None:
                if path == resource.id_path:
                    raise self._blame(at, "the key cannot be computed. Name another `key`.")
                fields[path] = book.formula(resource, formula, self._blame, at)
        return tuple(fields.items())

    @cached_property
    def defaults(self) -> dict[Path, Json]:
        """Those that are declared."""
        defaults = {}
        for name, value in self._declared.defaults.items():
            at = "defaults", name
            path = self._field(name, at)
            defaults[path] = valid_value(self._resource, path, value, self._blame, at)
        return defaults

    @cached_property
    def blank(self) -> Json:
        resource = self._resource
        if resource.subset_of:
            return {}
        kept = {*dict(self.computed), *self.other_ids, *(stamp.path for stamp in self.stamps)}
        kept |= {path for path, link in self.links.items() if link.is_embedded and not link.is_list}
        record = server_values.blank(self._spec, resource, kept, self._book.replies.blank)
        for path, link in self.links.items():
            is_maker = squash(path[0]).removesuffix("id") in _MAKERS and not path[1:]
            if is_maker and link.target.is_callers_table and not (link.is_list or link.is_label):
                record[path[0]] = link.value(self._book.ids.caller(link.target))
        for path, value in self.defaults.items():
            record = placed(record, path, value)
        return record

    @cached_property
    def unique(self) -> tuple[tuple[Path, ...], ...]:
        """Beside the key. A field by which a path finds a record is unique, as is a login."""
        resource = self._resource
        if (declared := self._declared.unique) is not None:
            return tuple(
                tuple(self._field(name, ("unique", n)) for name in names)
                for n, names in enumerate(declared)
            )
        creates = [] if resource.subset_of else resource.of_kind("create")
        written = [
            path for route in creates for path in matching.writes(self._spec, route).values()
        ]
        paths = [route.lookup for route in resource.routes if route.lookup]
        names = ("slug",) if resource.parent else _ALWAYS_UNIQUE
        paths += [path for path in written if squash(path[-1]) in names]
        has_409 = any("409" in self._spec.responses(route.operation) for route in creates)
        if has_409 and not paths and resource.id_path not in written:
            paths += [path for name in _UNIQUE_IF_409 for path in written if path[-1] == name][:1]
        skipped = resource.id_path, *self.other_ids
        return tuple((path,) for path in dict.fromkeys(paths) if path not in skipped)

    @cached_property
    def initial(self) -> tuple[Initial, ...]:
        """The records that each new parent has. `default_branch` names one of its branches."""
        resource, parent, key = self._resource, self._resource.parent, self._resource.id_path
        if self._declared.initial is None:
            if not (parent and parent.routes and key and matching.has_natural_key(resource)):
                return ()
            names = [n for n in parent.properties if words(n) == ("default", stem(resource.noun))]
            names = [name for name in names if parent.properties[name].kind == "string"]
            return tuple(Initial(resource.table, Field((n,)), ((key, Field((n,))),)) for n in names)
        if parent is None or not parent.routes:
            problem = f"a {resource.noun} has no parent to be made with. Remove this."
            raise self._blame(("initial",), problem)
        return tuple(self._initial(parent, n) for n in range(len(self._declared.initial)))

    def _initial(self, parent: Resource, number: int) -> Initial:
        rule, at = (self._declared.initial or ())[number], ("initial", number)
        fields: dict[Path, Expression] = {}
        for name, value in rule.set.items():
            path = self._field(name, here := (*at, "set", name))
            fields[path] = Constant(valid_value(self._resource, path, value, self._blame, here))
        for name, formula in rule.compute.items():
            path = self._field(name, here := (*at, "compute", name))
            fields[path] = self._book.formula(parent, formula, self._blame, here)
        when = self._book.formula(parent, rule.when or "true", self._blame, (*at, "when"))
        return Initial(self._resource.table, when, tuple(fields.items()))

    def _field(self, name: str, at: Location) -> Path:
        return field_path(self._spec, self._resource, name, self._blame, at)

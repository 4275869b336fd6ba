"""Which fields name a record of another table, and what deleting that record does to them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from toolgym.errors import suggest
from toolgym.runtime.simulator.model import OnDelete
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.schema.sampling import choices
from toolgym.tools.words import singular, squash, stem, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.envelopes import Path
from toolgym.world.resources import Property, Resource, spoken_words
from toolgym.world.rules.naming import field_path, table_blame
from toolgym.world.seeding.ids import IdMakers, checker, converter

_ID_WORDS = ("id", "sid", "uuid", "ids")
_NAME_WORDS = ("slug", "name", "key")
OWNER_FIELDS = ("owner", "namespace")
_PEOPLE = {"assignee", "author", "creator", "reviewer", "manager", "requester", "reporter"}
# A number of this name is seldom an id, whatever tables there are.
_MEASURES = {"order", "page", "position", "rank", "step", "size", "version", "line", "port", "code"}
_MEASURES |= {
    "status",
    "level",
    "price",
    "rating",
    "score",
    "limit",
    "count",
    "time",
    "day",
    "year",
}
_MEASURES |= {"quota", "stock", "discount", "tax", "credit", "fee", "balance", "revision", "color"}
# Before a noun, these words give its role. Any other may mean an id in some other system.
_ROLES = {"parent", "owner", "default", "from", "to", "source", "target", "assigned", "primary"}


@dataclass(frozen=True, eq=False)
class Link:
    """A field that holds the id of a record of `target`, or with `is_label`, its name."""

    target: Resource
    convert: Callable[[Json], Json] = lambda value: value
    is_list: bool = False
    is_label: bool = False
    is_embedded: bool = False
    is_checked: bool = False
    on_delete: OnDelete = "keep"
    is_declared: bool = False

    @property
    def is_certain(self) -> bool:
        """Any other link is a guess from a name, and only makes seeded records agree."""
        return self.is_checked or self.is_declared

    def value(self, target_id: Json) -> Json:
        return [self.convert(target_id)] if self.is_list else self.convert(target_id)


class References:
    def __init__(self, spec: Spec, resources: list[Resource], ids: IdMakers) -> None:
        self._spec, self._resources, self._ids = spec, resources, ids
        self._links: dict[Resource, dict[Path, Link]] = {}
        self._by_noun: dict[str, list[Resource]] = {}
        self._by_schema: dict[str | None, list[Resource]] = {}
        for resource in resources:
            if not resource.singleton and resource.id_path and not resource.subset_of:
                self._by_noun.setdefault(stem(resource.noun), []).append(resource)
                self._by_schema.setdefault(resource.schema_name, []).append(resource)
        self._by_schema.pop(None, None)

    def of(self, resource: Resource) -> dict[Path, Link]:
        if resource not in self._links:
            links = {} if resource.subset_of else dict(self._conventional(resource))
            copies = {n for n in resource.properties if self._is_worked_out(resource, n, links)}
            links = {path: link for path, link in links.items() if path[0] not in copies}
            links = self._links[resource] = self._with_declared(resource, links)
            for path, target in resource.listed_under.items():
                links.setdefault(path, Link(target, converter(resource.property_at(path))))
        return self._links[resource]

    def to(self, target: Resource) -> list[tuple[Resource, Path, Link]]:
        """The links from other tables than its children's."""
        return self._referrers.get(target, [])

    @cached_property
    def _referrers(self) -> dict[Resource, list[tuple[Resource, Path, Link]]]:
        referrers: dict[Resource, list[tuple[Resource, Path, Link]]] = {}
        for resource in self._resources:
            for path, link in self.of(resource).items():
                if not link.is_label and link.target not in resource.ancestors:
                    referrers.setdefault(link.target, []).append((resource, path, link))
        return referrers

    def _is_worked_out(self, resource: Resource, name: str, links: dict[Path, Link]) -> bool:
        """A hero's `team` follows from its `team_id`, and so do that team's `heroes`."""
        if id_beside(resource, name, links):
            return all(path[0] != name for path in self._written(resource))
        link = links.get((name,))
        if not (link and link.is_embedded and link.is_list) or (name,) in self._written(resource):
            return False
        return stem(name) == stem(link.target.noun) and any(
            names_back(link.target, (field,), resource) for field in link.target.properties
        )

    def _conventional(self, resource: Resource) -> Iterator[tuple[Path, Link]]:
        written = self._written(resource)
        keys = resource.id_path, *(route.lookup for route in resource.routes)
        for name, item in resource.properties.items():
            inner: dict[Path, Property] = {(name, n): child for n, child in item.children().items()}
            if resource.has_owner_in_key and name in OWNER_FIELDS:
                continue
            is_written_within = any(path[0] == name and path[1:] for path in written)
            if not is_written_within and (
                link := self._embedded(resource, item, written.get((name,)))
            ):
                yield (name,), link
            elif name == "relationships":  # JSON:API
                for path, child in inner.items():
                    identifier = child.children().get("data", child).children()
                    noun = words(str(only_value(identifier.get("type")) or path[1]))
                    if "id" in identifier and (
                        link := self._by_name(resource, (*noun, "id"), identifier["id"])
                    ):
                        yield (*path, "data", "id"), link
            elif (name,) in written and (link := self._by_noun_alone(resource, name, item)):
                yield (name,), self._enforced(link, (name,), item, written)
            else:
                for path, field in (inner or {(name,): item}).items():
                    link = self._by_name(resource, words(spoken_words(resource, path)), field)
                    if link and path not in keys:
                        yield path, self._enforced(link, path, field, written)
        for path, argument in written.items():  # An id that is sent, and never shown as such.
            if not resource.has(path) and words(path[-1])[-1:] in (("id",), ("ids",)):
                link = self._by_name(resource, words(path[-1]), argument)
                if link and link.target not in resource.ancestors:
                    yield path, self._enforced(link, path, argument, written)
        if resource.keyed_by and resource.id_path:
            convert = converter(resource.property_at(resource.id_path))
            link = Link(resource.keyed_by, convert, is_checked=True, on_delete="cascade")
            yield resource.id_path, link
        for route in resource.routes:
            member = route.membership
            if member and member.path and member.target:
                item = resource.property_at(member.path).item()
                link = Link(member.target, is_list=True, is_checked=True, on_delete="clear")
                yield member.path, replace(link, is_embedded=item.kind == "object")

    def _written(self, resource: Resource) -> dict[Path, Property]:
        """The argument that writes each field, a create's first."""
        arguments: dict[Path, Property] = {}
        for route in resource.of_kind("create", "create_many", "update"):
            body = matching.body_properties(self._spec, route)
            for name, path in matching.writes(self._spec, route).items():
                if name in body:
                    arguments.setdefault(path, body[name])
        return arguments

    def _embedded(
        self, resource: Resource, field: Property, argument: Property | None
    ) -> Link | None:
        """`milestone` shows a whole milestone, and is written by its id, if at all."""
        if argument and argument.item().kind in ("object", "array"):
            return None
        tables = self._by_schema.get(field.item().main.get("$name"), [])
        if any(table is resource or table in resource.ancestors for table in tables):
            return None
        near = [table for table in tables if _is_in_reach(resource, table) and is_visible(table)]
        if not near or any(table.parent is resource for table in tables):
            return None
        target = max(near, key=lambda table: (bool(table.of_kind("create")), len(table.ancestors)))
        is_list = field.kind == "array"
        return Link(target, is_list=is_list, is_embedded=True, is_checked=True, on_delete="clear")

    def _by_noun_alone(self, resource: Resource, name: str, field: Property) -> Link | None:
        """`author: 7` and `tags: [1, 2]` hold ids, if they look like those of such a table."""
        shape, parts = field.item().main, words(name)
        is_like_id = field.item().kind == "integer" or shape.get("format") == "uuid"
        is_plural = singular(name) != name
        if not (is_like_id and parts) or is_plural != (field.kind == "array"):
            return None
        if stem(parts[-1]) in _MEASURES:
            return None
        link = self._by_name(resource, (*parts, "id"), field)
        key = link and link.is_checked and link.target.id_path
        if not (link and key) or link.target in resource.ancestors:
            return None
        return link if link.target.property_at(key).kind == field.item().kind else None

    def _by_name(self, resource: Resource, parts: tuple[str, ...], field: Property) -> Link | None:
        """`petId`, `tag_ids` and `category.name` refer to a pet, tags and a category."""
        source = field.item()
        if "enum" in source.main or source.kind not in ("string", "integer", "number"):
            return None
        target = next((a for a in resource.ancestors if squash(a.id_word) == "".join(parts)), None)
        is_label = is_sure = False
        if target is None or parts in (("id",), ("name",)):
            if not parts[1:] or parts[-1] not in (*_ID_WORDS, *_NAME_WORDS):
                return None
            target, qualifiers = self._target(resource, parts[:-1])
            if target is None:
                return None
            key_word = words((target.id_path or (target.id_word,))[-1])[-1:]
            is_label = parts[-1] in _NAME_WORDS and parts[-1:] != key_word
            if is_label and (parts[-1] != "name" or "name" not in target.properties):
                return None
            if (
                parts[-1] in _ID_WORDS
                and matching.has_natural_key(target)
                and "id" in target.properties
            ):
                return None  # It holds the other id, which no path takes.
            # A child that no call makes, such as a commit, may be there though the table lacks it.
            is_known = target.of_kind("create", "update") or (
                not target.parent and is_visible(target)
            )
            is_sure = bool(parts[-1] in _ID_WORDS and _ROLES.issuperset(qualifiers) and is_known)
        convert = converter(source)
        if is_label and {"pattern", "format", "maxLength"} & source.main.keys():
            return None
        if not is_label and not checker(source)(convert(self._ids[target](Random(0)))):
            return None
        on_delete: OnDelete = "clear" if is_sure else "keep"
        return Link(target, convert, field.kind == "array", is_label, False, is_sure, on_delete)

    def _enforced(
        self, link: Link, path: Path, field: Property, written: dict[Path, Property]
    ) -> Link:
        """A record that cannot do without its target goes with it, unless the spec has a 409."""
        if path[1:] and path[0] != "attributes":  # A copy of the record may be sent to make one.
            return replace(link, is_checked=False, on_delete="keep")
        is_needed = field.required or (path in written and written[path].required)
        is_nullable = checker(field)(None) and not (path in written and written[path].required)
        if not (link.is_checked and is_needed) or link.is_list or is_nullable:
            return link
        deletes = link.target.of_kind("delete")
        refuses = any("409" in self._spec.responses(route.operation) for route in deletes)
        return replace(link, on_delete="refuse" if refuses else "cascade")

    def _target(
        self, resource: Resource, parts: tuple[str, ...]
    ) -> tuple[Resource | None, tuple[str, ...]]:
        """The resource that the last words name, and the words before those."""
        for start in range(len(parts)):
            noun = stem(" ".join(parts[start:]))
            if ancestor := next((a for a in resource.ancestors if stem(a.noun) == noun), None):
                return ancestor, parts[:start]
            noun = "user" if noun in _PEOPLE and noun not in self._by_noun else noun
            near = [table for table in self._by_noun.get(noun, ()) if _is_in_reach(resource, table)]
            if near and (near[0] is not resource or start):
                return max(near, key=lambda table: bool(table.of_kind("read"))), parts[:start]
        if parts == ("parent",) and resource in self._by_noun.get(stem(resource.noun), ()):
            return resource, ("another",)
        return None, ()

    def _with_declared(self, resource: Resource, links: dict[Path, Link]) -> dict[Path, Link]:
        blame = table_blame(self._spec, resource)
        tables = {other.table: other for other in self._resources}
        for name, rule in resource.rules.references.items():
            at = "references", name
            path = field_path(self._spec, resource, name, blame, at)
            links.pop(path, None)
            if rule is None:
                continue
            if rule.table not in tables:
                raise blame(at, f"there is no table {rule.table!r}.{suggest(rule.table, tables)}")
            target = tables[rule.table]
            if target.singleton or not _is_in_reach(resource, target):
                problem = f"an id alone does not name a {target.noun} from a {resource.noun}."
                raise blame(at, f"{problem} Name a table under the same parents, or under none.")
            field = resource.property_at(path) if resource.has(path) else None
            field = field or self._written(resource).get(path, Property({}, self._spec.requests))
            shown = field.item().children().keys()
            is_embedded = 2 * len(shown & target.properties.keys()) > len(shown)
            links[path] = Link(
                target,
                converter(field.item()),
                field.kind == "array",
                is_embedded=is_embedded,
                is_checked=rule.check,
                on_delete=rule.on_delete,
                is_declared=True,
            )
        return links


def id_beside(resource: Resource, name: str, links: dict[Path, Link]) -> Path | None:
    """The reference that holds the id of the record that a field shows, as `team_id` does."""
    if resource.properties[name].kind != "object":
        return None
    shown = resource.properties[name].children().keys()
    for path, link in links.items():
        is_named = not path[1:] and squash(path[0]) == f"{squash(name)}id"
        is_like = 2 * len(shown & link.target.properties.keys()) > len(shown)
        if is_named and is_like and link.is_certain and link.target not in resource.ancestors:
            return path
    return None


def names_back(other: Resource, path: Path, resource: Resource) -> bool:
    """Whether a field of `other` is named as plainly `resource`'s id."""
    return other is not resource and stem(path[0]) == f"{stem(resource.noun)}id"


def only_value(field: Property | None) -> Json:
    """The one value that a field can have, if there is one."""
    options = choices(field.main) if field and {"enum", "const"} & field.main.keys() else []
    return options[0] if len(options) == 1 else None


def is_visible(resource: Resource) -> bool:
    """A record must exist only if the agent has some way to learn which ones do."""
    return bool(resource.of_kind("read", "list", "create"))


def _is_in_reach(resource: Resource, target: Resource) -> bool:
    """Only a record in the same scope, or a wider one, can be named by its id alone."""
    return target.parent is None or target.parent in resource.ancestors

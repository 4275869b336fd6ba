"""Works out a resource's fields from what its routes show and take."""

from dataclasses import replace

from toolgym.tools.openapi.spec import Spec
from toolgym.tools.schema.shapes import kind
from toolgym.tools.words import words
from toolgym.types import Schema
from toolgym.world.envelopes import Content, as_item, as_list, is_open, success
from toolgym.world.inference.keys import id_path
from toolgym.world.resources import Kind, Property, Resource, Route, body_of

_ORDER: tuple[Kind, ...] = ("read", "list", "create", "update")
_TEXT, _INTEGER = {"type": "string"}, {"type": "integer"}


def describe(spec: Spec, resource: Resource) -> None:
    """Routes that turn out to show no records, or to change none that can be seen, go stateless."""
    resource.routes.sort(key=lambda route: (*_ORDER, route.kind).index(route.kind))
    for route in list(resource.routes):
        route.content = content_of(spec, route)
        if route.kind in ("read", "list") and not _shows_records(spec, route):
            route.make_stateless()
        elif route.content and route.kind in _ORDER:
            _learn_fields(resource, route, Property(route.content.record, spec.replies))
    showing = [r for r in resource.of_kind("read", "list") if r.content]
    has_schema = any(spec.replies.properties(r.content and r.content.record) for r in showing)
    for route in () if has_schema else resource.of_kind("create", "create_many", "update"):
        written = Property(body_of(spec, route)[1], spec.requests).children()
        resource.properties = written | resource.properties
    if resource.singleton or not resource.routes:
        return
    resource.id_path = id_path(resource)
    # Where replies may hold any field, nothing forbids showing an id, and a name to go with it.
    shapes = [spec.replies.main(r.content and r.content.record) for r in showing]
    if all(_takes_anything(shape) for shape in shapes):
        if (
            showing
            and resource.id_path is None
            and all(item.kind in ("object", "array") for item in resource.properties.values())
        ):
            resource.properties["name"] = Property(_TEXT, spec.requests)
        if resource.id_path is None:
            name = "id" if "id" in words(resource.id_word) else resource.id_word
            key = resource.id_argument or Property(_INTEGER, spec.requests)
            resource.properties, resource.id_path = {name: key} | resource.properties, (name,)


def _takes_anything(shape: Schema) -> bool:
    open_ended = shape.get("additionalProperties", True) in (True, {})
    has_fields = shape.get("properties") and not is_open(shape)
    return open_ended and not has_fields and kind(shape) in ("object", None)


def content_of(spec: Spec, route: Route) -> Content | None:
    """The part of a route's reply that may hold records. With no schema, the whole of it."""
    assert route.resource
    status, response = success(spec, route.operation)
    shapes, noun = spec.replies, route.resource.noun
    many = route.kind == "list"
    if status == 204 or route.operation.method == "HEAD":
        return None
    if not shapes.kind(response.schema):
        shows = route.kind in ("read", "list") or response.schema is not None
        return Content((), {}, many) if shows else None
    if many or route.kind == "create_many":
        listed = as_list(shapes, response.schema, noun, expected=True)
        if listed or many:
            return listed
    content = as_item(shapes, response.schema, noun)
    return content if shapes.kind(content.record) == "object" else None


def _shows_records(spec: Spec, route: Route) -> bool:
    """A download or a list of bare words is no record, though its path looks like one."""
    if route.content is None:
        return route.operation.method == "HEAD" and route.kind == "read"
    shown = spec.replies.kind(route.content.record)
    has_ids = route.resource is not None and route.resource.id_argument is not None
    return shown in ("object", None) or (route.content.many and shown != "array" and has_ids)


def _learn_fields(resource: Resource, route: Route, record: Property) -> None:
    shown, reads = record.children(), route.kind in ("read", "list")
    shared = shown.keys() & resource.properties.keys()
    # A write may answer with a receipt, or with the parent, in place of the record.
    if reads or not resource.properties or 2 * len(shared) >= len(shown):
        resource.schema_name = resource.schema_name or record.main.get("$name")
        for name, item in shown.items():
            known = resource.properties.setdefault(name, item)
            if item.required and reads:
                resource.properties[name] = replace(known, required=True)

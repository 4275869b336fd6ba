"""Compiles an operation's responses into the forms that the simulator fills in."""

from random import Random

from toolgym.runtime.records import placed
from toolgym.runtime.simulator.model import ErrorForm, ErrorForms, ReplyForm
from toolgym.tools.openapi.reading import PLACEHOLDER, Response
from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.tools.schema.sampling import Sampler
from toolgym.tools.schema.shapes import kind, types
from toolgym.tools.words import squash, stem
from toolgym.types import Json, Schema
from toolgym.world.envelopes import Path, success
from toolgym.world.resources import Route

_RECORD_DEPTH = 4
_SAMPLES = 8
_FACTS = {
    "total": "total totalcount count totalentries totalitems totalresults totalelements "
    "totalrecords totalsize xtotalcount xtotal odatacount",
    "count": "numberofelements",
    "first": "first",
    "last": "last",
    "empty": "empty",
    "pages": "totalpages pagecount",
    "limit": "limit perpage pagesize size",
    "offset": "offset",
    "page": "page currentpage pagenumber number",
    "more": "hasmore more hasnext hasnextpage",
    "next": "next nextcursor nextpagetoken nexttoken continue startingafter cursor",
}
_FACT_OF = {name: fact for fact, names in _FACTS.items() for name in names.split()}
_FACT_KINDS: dict[str, tuple[str, ...]] = {"next": ("string", "integer")}
_FACT_KINDS |= dict.fromkeys(("more", "first", "last", "empty"), ("boolean",))
_GOOD_NEWS = ("ok", "success", "succeeded", "successful", "acknowledged", "deleted")
_MESSAGES = ("message", "detail", "errormessage", "errordescription", "msg", "error", "title")
# The status for each kind of refusal: the first that the operation declares, else the first.
_REFUSALS = {
    "missing": ("404", "410", "400", "422"),
    "conflict": ("409", "422", "400"),
    "invalid": ("400", "422"),
}


class Replies:
    def __init__(self, spec: Spec, sampler: Sampler) -> None:
        self._spec, self._shapes, self._sampler = spec, spec.replies, sampler
        self._known: dict[tuple[int, int], Json] = {}

    def form(self, route: Route) -> ReplyForm:
        """How a successful call replies: its status, envelope, shape and headers."""
        status, response = success(self._spec, route.operation)
        content, schema = route.content, response.schema
        has_body = route.operation.method != "HEAD" and (content is not None or schema is not None)
        at = () if route.kind == "stateless" else content.at if content else None
        is_list = bool(content and content.many)
        is_wrapped = has_body and at != ()
        return ReplyForm(
            status=status,
            has_body=has_body,
            at=at,
            is_list=is_list,
            envelope=self._told(self._envelope(schema, at), schema, True) if is_wrapped else None,
            shape=self.shape(schema, _RECORD_DEPTH + len(at or ()) + is_list),
            facts=tuple(self._facts(schema, route)) if is_list else (),
            headers=tuple(self._header(route, *header) for header in response.headers.items()),
        )

    def samples(self, operation: Operation) -> list[Json]:
        schema = success(self._spec, operation)[1].schema
        if not self._shapes.kind(schema):
            return [{}]
        make = self._sampler.maker(schema, rich=2)
        return [
            self._told(make(Random(f"{operation.id}/{n}")), schema, True) for n in range(_SAMPLES)
        ]

    def _told(self, body: Json, schema: Json, went_well: bool) -> Json:
        """`body` with flags such as `ok` saying how the call went."""
        flags = [
            name
            for name, item in self._shapes.properties(schema).items()
            if squash(name) in _GOOD_NEWS and self._shapes.kind(item) == "boolean"
            if went_well in self._shapes.main(item).get("enum", [went_well])
        ]
        return body | dict.fromkeys(flags, went_well) if isinstance(body, dict) else body

    def errors(self, operation: Operation) -> ErrorForms:
        responses = self._spec.responses(operation)
        forms = {}
        for refusal, codes in _REFUSALS.items():
            options = [codes[0], "4XX", "default", *codes[1:]]
            if responses.get("default") is success(self._spec, operation)[1]:
                options.remove("default")
            key = next((option for option in options if option in responses), codes[0])
            status = int(key if key.isdigit() else codes[0])
            schema = responses.get(key, Response()).schema
            body, at = self._error_body(schema, status, 3)
            body = self._told(body, schema, False)
            forms[refusal] = ErrorForm(status, body, at)
        return ErrorForms(**forms)

    def shape(self, schema: Json, depth: int) -> Json:
        """The form that `runtime.records.fit` takes. Deeper than `depth`, anything fits."""
        variants = self._shapes.variants(schema)
        if depth < 0 or any(kind(variant) is None for variant in variants):
            return None
        if (id(variants), depth) not in self._known:
            self._known[id(variants), depth] = [self._form_of(v, depth) for v in variants]
        return self._known[id(variants), depth]

    def _form_of(self, variant: Schema, depth: int) -> Json:
        form: dict[str, Json] = {"types": types(variant) or [kind(variant)]}
        if "enum" in variant:
            form["enum"] = variant["enum"]
        if "items" in variant and "prefixItems" not in variant:
            form["items"] = self.shape(variant["items"], depth - 1)
        properties = variant.get("properties", {})
        if depth > 0 and (properties or variant.get("required")):
            required = variant.get("required", ())
            names = [*properties, *(name for name in required if name not in properties)]
            shown = [n for n in names if not self._shapes.main(properties.get(n)).get("writeOnly")]
            form["properties"] = {n: self.shape(properties.get(n), depth - 1) for n in shown}
            form["fill"] = {name: self.blank(properties.get(name), name) for name in required}
            extra = variant.get("additionalProperties", not properties)
            form["open"] = extra is True or extra == {}
        return form

    def blank(self, schema: Json, name: str) -> Json:
        """A value for a field that nobody has set: its default, else the emptiest that is valid."""
        shape = self._shapes.main(schema)
        if shape.get("default") is not None and _has_kind(shape["default"], shape):
            return shape["default"]
        variants = self._shapes.variants(schema)
        if any("null" in types(v) and None in v.get("enum", [None]) for v in variants):
            return None
        if "enum" in shape:
            return next((v for v in shape["enum"] if _has_kind(v, shape)), shape["enum"][0])
        if kind(shape) == "boolean":
            return False
        if kind(shape) == "array" and not {"minItems", "contains"} & shape.keys():
            return []
        return self._sampler.maker(schema, name)(Random(name))

    def _envelope(self, schema: Json, at: Path | None) -> Json:
        """What surrounds the records: required fields only, as optional ones would be invented."""
        if not self._shapes.kind(schema):
            return {}
        if at is None:
            return self._sampler.maker(schema, rich=1)(Random(0))
        shape = self._shapes.main(schema)
        properties = shape.get("properties", {})
        return {
            n: self.blank(properties.get(n), n) for n in shape.get("required", ()) if n != at[0]
        }

    def _facts(self, schema: Json, route: Route) -> list[tuple[Path, str]]:
        """The envelope's fields that report on the page, such as a total or the next cursor."""
        assert route.resource
        facts = []
        for name, outer in self._shapes.properties(schema).items():
            inner: dict[Path, Json] = {
                (name, n): s for n, s in self._shapes.properties(outer).items()
            }
            for path, item in (inner or {(name,): outer}).items():
                key = squash(path[-1])
                counts = key.endswith("count") and stem(key[:-5]) == stem(route.resource.noun)
                fact = "total" if counts else _FACT_OF.get(key)
                shape = self._shapes.main(item)
                wanted = _FACT_KINDS.get(fact or "")
                bounded = fact != "limit" and shape.get("minimum", 0) > 0
                linked = {"format", "pattern"} & shape.keys() and kind(shape) == "string"
                typed = kind(shape) in (wanted or ("integer", "number"))
                is_of_page = path[0] != "sort" and path != (route.content and route.content.at)
                if fact and typed and is_of_page and not bounded and not linked:
                    facts.append((path, fact))
                elif key in ("next", "previous") and shape.get("format") in ("uri", "url"):
                    facts.append((path, f"{key}_url"))
        return facts

    def _header(self, route: Route, name: str, schema: Json) -> tuple[str, str | None, Json]:
        key = squash(name)
        if key == "location" and route.kind in ("create", "update") and route.resource:
            return name, "location", _location(route)
        if route.kind == "list" and (key in _FACT_OF or key == "link"):
            return name, _FACT_OF.get(key, "link"), None
        return name, None, self._sampler.maker(schema, name)(Random(name))

    def _error_body(self, schema: Json, status: int, depth: int) -> tuple[Json, Path | None]:
        """A body in the spec's error shape, and where the message goes in it."""
        shape = self._shapes.main(schema)
        if kind(shape) is None:
            return (None, None) if schema is None else ({}, ("message",))
        if kind(shape) == "string":
            free = not {"enum", "pattern", "format", "maxLength"} & shape.keys()
            return self.blank(schema, "message"), () if free else None
        body = self._sampler.maker(schema)(Random(0))
        if kind(shape) != "object" or not isinstance(body, dict):
            return body, None
        properties = {squash(n): (n, s) for n, s in shape.get("properties", {}).items()}
        for name, item in (
            properties[k] for k in ("code", "status", "statuscode") if k in properties
        ):
            if self._shapes.kind(item) == "integer" and "enum" not in self._shapes.main(item):
                body = placed(body, [name], status)
        for name, item in (properties[key] for key in _MESSAGES if key in properties and depth):
            if self._shapes.kind(item) is None:
                continue
            inner, at = self._error_body(item, status, depth - 1)
            if at is not None:
                return placed(body, [name], inner), (name, *at)
        return body, None


def _location(route: Route) -> list[str | int]:
    """A new record's path: texts, and between them the depths of the ids that go there."""
    assert route.resource
    items = [r for r in route.resource.of_kind("read", "delete", "update") if not r.lookup]
    item = next(iter(items), route)
    owners = [*route.resource.ancestors, route.resource]
    depth_of = {item.ids[owner]: n for n, owner in enumerate(owners) if owner in item.ids}
    by_wire = {
        p.wire: depth_of.get(p.name) for p in item.operation.parameters if p.location == "path"
    }
    parts = PLACEHOLDER.split(item.operation.path)
    pieces = [part if n % 2 == 0 else by_wire.get(part) or 0 for n, part in enumerate(parts)]
    shows_id = len(owners) - 1 in pieces or route.resource.singleton
    return pieces if shows_id else [*pieces[:-1], parts[-1].rstrip("/") + "/", len(owners) - 1]


def _has_kind(value: Json, shape: Schema) -> bool:
    actual = kind({"enum": [value]})
    return kind(shape) in (actual, None) or (actual, kind(shape)) == ("integer", "number")

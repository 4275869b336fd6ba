"""Reads from each operation's path and method which collection it acts on, and how."""

from dataclasses import dataclass

from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.tools.words import plural, singular, squash, stem, words
from toolgym.world.envelopes import as_item, as_list, success
from toolgym.world.inference.paths import ID, ONLY, Signature, noun_of, read_path
from toolgym.world.resources import Kind

_SYNONYMS: dict[Kind, tuple[str, ...]] = {
    "read": ("get", "info", "show", "retrieve", "fetch", "describe", "read", "lookup"),
    "list": ("list", "search", "find", "query", "all", "filter"),
    "create": ("create", "add", "new", "insert"),
    "update": ("update", "edit", "modify", "patch"),
    "delete": ("delete", "remove", "destroy"),
}
_VERBS = {verb: kind for kind, verbs in _SYNONYMS.items() for verb in verbs}
_BY_METHOD: dict[str, Kind] = {"GET": "read", "HEAD": "read", "DELETE": "delete"}
_BY_METHOD |= {"PUT": "update", "PATCH": "update", "POST": "update"}


@dataclass(frozen=True, slots=True)
class Placement:
    """`scope` and `id` are argument names. A stateless operation's collection is its owner's."""

    operation: Operation
    kind: Kind
    collection: Signature
    scope: tuple[str | None, ...]
    id: str | None = None


class Placer:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._paths = {operation: read_path(spec, operation) for operation in spec.operations}
        self._siblings: dict[str, dict[str, Operation]] = {}
        for operation in spec.operations:
            self._siblings.setdefault(operation.path, {})[operation.method] = operation
        self._collections = {
            signature[:n]
            for signature, _, _ in self._paths.values()
            for n, part in enumerate(signature)
            if part == ID
        }

    def place(self, operation: Operation) -> Placement:
        signature, ids, last = self._paths[operation]
        method = operation.method
        listed = self._lists(operation, signature)
        if operation.rules.transition:
            return self._owned(operation, "transition")
        named = (p.schema for p in operation.parameters if p.name in ids)
        if any(self._spec.requests.kind(schema) in ("array", "object") for schema in named):
            return Placement(operation, "stateless", (), ())  # Its path names no single record.
        if signature[-1:] == (ID,) and not listed:
            kind = _BY_METHOD.get(method, "stateless")
            if method == "POST" and len(operation.tool.parameters["properties"]) == len(ids):
                kind = "stateless"  # It carries nothing to store, so it is an action.
            elif method == "POST" and self._creates_at_item(operation):
                kind = "create"
            return Placement(operation, kind, signature[:-1], ids[:-1], ids[-1])

        siblings = self._siblings[operation.path]
        if signature not in self._collections and (by_verb := self._by_verb(operation)):
            return by_verb
        record_id = id_argument(operation, noun_of(signature))
        if "GET" in siblings and not listed:
            if id_argument(siblings["GET"], noun_of(signature), required=True):
                kind = "create" if method == "POST" else _BY_METHOD.get(method, "stateless")
                return Placement(
                    operation, kind, signature, ids, None if method == "POST" else record_id
                )
            return self._single(operation, siblings)
        makes = method == "POST" and last == plural(last) and operation.body is not None
        if not (
            listed or signature in self._collections or (makes and self._returns_id(operation))
        ):
            return self._owned(operation, "stateless")
        if method == "GET" or (method in ("POST", "QUERY") and operation.tool.effect == "read"):
            return Placement(operation, "list", signature, ids)
        # An id that the list takes too is only a filter.
        is_filter = method == "DELETE" and "GET" in siblings and id_argument(siblings["GET"], "")
        if method in ("PUT", "PATCH", "DELETE") and record_id and not is_filter:
            return Placement(operation, _BY_METHOD[method], signature, ids, record_id)
        if method == "POST" or (method == "PUT" and operation.body and "POST" not in siblings):
            return Placement(operation, "create", signature, ids)
        if method == "DELETE" and not (operation.body and operation.body.required):
            return Placement(operation, "clear", signature, ids)
        return self._owned(operation, "stateless")

    def _creates_at_item(self, operation: Operation) -> bool:
        """A POST to a record's own path updates it, unless another method is there for that."""
        about = operation.tool.description
        says_so = not {"create", "add"}.isdisjoint((*words(operation.id), *words(about)[:1]))
        has_update = not {"PUT", "PATCH"}.isdisjoint(self._siblings[operation.path])
        is_undescribed = about == f"POST {operation.path}"
        return has_update and (
            says_so or (is_undescribed and "201" in self._spec.responses(operation))
        )

    def _lists(self, operation: Operation, signature: Signature) -> bool:
        """Whether a GET of this operation's path gives a list."""
        getter = self._siblings[operation.path].get("GET")
        if getter is None:
            return False
        schema = success(self._spec, getter)[1].schema
        last = self._paths[operation][2]
        by_name = signature[-1:] != (ID,) and last == plural(last)
        if not self._spec.replies.kind(schema):
            lists = "list" in words(f"{getter.id} {getter.tool.description}")[:4]
            return by_name and (signature in self._collections or (lists and schema is None))
        expected = by_name and signature in self._collections
        content = as_list(self._spec.replies, schema, noun_of(signature), expected, by_name)
        if content is None or signature[-1:] != (ID,):
            return content is not None
        return not content.at or signature in self._collections

    def _by_verb(self, operation: Operation) -> Placement | None:
        """RPC-style names: `/documents.info`, `/getUser`, `/users/create`, `/pet/findByStatus`."""
        signature, ids, last = self._paths[operation]
        last_words = list(words(last))
        cut = next(
            (i for i, word in enumerate(last_words) if word in ("by", "with")), len(last_words)
        )
        last_words = last_words[:cut]
        if not last_words or signature[-1] == ID:
            return None
        verb, rest = (
            (last_words[0], last_words[1:])
            if last_words[0] in _VERBS
            else (last_words[-1], last_words[:-1])
        )
        if verb not in _VERBS:
            return None
        kind = _VERBS[verb]
        if (kind in ("read", "list")) != (operation.tool.effect == "read"):
            return None
        collection = signature[:-1]
        if rest and stem(" ".join(rest)) != stem(noun_of(collection)):
            collection = (*collection, singular(" ".join(rest)))
        if collection[-1:] == (ID,):
            if kind in ("list", "create"):
                return None
            return Placement(operation, kind, collection[:-1], ids[:-1], ids[-1])
        if not collection:
            return None
        noun = noun_of(collection)
        record_id = id_argument(operation, noun)
        if kind in ("read", "list"):
            schema = success(self._spec, operation)[1].schema
            content = as_list(self._spec.replies, schema, noun, kind == "list")
            if content or (kind == "list" and not self._spec.replies.kind(schema)):
                return Placement(operation, "list", collection, ids)
            kind = "read"
        if kind == "create":
            return Placement(operation, kind, collection, ids)
        return Placement(operation, kind, collection, ids, record_id) if record_id else None

    def _single(self, operation: Operation, siblings: dict[str, Operation]) -> Placement:
        """A path that holds one object, such as `/user` or `/sites/{id}/ssl`."""
        signature, ids, last = self._paths[operation]
        schema = success(self._spec, siblings["GET"])[1].schema
        record = as_item(self._spec.replies, schema, noun_of(signature)).record
        shown = set(map(squash, self._spec.replies.properties(record)))
        writers = [
            other
            for other in siblings.values()
            if other.tool.effect == "write" and other.body
            if not (shown and (names := self._written_names(other, noun_of(signature))))
            or shown & names
        ]
        kind = _BY_METHOD.get(operation.method, "stateless")
        if not writers or self._spec.replies.kind(schema) != "object":
            return self._owned(operation, "stateless")
        deletes_many = kind == "delete" and last != singular(last)
        if deletes_many or (kind == "update" and operation not in writers):
            return self._owned(operation, "stateless")
        return Placement(operation, kind, (*signature, ONLY), ids)

    def _written_names(self, operation: Operation, noun: str) -> set[str]:
        shapes = self._spec.requests
        body = as_item(shapes, operation.body.schema if operation.body else {}, noun).record
        return set(map(squash, shapes.properties(body)))

    def _owned(self, operation: Operation, kind: Kind) -> Placement:
        """Places an action with the record that its path, or else an argument, names."""
        signature, ids, last = self._paths[operation]
        if kind == "transition" and not ids:
            noun = singular(last.rpartition(" ")[0])  # From a name such as `documents.archive`.
            collection = (*signature[:-1], noun) if noun else signature[:-1]
            return Placement(
                operation, kind, collection, (), id_argument(operation, noun_of(collection))
            )
        if not ids:
            return Placement(operation, kind, (), ())
        end = len(signature) - 1 - signature[::-1].index(ID)
        return Placement(operation, kind, signature[:end], ids[:-1], ids[-1])

    def _returns_id(self, operation: Operation) -> bool:
        schema = success(self._spec, operation)[1].schema
        return not {"id", "sid"}.isdisjoint(map(squash, self._spec.replies.properties(schema)))


def id_argument(operation: Operation, noun: str, required: bool = False) -> str | None:
    """An argument outside the path that says which record is meant."""
    schema = operation.tool.parameters
    in_path = {p.name for p in operation.parameters if p.location in ("path", "header", "cookie")}
    names = schema.get("required", ()) if required else schema["properties"]
    by_key = {squash(name): name for name in names if name not in in_path}
    keys = "id", f"{stem(noun)}id", "uuid", f"{stem(noun)}uuid"
    return next((by_key[key] for key in keys if key in by_key), None)

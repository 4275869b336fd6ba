"""One OpenAPI document, with the user's options applied, as a list of operations and tools."""

import re
import warnings
from dataclasses import dataclass
from typing import Any

from toolgym._io.config import Blame, at, checked
from toolgym._io.documents import Location
from toolgym._io.validation import Validator
from toolgym.errors import ToolgymError, ToolgymWarning, suggest
from toolgym.tools.openapi.arguments import Body, Parameter, flatten
from toolgym.tools.openapi.credentials import is_credential
from toolgym.tools.openapi.naming import implied_effect, tool_names
from toolgym.tools.openapi.options import Options, Override
from toolgym.tools.openapi.reading import RawOperation, Reader, Response, listing
from toolgym.tools.openapi.refs import Node, Refs
from toolgym.tools.openapi.rules import OperationRules
from toolgym.tools.openapi.server import VARIABLE
from toolgym.tools.schema.shapes import Shapes
from toolgym.types import Json, Schema, Tool

MAX_DESCRIPTION_CHARS = 1024
_EXTENSION = "x-toolgym-"


@dataclass(frozen=True, eq=False)
class Operation:
    """A tool, with what the simulator needs to know. `pinned` arguments are added to each call.

    `blame` builds the error for a mistake at a place in its `rules`.
    """

    tool: Tool
    id: str
    method: str
    path: str
    parameters: tuple[Parameter, ...]
    body: Body | None
    pinned: dict[str, Json]
    rules: OperationRules
    blame: Blame
    raw: RawOperation
    is_effect_stated: bool = False


class Spec:
    """`label` names the document in messages, and `blame` builds errors about the options."""

    def __init__(
        self,
        name: str,
        label: str,
        refs: Refs,
        options: Options,
        blame: Blame,
    ) -> None:
        self.name, self.label = name, label
        self.document: dict[str, Json] = refs.root.value
        self.warnings: list[str] = []
        self.options, self.blame = options, blame
        self._where, self._reported = "paths", 0
        self._flaws: set[str] = set()
        self._responses: dict[Operation, dict[str, Response]] = {}
        self._reader = Reader(refs, self._warn)
        self.api_keys = self._reader.api_keys
        """The location and the name, in lower case, of each `apiKey` security scheme."""
        self.requests = Shapes(self._reader.requests.defs)
        self.replies = Shapes(self._reader.replies.defs)
        # The entries of the options that have matched nothing yet, by their locations.
        self._unused: dict[Location, str] = {("pin", key): key for key in options.pin}
        self._unused |= {("hide", i): key for i, key in enumerate(options.hide)}
        self._unused |= {("tools", key): key for key in options.tools}
        self._known_names: set[str] = set()

        raw = list(self._reader.operations())
        ids = [str(item.node.value.get("operationId") or "") for item in raw]
        names = tool_names([(i, item.method, item.path) for i, item in zip(ids, raw, strict=True)])
        self.all_names = frozenset(names)  # Before any selection.
        self.operations = [
            self._operation(item, tool, operation_id or tool)
            for item, tool, operation_id in zip(raw, names, ids, strict=True)
            if self._selected(item, (tool, operation_id))
        ]
        for location, word in self._unused.items():
            hint = suggest(word, sorted(self._known_names))
            if self.warnings:
                hint += f" The spec has flaws, which may have hidden it. {self.warnings[0]}."
            raise blame(location, f"{word!r} matches nothing in {label}.{hint}")

    def responses(self, operation: Operation) -> dict[str, Response]:
        if operation not in self._responses:
            self._where = f"{operation.method} {operation.path}"
            self._responses[operation] = self._reader.responses(operation.raw)
        return self._responses[operation]

    def standalone_reply(self, schema: Schema) -> Schema:
        return self._reader.replies.standalone(schema)

    def standalone_request(self, schema: Schema) -> Schema:
        return self._reader.requests.standalone(schema)

    def declared(self, operation: Operation) -> dict[tuple[str, str], dict[str, Json]]:
        """The operation's parameter objects as written, by location and name."""
        nodes = self._reader.declared(operation.raw)
        return {(node.value["in"], str(node.value["name"])): node.value for node in nodes}

    def encodings(self, operation: Operation) -> dict[str, dict[str, Json]]:
        """The `encoding` objects of the operation's form fields."""
        media_type = operation.body.media_type if operation.body else ""
        return self._reader.encodings(operation.raw, media_type)

    def report_warnings(self) -> None:
        """Issues one warning for all the flaws met since the last."""
        if unreported := self.warnings[self._reported :]:
            self._reported = len(self.warnings)
            first, *rest = unreported
            more = f" (and {len(rest)} more: see `toolgym inspect`)" if rest else ""
            message = f"{self.label}: loosened a schema. {first}{more}"
            warnings.warn(message, ToolgymWarning, stacklevel=3)

    def _warn(self, flaw: str) -> None:
        if flaw not in self._flaws:
            self._flaws.add(flaw)
            self.warnings.append(f"{self._where}: {flaw}")

    def _selected(self, raw: RawOperation, names: tuple[str, ...]) -> bool:
        tags = tuple(map(str, listing(raw.node.value.get("tags"))))
        first = not self._known_names
        self._known_names |= {*filter(None, names), *tags, raw.path, raw.method}
        hits: dict[str, dict[str, bool]] = {"include": {}, "exclude": {}}
        for side, kinds in hits.items():
            selection = getattr(self.options, side)
            for (key, i), hit in selection.matches(names, raw.method, raw.path, tags).items():
                kinds[key] = kinds.get(key, False) or hit
                if first:
                    self._unused[side, key, i] = getattr(selection, key)[i]
                if hit:
                    self._unused.pop((side, key, i), None)
        for name in names:
            self._unused.pop(("tools", name), None)
        return all(hits["include"].values()) and not any(hits["exclude"].values())

    def _operation(self, raw: RawOperation, name: str, operation_id: str) -> Operation:
        self._where = f"{raw.method} {raw.path}"
        key = name if name in self.options.tools else operation_id
        override = self.options.tools.get(key, Override())
        extensions = self._extensions(raw.node)
        declared = self._reader.declared(raw)
        inputs = self._reader.parameters(raw, declared), self._reader.body(raw, declared)
        schema, parameters, body = flatten(*inputs, self.requests, ())
        pinned, hidden = self._withheld(schema, parameters, declared, [extensions, override], key)
        parameter_names = {parameter.name for parameter in parameters}
        hidden |= {
            name
            for name, item in schema["properties"].items()
            if name not in parameter_names and is_credential(name, "body", item.get("description"))
        }
        if hidden:
            schema = flatten(*inputs, self.requests, hidden)[0]
        stated_effect = override.effect or extensions.effect
        tool = Tool(
            name=name,
            description=_describe(raw),
            parameters=self._reader.requests.standalone(schema),
            effect=stated_effect or implied_effect(raw.method, raw.path, name),
            method=raw.method,
            path=raw.path,
            pack=self.name,
            price=(extensions.price or 0.0) if override.price is None else override.price,
        )
        stated = {name: getattr(override, name) for name in override.model_fields_set}

        def blame(location: Location, problem: str) -> ToolgymError:
            if location[0] in stated:
                return self.blame(("tools", key, *location), problem)
            place = f"{self.label}: {raw.method} {raw.path}"
            return ToolgymError(f"{place}: {_EXTENSION}{at(location, problem)}")

        return Operation(
            tool,
            operation_id,
            raw.method,
            raw.path,
            tuple(parameters),
            body,
            pinned,
            extensions.model_copy(update=stated),
            blame,
            raw,
            bool(stated_effect),
        )

    def _extensions(self, node: Node) -> Override:
        def blame(location: Location, problem: str) -> ToolgymError:
            return self._mistake((), _EXTENSION + at(location, problem))

        return checked(Override, _extension_values(node), blame)

    def _withheld(
        self,
        schema: Schema,
        parameters: list[Parameter],
        declared: list[Node],
        overrides: list[Override],
        key: str,
    ) -> tuple[dict[str, Json], set[str]]:
        """The pinned arguments with their values, and all the arguments kept from the agent."""
        properties = schema["properties"]
        self._known_names |= properties.keys()
        headers = {p.wire.lower(): p.name for p in parameters if p.location == "header"}
        unset = object()
        requests: list[tuple[str, Any, Location]] = []
        for node in declared:
            extensions = _extension_values(node)
            if extensions.get("hide") is True or "pin" in extensions:
                identity = node.value["name"], node.value["in"]
                name = next(
                    (p.name for p in parameters if (p.wire, p.location) == identity), identity[0]
                )
                requests.append((name, extensions.get("pin", unset), ()))
        sources: list[tuple[Options | Override, Location | None]]
        sources = [(overrides[0], None), (self.options, ()), (overrides[1], ("tools", key))]
        for source, root in sources:
            for i, word in enumerate(source.hide):
                requests.append((word, unset, () if root is None else (*root, "hide", i)))
            for word, value in source.pin.items():
                requests.append((word, value, () if root is None else (*root, "pin", word)))

        pinned, hidden = {}, set()
        for word, value, location in requests:
            name = word if word in properties else headers.get(word.lower(), "")
            if not name and len(location) == 2:
                continue  # The option is for all operations, and this one lacks the argument.
            if not name:
                raise self._mistake(location, f"no argument {word!r}.{suggest(word, properties)}")
            self._unused.pop(location, None)
            hidden.add(name)
            if value is not unset:
                check = Validator(self._reader.requests.standalone(properties[name]))
                is_variable = self.options.server and VARIABLE.search(str(value))
                if not is_variable and (faults := check.messages(value)):
                    raise self._mistake(location, f"the pinned {name!r} is not valid: {faults[0]}")
                pinned[name] = value
            elif any(p.name == name and p.location == "path" for p in parameters):
                raise self._mistake(location, f"{name!r} is part of the path. Pin it instead.")
        return pinned, hidden

    def _mistake(self, location: Location, problem: str) -> ToolgymError:
        if location:
            return self.blame(location, f"{self._where}: {problem}")
        return ToolgymError(f"{self.label}: {self._where}: {problem}")


def _extension_values(node: Node) -> dict[str, Json]:
    """A node's `x-toolgym-` keys. Case is ignored, so that a slip cannot expose an argument."""
    return {
        key.lower().removeprefix(_EXTENSION): value
        for key, value in node.value.items()
        if key.lower().startswith(_EXTENSION)
    }


def _describe(raw: RawOperation) -> str:
    summary, detail = (
        re.sub(r"\s+", " ", str(raw.node.value.get(key) or "")).strip()
        for key in ("summary", "description")
    )
    if summary.rstrip(".").lower() in detail.lower():
        text = detail
    elif detail.rstrip(".").lower() in summary.lower():
        text = summary
    else:
        text = f"{summary.rstrip('.')}. {detail}"
    text = text or str(raw.item.value.get("summary") or "") or f"{raw.method} {raw.path}"
    if len(text) > MAX_DESCRIPTION_CHARS:
        text = text[: MAX_DESCRIPTION_CHARS - 4].rsplit(" ", 1)[0] + " ..."
    return text

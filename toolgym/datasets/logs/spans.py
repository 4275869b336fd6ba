"""The conversations in OpenTelemetry's GenAI spans, as OTLP's JSON or as an SDK prints them."""

import re

from toolgym._io import jsontext
from toolgym.types import Json

_INPUT, _OUTPUT, _TOOLS = (
    "gen_ai.input.messages",
    "gen_ai.output.messages",
    "gen_ai.tool.definitions",
)
_NUMBERED = re.compile(
    r"(?:gen_ai\.(prompt|completion)|llm\.request\.(functions))\.(\d{1,6})\."
    r"(?:tool_calls\.(\d{1,6})\.)?(\w+)"
)
NO_MESSAGES = (
    "its spans hold no messages. Record them with "
    "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY."
)


def is_trace(row: Json) -> bool:
    return isinstance(row, dict) and (
        "resourceSpans" in row or ("attributes" in row and "messages" not in row)
    )


def spans_in(row: Json) -> list[Json]:
    if "resourceSpans" not in row:
        return [row]
    scopes = (scope for each in row["resourceSpans"] for scope in each.get("scopeSpans", ()))
    return [span for scope in scopes for span in scope.get("spans", ())]


def request_of(span: Json) -> Json | None:
    """The span as a log's row, or None if it holds no messages to a model."""
    attributes = span.get("attributes") or {}
    attributes = _pairs(attributes) if isinstance(attributes, list) else attributes
    if _INPUT in attributes:
        sent, output, tools = (_loaded(attributes.get(n, [])) for n in (_INPUT, _OUTPUT, _TOOLS))
        return {"messages": [*sent, *output], "tools": tools}
    return numbered if (numbered := _numbered(attributes))["messages"] else None


def _numbered(attributes: dict[str, Json]) -> Json:
    """The form before version 1.37 of the conventions, with an attribute for each field."""
    parts: dict[str, dict[int, Json]] = {"prompt": {}, "completion": {}, "functions": {}}
    for name, value in attributes.items():
        if key := _NUMBERED.fullmatch(name):
            fields = parts[key[1] or key[2]].setdefault(int(key[3]), {})
            if key[4]:
                fields = fields.setdefault("calls", {}).setdefault(int(key[4]), {})
            fields[key[5]] = _loaded(value) if key[5] == "parameters" else value
    sent, output, tools = map(_in_order, parts.values())
    messages = [*sent, *({"role": "assistant", **message} for message in output[:1])]
    with_calls = [each | {"tool_calls": _in_order(each.get("calls", {}))} for each in messages]
    return {"messages": with_calls, "tools": tools}


def _in_order(by_number: dict[int, Json]) -> list[Json]:
    return [by_number[number] for number in sorted(by_number)]


def _pairs(pairs: list[Json]) -> dict[str, Json]:
    return {pair["key"]: _value(pair.get("value", {})) for pair in pairs}


def _value(typed: Json) -> Json:
    if "arrayValue" in typed:
        return list(map(_value, typed["arrayValue"].get("values", [])))
    if "kvlistValue" in typed:
        return _pairs(typed["kvlistValue"].get("values", []))
    return int(typed["intValue"]) if "intValue" in typed else next(iter(typed.values()), None)


def _loaded(value: Json) -> Json:
    return jsontext.loads(value) if isinstance(value, str) else value

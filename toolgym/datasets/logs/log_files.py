"""A log file's rows, each with its `messages` and `tools` in the form of OpenAI's chat API."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from toolgym._io import documents, jsonlines, jsontext
from toolgym.datasets.logs import dialects, spans
from toolgym.errors import ToolgymError
from toolgym.feedback import rows
from toolgym.types import Json

Rows = Iterator[tuple[Json, str]]
_MALFORMED = (AttributeError, LookupError, RecursionError, TypeError, ValueError)


class LogFiles:
    """`faults` has a message for each row that cannot be read."""

    def __init__(self) -> None:
        self.faults: list[str] = []
        self._histories: dict[str | None, list[Json]] = {}
        """The items so far, by the id of a response or conversation of the Responses API."""

    def read(self, path: Path) -> Rows:
        for data, where in self._without_spans(path):
            try:
                yield self._as_chat(data, where), where
            except ToolgymError as error:
                self.faults.append(str(error))
            except _MALFORMED:
                self.faults.append(
                    f"{where}: its messages, response or `tools` are in no known form."
                )

    def _without_spans(self, path: Path) -> Rows:
        traces, requests, faults = 0, 0, len(self.faults)
        for data, where in self._documents(path):
            if not spans.is_trace(data):
                yield data, where
                continue
            traces += 1
            for request in self._requests(data, where):
                requests += 1
                yield request
        if traces and not requests and len(self.faults) == faults:
            self.faults.append(f"{path}: {spans.NO_MESSAGES}")

    def _requests(self, trace: Json, where: str) -> Rows:
        try:
            listed = spans.spans_in(trace)
        except _MALFORMED:
            self.faults.append(f"{where}: `resourceSpans` is not in OTLP's form.")
            return
        for span in listed:
            try:
                if row := spans.request_of(span):
                    yield row, f"{where}: span {span.get('name', '')!r:.60}"
            except _MALFORMED:
                self.faults.append(
                    f"{where}: a span's messages are not JSON. They may be cut short."
                )

    def _documents(self, path: Path) -> Rows:
        text = documents.read_text(path)
        if not jsontext.encodable(text):
            raise ToolgymError(f"{path}: is not Unicode text.")
        try:
            whole = jsontext.loads_whole(text)
        except (ValueError, RecursionError) as error:
            if text.lstrip().partition("\n")[0].strip() not in ("[", "{"):
                lines = jsonlines.parse(text, path, self.faults)
                yield from ((row, f"{path}:{number}") for number, row in lines)
                return
            # Reading a broken document line by line would give many misleading errors.
            if not (whole := _printed_in_turn(text)):
                raise ToolgymError(f"{path}: not valid JSON: {error!s:.100}.") from None
        is_one = not isinstance(whole, list) or any(map(dialects.is_message, whole))
        listed = [whole] if is_one else whole
        yield from ((row, f"{path}: conversation {n}") for n, row in enumerate(listed, 1))

    def _as_chat(self, data: Json, where: str) -> Json:
        data = {"messages": data} if isinstance(data, list) else rows.in_any_case(data)
        request = data.get("request", data.get("inputs", data)) if isinstance(data, dict) else None
        sent = request.get("messages", request.get("input")) if isinstance(request, dict) else None
        if request and isinstance(sent, str) and "input" in request:
            sent = [{"role": "user", "content": sent}]
        if not (request and isinstance(sent, list)):
            raise ToolgymError(f"{where}: is not JSON with `messages` or `input`.")
        if not jsontext.encodable(json.dumps(data, ensure_ascii=False)):
            raise ToolgymError(
                f"{where}: holds half of a surrogate pair, which is not Unicode text."
            )
        sent = sent[0] if sent and isinstance(sent[0], list) else sent  # LangSmith logs a batch.
        thread = request.get("conversation")
        thread = thread.get("id") if isinstance(thread, dict) else thread
        sent = [*self._histories.get(thread, ()), *sent] if "input" in request else sent
        if previous := request.get("previous_response_id"):
            if previous not in self._histories:
                raise ToolgymError(
                    f"{where}: follows {previous!r:.80}, which no earlier row holds."
                )
            sent = [*self._histories[previous], *sent]
        response = data.get("response") or data.get("outputs") or data
        response = data if isinstance(response, str) else response
        # A LangGraph run ends with the whole conversation, and a node of it with what is new.
        output = (response.get("messages") if response is not data else None) or []
        is_whole = any(m.get("role") == "user" for m in dialects.as_chat(output))
        items = output if is_whole else [*sent, *(output or _replies(response))]
        if "output" in response:
            keys = (key for key in (response.get("id"), thread) if isinstance(key, str))
            self._histories |= dict.fromkeys(keys, items)
        settings = (
            (data.get("extra") or {}).get("invocation_params", {}) if "inputs" in data else {}
        )
        listed = request.get("tools") or request.get("functions") or settings.get("tools") or []
        tools = dialects.schemas(jsontext.loads(listed) if isinstance(listed, str) else listed)
        return data | {"messages": dialects.as_chat(items), "tools": tools}


def _replies(response: Json) -> list[Json]:
    if "choices" in response:
        return [choice["message"] for choice in response["choices"][:1]]
    if generations := response.get("generations"):
        first = generations[0]
        return [(first[0] if isinstance(first, list) else first)["message"]]
    if isinstance(response.get("output"), list):
        return list(response["output"])
    return [response] * dialects.is_message(response)


def _printed_in_turn(text: str) -> list[Json]:
    """Indented objects, one after another, as OpenTelemetry's console exporter prints them."""
    with suppress(ValueError, RecursionError):
        return list(jsontext.loads_whole("[" + text.replace("\n}\n{", "\n},\n{") + "]"))
    return []

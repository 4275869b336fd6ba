"""Turns a call into a request to a host, and its response into a result with no secret in it."""

import time
import warnings
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import quote, urlsplit

from toolgym._io.extras import needs_extra
from toolgym.errors import ToolgymWarning
from toolgym.sandbox.service import replies
from toolgym.sandbox.service.hosts import Host
from toolgym.sandbox.service.paging import Reply, Unreadable
from toolgym.sandbox.service.redaction import Redactor
from toolgym.sandbox.service.requests import OVERRIDE, Request, Unsendable, Writer
from toolgym.sandbox.service.watching import Source
from toolgym.tools.openapi.server import ServerOptions, expanded
from toolgym.tools.openapi.spec import Spec
from toolgym.types import Call, Json, Result

_SAFE_METHODS = ("GET", "HEAD", "OPTIONS", "QUERY")
_TEMPORARY_FAULTS = (None, 429, 502, 503, 504)
_PAUSES = (0.2, 1.0, 3.0)
_URL_SIGNS = "/?:@!$&'()*+,;=%[]"


class Client:
    def __init__(self, spec: Spec, options: ServerOptions, seconds: float) -> None:
        self._spec, self._options, self._seconds = spec, options, seconds
        self._redactor = Redactor(spec, options)
        self._operations = {operation.tool.name: operation for operation in spec.operations}
        self._writers, self._checkers = dict[str, Writer](), dict[str, Any]()
        self._warned_tools = set[str]()
        self._checker: Any = None
        if options.check != "off":
            with needs_extra("server"):
                from toolgym.sandbox.service.checking import Checker
            self._checker = Checker

    def is_read(self, tool: str) -> bool:
        """A POST counts as a read only if the user says so, since its name may mislead."""
        operation = self._operations[tool]
        if any(map(OVERRIDE.fullmatch, operation.pinned)):
            return False
        is_safe = operation.method in _SAFE_METHODS or operation.is_effect_stated
        return operation.tool.effect == "read" and is_safe

    def send(self, host: Host, call: Call) -> Result:
        operation, writer = self._operations[call.tool], self._writer(call.tool)
        try:
            request = writer.request(call.arguments)
            self._check(writer, request)
        except Unsendable as error:
            problem = self._redactor.text(f"Invalid arguments for {call.tool}: {error}")
            return Result("invalid", {"error": problem})
        if not (self.is_read(call.tool) or self._options.can_write):
            return Result(
                "error", {"error": "This service is read-only, so the call was not made."}
            )
        response = host.send(request, writer.base_path)
        if response.get("failure") == "timeout":
            return Result("timeout", {"error": f"The call took over {self._seconds:g} seconds."})
        if "failure" in response:
            return Result("error", {"error": "The service gave no answer."})
        declared, code = self._spec.responses(operation), str(response["status"])
        form = declared.get(code) or declared.get(f"{code[0]}XX") or declared.get("default")
        names = ("Location", *(form.headers if form else ()))
        shown = (name for name in names if not self._redactor.is_secret_header(name))
        reply = self._redactor.reply(operation, replies.reply_of(response, shown), call.arguments)
        return Result("error" if "error" in reply else "ok", reply)

    def source(self, host: Host) -> Source:
        """How the verifier reads a host."""

        def mask(tool: str, record: Json) -> Json:
            return self._redactor.record(self._operations[tool], record)

        def mask_arguments(tool: str, arguments: Json) -> Json:
            return self._redactor.arguments(self._operations[tool], arguments)

        return Source(partial(self._fetch, host), mask, mask_arguments)

    def _fetch(self, host: Host, call: Call, link: str | None) -> Reply:
        """Retries after a temporary fault, which must not decide an episode."""
        writer = self._writer(call.tool)
        try:
            request = writer.request(call.arguments)
            request = _following(request, link) if link else request
        except (Unsendable, ValueError) as error:
            raise Unreadable(self._redactor.text(f"{call.tool} cannot be sent: {error}")) from None
        response = host.send(request, writer.base_path)
        for pause in _PAUSES:
            if response.get("status") in _TEMPORARY_FAULTS:
                time.sleep(pause)
                response = host.send(request, writer.base_path)
        if "failure" in response:
            raise Unreadable(f"{call.tool} gets no answer")
        reply = replies.reply_of(response)
        if "error" in reply or "note" in reply:
            shown = self._redactor.reply(writer.operation, reply, call.arguments)
            raise Unreadable(f"{call.tool} gives {shown!r:.200}", response["status"])
        return Reply(reply.get("body"), response["headers"])

    def _writer(self, tool: str) -> Writer:
        if tool not in self._writers:
            operation = self._operations[tool]
            texts = {name: v for name, v in operation.pinned.items() if isinstance(v, str)}
            pinned = operation.pinned | expanded(texts)
            slashes = self._options.encoded_slashes
            self._writers[tool] = Writer(self._spec, operation, slashes, pinned)
        return self._writers[tool]

    def _check(self, writer: Writer, request: Request) -> None:
        if self._checker is None or (name := writer.operation.tool.name) in self._warned_tools:
            return
        if name not in self._checkers:
            self._checkers[name] = self._checker(self._spec, writer)
        if fault := self._checkers[name].fault(request):
            if self._options.check == "refuse":
                raise Unsendable(fault)
            self._warned_tools.add(name)
            message = f"{self._spec.label}: openapi-core rejects a request of {name}. {fault}"
            warnings.warn(self._redactor.text(message), ToolgymWarning, stacklevel=1)


def _following(request: Request, link: str) -> Request:
    """The same read with a link's query. Its host and path may be a proxy's, and are not used."""
    kept, text = (request.query, link) if link.startswith("&") else ([], urlsplit(link).query)
    pairs = (pair.partition("=") for pair in quote(text, _URL_SIGNS).split("&"))
    query = [*kept, *((name, value) for name, _, value in pairs if name)]
    if any(OVERRIDE.fullmatch(name) for name, _ in query):
        raise Unsendable("its link would change the request's method")
    return replace(request, query=query)

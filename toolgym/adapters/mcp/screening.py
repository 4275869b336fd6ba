"""Checks and repairs a client's message before the SDK gets it, on either transport."""

import json
import re
from contextlib import suppress
from functools import partial
from typing import Any

from mcp import types
from pydantic import TypeAdapter, ValidationError

from toolgym.adapters import messages
from toolgym.adapters.mcp.server import AS_TEXT
from toolgym.types import Json

_JSON_RPC: TypeAdapter[Any] = TypeAdapter(types.JSONRPCMessage)
_ID_TYPES = (int, str, type(None))
_LAST_ID = re.compile(r'"id"\s*:\s*([^\s{}\[\],]+)\s*}\s*$')


class Rejected(Exception):
    """`reply` is the JSON-RPC error for the client."""

    def __init__(self, request_id: Any, code: int, message: str) -> None:
        super().__init__(message)
        error = {"code": code, "message": message}
        request_id = request_id if type(request_id) in (int, str) else None
        self.reply: Json = {"jsonrpc": "2.0", "id": request_id, "error": error}


def screened(data: bytes, handle_name: str, prefers_handshake: bool) -> str:
    """Returns the message in a form that the SDK accepts, or raises `Rejected`."""
    rescues: messages.Rescues = {
        ("params", "name"): messages.as_string,
        ("params", "arguments"): partial(_as_text, handle_name),
    }
    try:
        text, message = messages.read(data, rescues)
    except messages.Malformed as error:
        raise Rejected(_request_id(data), types.PARSE_ERROR, str(error)) from None
    try:
        # The SDK would take a request with a bad id for a notification, and never answer.
        is_valid = _JSON_RPC.validate_json(text) and type(message.get("id")) in _ID_TYPES
    except ValidationError:
        is_valid = False
    if not is_valid:
        raise Rejected(
            message.get("id"), types.INVALID_REQUEST, "This is not a JSON-RPC 2.0 message."
        )
    if prefers_handshake and message.get("method") == "server/discover":
        # A client that supports both protocol styles then opens a session, and needs no handle.
        advice = "Open a session with initialize, or add ?session=NAME to an HTTP server's URL."
        raise Rejected(message.get("id"), types.METHOD_NOT_FOUND, advice)
    return text


def _as_text(handle_name: str, arguments: str) -> str:
    """Wraps unparsable arguments in an object, keeping the handle apart and out of the record."""
    key = json.dumps(handle_name)
    handles = []
    with suppress(messages.Malformed):
        pairs = list(messages.members(arguments))
        handles = [pair for pair in pairs if pair[0] == key]
        arguments = messages.object_of(pair for pair in pairs if pair[0] != key)
    return messages.object_of([*handles, (json.dumps(AS_TEXT), json.dumps(arguments))])


def _request_id(data: bytes) -> Any:
    """Finds a malformed request's id, without which its client would wait for ever.

    SDKs write the id first or last.
    """
    head = data[: messages.MAX_SCANNED_CHARS].decode(errors="replace")
    with suppress(messages.Malformed):
        for key, value in messages.members(head):
            if key == '"id"':
                return messages.parse(value)
    with suppress(messages.Malformed):
        if len(data) > len(head) and (last := _LAST_ID.search(data[-200:].decode("latin-1"))):
            return messages.parse(last[1])
    return None

"""A service's response as the agent sees it: in the simulator's form."""

import base64
from collections.abc import Iterable, Mapping
from contextlib import suppress
from email.message import Message
from http import HTTPStatus

from toolgym._io import jsontext
from toolgym.runtime.relay import MAX_BODY_BYTES
from toolgym.types import Json

_MAX_DEPTH = 100


def reply_of(response: Mapping[str, Json], shown_headers: Iterable[str] = ()) -> dict[str, Json]:
    """The reply, with no secret masked yet."""
    status, headers = response["status"], response["headers"]
    reply: dict[str, Json] = {"status_code": status}
    if status >= 300 and status != HTTPStatus.NOT_MODIFIED:
        phrase = next((known.phrase for known in HTTPStatus if known == status), "The call failed")
        is_redirect = "location" in headers and status < 400
        reply["error"] = f"{phrase}. It is not followed." if is_redirect else f"{phrase}."
    if response["body"] is None:
        reply["note"] = f"The reply is over {MAX_BODY_BYTES >> 20} MB. Ask for less."
    elif content := base64.b64decode(response["body"]):
        reply |= _body(content, headers.get("content-type", ""))
    names = {name.lower(): name for name in shown_headers}
    shown = {name: headers[lower] for lower, name in names.items() if lower in headers}
    return reply | ({"headers": shown} if shown else {})


def _body(content: bytes, media_type: str) -> dict[str, Json]:
    headers = Message()
    headers["Content-Type"] = media_type
    try:
        text = content.decode(headers.get_content_charset() or "utf-8-sig")
    except (ValueError, LookupError):
        return {"note": f"The reply is {len(content)} bytes that are not text."}
    with suppress(ValueError, RecursionError):
        is_json = "json" in media_type or text.lstrip()[:1] in ("{", "[")
        if is_json and not jsontext.deeper_than(value := jsontext.loads(text), _MAX_DEPTH):
            return {"body": value}
    return {"body": text}

"""A service's response as the agent sees it: in the simulator's form, and with no secret in it."""

import base64
import binascii
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from http import HTTPStatus

from toolgym import jsontext
from toolgym.runtime.relay import MAX_BODY_BYTES
from toolgym.tools.credentials import is_credential
from toolgym.tools.server import VARIABLE, ServerOptions, expanded
from toolgym.types import Json, Result

_SHORTEST_SECRET = 4
_DEEPEST = 100


class Secrets:
    """The values of the variables that the options name, in each form that a server may echo."""

    def __init__(self, options: ServerOptions) -> None:
        texts = [*options.headers.values(), *options.query.values(), *options.environment.values()]
        names = {own[0] for text in texts for own in VARIABLE.finditer(text)}
        values = set(expanded({name: name for name in names}).values())
        values |= {value.rpartition(" ")[2] for value in values}
        forms = {value: _echoed(value) for value in values}
        for value in values:
            with suppress(binascii.Error, ValueError):  # Basic authentication.
                if ":" in (pair := base64.b64decode(value, validate=True).decode()):
                    password = pair.partition(":")[2]
                    # It may be a plain word, and `test` must not spoil the id `latest`.
                    alone = rf"(?<![^\W_]){_echoed(password)}(?![^\W_])"
                    forms = {password: alone, pair: _echoed(pair)} | forms
        longest = sorted((v for v in forms if len(v) >= _SHORTEST_SECRET), key=len, reverse=True)
        self._pattern = re.compile("|".join(forms[value] for value in longest) or "(?!)")

    def hidden(self, value: Json) -> Json:
        if isinstance(value, dict):
            return {self.hidden(key): self.hidden(own) for key, own in value.items()}
        if isinstance(value, list):
            return list(map(self.hidden, value))
        if isinstance(value, str):
            return self._pattern.sub("***", value.encode(errors="replace").decode())
        return "***" if type(value) is int and self._pattern.fullmatch(str(value)) else value


def result_of(response: Mapping[str, Json], shown: Collection[str], secrets: Secrets) -> Result:
    """`shown` names the headers that the spec declares."""
    status, given = response["status"], response["headers"]
    reply: dict[str, Json] = {"status_code": status}
    if status >= 300 and status != HTTPStatus.NOT_MODIFIED:
        known = next((own.phrase for own in HTTPStatus if own == status), "The call failed")
        reply["error"] = f"{known}." + " It is not followed." * (
            "location" in given and status < 400
        )
    if response["body"] is None:
        reply["note"] = f"The reply is over {MAX_BODY_BYTES >> 20} MB. Ask for less."
    elif content := base64.b64decode(response["body"]):
        reply |= _body(content, given.get("content-type", ""))
    headers = {
        name: given[name.lower()]
        for name in {own.lower(): own for own in ("Location", *shown)}.values()
        if name.lower() in given and name.lower() != "set-cookie"
        if not is_credential(name, "header", None)
    }
    reply |= {"headers": headers} if headers else {}
    return Result("error" if "error" in reply else "ok", secrets.hidden(reply))


def _body(content: bytes, media_type: str) -> dict[str, Json]:
    charset = re.search(r'charset="?([\w-]+)', media_type, re.IGNORECASE)
    try:
        text = content.decode(charset[1] if charset else "utf-8-sig")
    except (UnicodeError, LookupError):
        return {"note": f"The reply is {len(content)} bytes that are not text."}
    with suppress(ValueError, RecursionError):
        is_json = "json" in media_type or text.lstrip()[:1] in ("{", "[")
        if is_json and not jsontext.deeper_than(value := jsontext.loads(text), _DEEPEST):
            return {"body": value}
    return {"body": text}


def _echoed(text: str) -> str:
    """A pattern for the text, with any of its signs escaped as in a URL, JSON or HTML."""

    def spellings(sign: str) -> str:
        percent, code = "".join(f"%{byte:02x}" for byte in sign.encode()), ord(sign)
        plain = re.escape(sign) + r"|\+" * (sign == " ")
        return rf"(?i:\\?{plain}|{percent}|\\u{code:04x}|&#0*{code};|&#x0*{code:x};|&[a-z]{{2,8}};)"

    return "".join(c if c.isascii() and c.isalnum() else spellings(c) for c in text)

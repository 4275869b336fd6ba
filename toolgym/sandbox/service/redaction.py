"""Keeps credentials out of what a real service's replies put in observations and records."""

import base64
import binascii
import hmac
import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from toolgym.sandbox.service.secret_fields import BODY, RECORD, Declarations, SecretFields
from toolgym.tools.openapi.credentials import is_credential
from toolgym.tools.openapi.server import VARIABLE, ServerOptions, expanded
from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.types import Json

MASK = "***"
_MIN_SECRET_LENGTH = 4
_FINGERPRINT_KEY = os.urandom(16)


class Secrets:
    """The values of the variables that some texts name, in each form that a server may echo."""

    def __init__(self, texts: Iterable[str]) -> None:
        texts = list(texts)
        names = {variable[0] for text in texts for variable in VARIABLE.finditer(text)}
        values = set(expanded({name: name for name in names}).values())
        values |= {value.rpartition(" ")[2] for value in values}
        forms = {value: _echoed(value) for value in values}
        for value in values:
            parts = re.findall(r"(?:^|; ?)[^=; ]+=([^=;][^;]*)", value)  # Of a Cookie header.
            with suppress(binascii.Error, ValueError):  # Of basic authentication.
                if ":" in (pair := base64.b64decode(value, validate=True).decode()):
                    # A key is often sent as the user, with no password.
                    parts += [pair.partition(":")[2] or pair.partition(":")[0], pair]
            forms = {part: _as_whole_word(part) for part in parts} | forms
        longest = sorted((v for v in forms if len(v) >= _MIN_SECRET_LENGTH), key=len, reverse=True)
        self._pattern = re.compile("|".join(forms[value] for value in longest) or "(?!)")

    def hidden(self, text: str) -> str:
        return self._pattern.sub(MASK, text.encode(errors="replace").decode())

    def __contains__(self, text: str) -> bool:
        return bool(self._pattern.fullmatch(text))


class Redactor:
    """Masks the secrets that toolgym sends, and any value that the spec declares a credential."""

    def __init__(self, spec: Spec, options: ServerOptions) -> None:
        texts = [*options.headers.values(), *options.query.values(), *options.environment.values()]
        texts += [v for o in spec.operations for v in o.pinned.values() if isinstance(v, str)]
        self._secrets, self._declarations = Secrets(texts), Declarations(spec)
        self._header_names = {name for _, name in spec.api_keys}
        in_urls = "|".join(re.escape(name) for where, name in spec.api_keys if where != "header")
        self._in_url = re.compile(rf"((?<![\w-])(?:{in_urls or '(?!)'})=)[^&;#\s\"'<>]+", re.I)

    def is_secret_header(self, name: str) -> bool:
        is_declared = name.lower() in (*self._header_names, "set-cookie")
        return is_declared or is_credential(name, "header", None)

    def text(self, text: str) -> str:
        return self._in_url.sub(rf"\1{MASK}", self._secrets.hidden(text))

    def reply(
        self, operation: Operation, reply: dict[str, Json], arguments: Json
    ) -> dict[str, Json]:
        """Also masks each secret among the call's arguments, wherever the reply echoes it."""
        sent = set[str]()
        _masked(arguments, BODY, self._declarations.of_request(operation), sent.add, lambda v: v)
        secrets = sorted((v for v in map(str, sent) if len(v) >= _MIN_SECRET_LENGTH), key=len)
        echoes = re.compile("|".join(map(_as_whole_word, reversed(secrets))) or "(?!)")

        def plain(value: Json) -> Json:
            if isinstance(value, str):
                return echoes.sub(MASK, self._plain(value))
            return MASK if str(value) in secrets else self._plain(value)

        fields, masked = self._declarations.of_reply(operation), reply.copy()
        # An error's body is not the secret that a success would have been.
        for part, name in (("body", "" if "error" in reply else BODY), ("headers", "")):
            if part in reply:
                masked[part] = _masked(reply[part], name, fields, lambda _: MASK, plain)
        return masked

    def record(self, operation: Operation, record: Json) -> Json:
        """Masks differ where the secrets do, so that a change still shows."""
        fields = self._declarations.of_reply(operation)
        return _masked(record, RECORD, fields, _fingerprinted, self._plain)

    def arguments(self, operation: Operation, arguments: Json) -> Json:
        """As for a record, so that the call log tells one password from another."""
        fields = self._declarations.of_request(operation)
        return _masked(arguments, BODY, fields, _fingerprinted, lambda value: value)

    def _plain(self, value: Json) -> Json:
        if isinstance(value, str):
            return self.text(value)
        return MASK if str(value) in self._secrets else value


def _masked(
    value: Json,
    name: str,
    fields: SecretFields,
    secret: Callable[[Json], Json],
    plain: Callable[[Json], Json],
) -> Json:
    """A copy with `secret` applied to each secret, and `plain` to other values and to keys."""

    def walk(value: Json, name: str, is_secret: bool) -> Json:
        if isinstance(value, dict):
            return {
                plain(key): walk(item, key, is_secret or fields.is_secret_entry(name, key))
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [walk(item, name, is_secret) for item in value]
        if value == "" or type(value) not in (str, int):
            return value
        return secret(value) if is_secret or fields.holds_secret(name, value) else plain(value)

    return walk(value, name, False)


def _as_whole_word(text: str) -> str:
    """A secret may be a plain word, and `test` must not spoil the id `latest`."""
    return rf"(?<![^\W_]){_echoed(text)}(?![^\W_])"


def _fingerprinted(value: Json) -> str:
    """The key is new in each process, so that no guess can be checked against a record."""
    return MASK + hmac.digest(_FINGERPRINT_KEY, repr(value).encode(), "sha256").hex()[:8]


def _echoed(text: str) -> str:
    """A pattern for the text, with any of its signs escaped as in a URL, JSON or HTML."""

    def spellings(sign: str) -> str:
        percent, code = "".join(f"%{byte:02x}" for byte in sign.encode()), ord(sign)
        plain = r"\ |\+" if sign == " " else re.escape(sign)
        return rf"(?i:\\?{plain}|{percent}|\\u{code:04x}|&#0*{code};|&#x0*{code:x};|&[a-z]{{2,8}};)"

    return "".join(c if c.isascii() and c.isalnum() else spellings(c) for c in text)

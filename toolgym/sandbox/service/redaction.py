"""Keeps credentials out of what a real service's replies put in observations and records."""

import base64
import binascii
import hmac
import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from toolgym.tools.openapi.credentials import is_credential
from toolgym.tools.openapi.server import VARIABLE, ServerOptions, expanded
from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.tools.schema.shapes import Shapes
from toolgym.tools.words import squash, words
from toolgym.types import Json

MASK = "***"
_SHORTEST_SECRET = 4
_TOKEN_FIELDS = frozenset({"refreshtoken", "idtoken", "clientsecret"})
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
            # A part may be a plain word, and `test` must not spoil the id `latest`.
            forms = {part: rf"(?<![^\W_]){_echoed(part)}(?![^\W_])" for part in parts} | forms
        longest = sorted((v for v in forms if len(v) >= _SHORTEST_SECRET), key=len, reverse=True)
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
        self._spec, self._secrets = spec, Secrets(texts)
        self._header_names = {name for _, name in spec.api_keys}
        # A record's own `key` or `client_id` is no credential, whatever a scheme is called.
        self._key_fields = {
            squash(name) for name in self._header_names if words(name)[-1:] != ("id",)
        } - {"key"}
        in_urls = "|".join(re.escape(name) for where, name in spec.api_keys if where != "header")
        self._in_url = re.compile(rf"((?:[?&;]|\b)(?:{in_urls or '(?!)'})=)[^&;#\s\"'<>]+", re.I)
        self._secret_fields: dict[Operation, Collection[str]] = {}

    def is_secret_header(self, name: str) -> bool:
        is_declared = name.lower() in (*self._header_names, "set-cookie")
        return is_declared or is_credential(name, "header", None)

    def text(self, text: str) -> str:
        return self._in_url.sub(rf"\1{MASK}", self._secrets.hidden(text))

    def data(self, operation: Operation, value: Json, fingerprints: bool = False) -> Json:
        """With `fingerprints`, masks differ where values do, so that a change still shows."""
        secret_fields = self._fields_of(operation)

        def masked(value: Json, name: str) -> Json:
            if isinstance(value, dict):
                return {self.text(key): masked(item, key) for key, item in value.items()}
            if isinstance(value, list):
                return [masked(item, name) for item in value]
            if value == "" or type(value) not in (str, int):
                return value
            if squash(name) in secret_fields or is_credential(name, "body", None):
                return MASK + _fingerprint(value) * fingerprints
            if isinstance(value, str):
                return self.text(value)
            return MASK if str(value) in self._secrets else value

        return masked(value, "")

    def _fields_of(self, operation: Operation) -> Collection[str]:
        """A reply that the spec does not describe may hold any of the others' records."""
        if operation not in self._secret_fields:
            spec = self._spec
            is_described = any(
                code.startswith("2") and spec.replies.kind(response.schema)
                for code, response in spec.responses(operation).items()
            )
            sources = [operation] if is_described else spec.operations
            schemas = [reply.schema for o in sources for reply in spec.responses(o).values()]
            declared = _secret_properties(spec.replies, schemas)
            self._secret_fields[operation] = {*self._key_fields, *_TOKEN_FIELDS, *declared}
        return self._secret_fields[operation]


def _secret_properties(shapes: Shapes, schemas: list[Json]) -> Iterator[str]:
    seen = set()
    while schemas:
        if id(schema := schemas.pop()) in seen or not isinstance(schema, dict):
            continue
        seen.add(id(schema))
        for variant in shapes.variants(schema):
            fields = variant.get("properties", {})
            yield from (
                squash(n) for n, field in fields.items() if _is_secret(n, shapes.main(field))
            )
            schemas += [*fields.values(), variant.get("items"), variant.get("additionalProperties")]


def _is_secret(name: str, schema: Json) -> bool:
    is_password = schema.get("format") == "password"
    return is_password or is_credential(name, "body", schema.get("description"))


def _fingerprint(value: Json) -> str:
    """Keyed anew in each process, so that no guess can be checked against a record."""
    return hmac.digest(_FINGERPRINT_KEY, repr(value).encode(), "sha256").hex()[:8]


def _echoed(text: str) -> str:
    """A pattern for the text, with any of its signs escaped as in a URL, JSON or HTML."""

    def spellings(sign: str) -> str:
        percent, code = "".join(f"%{byte:02x}" for byte in sign.encode()), ord(sign)
        plain = re.escape(sign) + r"|\+" * (sign == " ")
        return rf"(?i:\\?{plain}|{percent}|\\u{code:04x}|&#0*{code};|&#x0*{code:x};|&[a-z]{{2,8}};)"

    return "".join(c if c.isascii() and c.isalnum() else spellings(c) for c in text)

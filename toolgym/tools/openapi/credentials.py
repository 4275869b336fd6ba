"""Detects parameters that carry a credential, which many specs declare as ordinary ones."""

import re

from toolgym.tools.words import squash, words

_ANYWHERE = {"apikey", "xapikey", "accesstoken", "authtoken", "apitoken", "oauthtoken"}
_HEADERS = {"authorization", "proxyauthorization", "cookie"}
_ENDINGS = {"token", "key", "secret", "bearer", "signature", "credential", "password", "auth"}
# A token or key that identifies a page, a request or a partition is not a credential.
_HARMLESS = {"page", "next", "continuation", "sync", "idempotency", "partition", "request", "cache"}
_DESCRIBED = re.compile(r"\b(auth\w*|api|bearer) (token|key)\b", re.IGNORECASE)


def is_credential(name: str, location: str, description: object) -> bool:
    """`location` is a parameter's `in`, or "body". A path parameter is never a credential."""
    name_words = words(name)
    if location == "path" or not name_words or not _HARMLESS.isdisjoint(name_words):
        return False
    if squash(name) in _ANYWHERE:
        return True
    if location in ("header", "cookie"):
        return squash(name) in _HEADERS or name_words[-1] in _ENDINGS
    return name_words in (("token",), ("key",)) and bool(_DESCRIBED.search(str(description)))

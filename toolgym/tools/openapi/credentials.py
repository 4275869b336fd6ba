"""Tells the parameters that carry a credential, which many specs declare as ordinary ones."""

import re

from toolgym.tools.words import squash, words

_ANYWHERE = {"apikey", "xapikey", "accesstoken", "authtoken", "apitoken", "oauthtoken"}
_HEADERS = {"authorization", "proxyauthorization", "cookie"}
_ENDINGS = {"token", "key", "secret", "bearer", "signature", "credential", "password", "auth"}
# Tokens and keys that name a page, a request or a partition, and prove nothing.
_HARMLESS = {"page", "next", "continuation", "sync", "idempotency", "partition", "request", "cache"}
_DESCRIBED = re.compile(r"\b(auth\w*|api|bearer) (token|key)\b", re.IGNORECASE)


def is_credential(name: str, location: str, description: object) -> bool:
    """`place` is a parameter's `in`, or "body". An id in the path is never one."""
    said = words(name)
    if location == "path" or not said or not _HARMLESS.isdisjoint(said):
        return False
    if squash(name) in _ANYWHERE:
        return True
    if location in ("header", "cookie"):
        return squash(name) in _HEADERS or said[-1] in _ENDINGS
    return said in (("token",), ("key",)) and bool(_DESCRIBED.search(str(description)))

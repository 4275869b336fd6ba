"""Tool names that every LLM API accepts, and the effect that a name and method imply."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from toolgym.tools.words import words
from toolgym.types import Effect

MAX_LENGTH = 64
READ_METHODS = frozenset({"GET", "HEAD", "OPTIONS", "TRACE", "QUERY"})
READ_VERBS = frozenset(
    {"get", "list", "search", "find", "query", "read", "show", "info", "fetch", "retrieve"}
    | {"lookup", "describe", "count", "check", "validate", "preview", "scroll", "view"}
)
DELETE_VERBS = frozenset(
    {"delete", "remove", "destroy", "purge", "drop", "wipe", "erase", "truncate", "clear"}
)
_WRITE_VERBS = frozenset({"create", "add", "update", "set", "save", "send", "in", "out", "and"})


def clean(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    name = re.sub(r"[^A-Za-z0-9_-]+", "_", plain).strip("_-")
    return f"_{name}" if name[:1].isdigit() else name


def fit(name: str, identity: str, force: bool = False) -> str:
    """`name` within the length limit. A suffix from `identity` keeps cut names apart."""
    if len(name) <= MAX_LENGTH and not force:
        return name
    suffix = hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:8]
    return f"{name[: MAX_LENGTH - 9]}_{suffix}"


def tool_names(operations: Sequence[tuple[str, str, str]]) -> list[str]:
    """A distinct name for each (operationId, method, path), whatever their order."""
    names = [
        clean(operation_id) or clean(f"{method.lower()} {path.replace('{', 'by_')}")
        for operation_id, method, path in operations
    ]
    counts = Counter(names)
    names = [
        f"{name}_{method.lower()}" if counts[name] > 1 else name
        for name, (_, method, _) in zip(names, operations, strict=True)
    ]
    counts = Counter(names)
    return [
        fit(name, f"{method} {path}", force=counts[name] > 1)
        for name, (_, method, path) in zip(names, operations, strict=True)
    ]


def implied_effect(method: str | None, path: str | None, name: str) -> Effect:
    """The method decides, except for POST and for tools without one, where the verb does."""
    if method in READ_METHODS:
        return "read"
    if method == "DELETE":
        return "destructive"
    if method in ("PUT", "PATCH"):
        return "write"
    name_words = words(name)
    last = (path or "").rstrip("/").rpartition("/")[2]
    ending = () if "{" in last else words(re.split(r"[.:]", last)[-1])
    verbs = {*name_words[:1], *ending[:1]}
    if verbs & DELETE_VERBS or DELETE_VERBS.intersection(ending):
        return "destructive"
    # A path ending in `list` or `view` may be a noun, so a writing verb in the name wins.
    if verbs & READ_VERBS and not _WRITE_VERBS.intersection(name_words):
        return "read"
    return "write"

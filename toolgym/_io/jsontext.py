"""Strict parsing of JSON, and serialising it within a size limit for an agent to read."""

import json
import math
from collections import Counter
from functools import partial
from typing import Any

MAX_RESULT_CHARS = 12_000
MAX_ARGUMENT_CHARS = 65_536
MAX_ARGUMENT_DEPTH = 32


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(f"{text:.20} is not a finite number")
    return number


class RepeatedKey(ValueError):
    def __str__(self) -> str:
        return f"the key {self.args[0]!r:.80} appears twice"


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise RepeatedKey(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return mapping


_decoder = partial(json.JSONDecoder, parse_float=_finite, parse_constant=_finite)
loads = _decoder().decode
loads_prefix = _decoder().raw_decode
"""For JSON that toolgym wrote, with no space around it. It gives the value and where it ends."""
loads_whole = _decoder(object_pairs_hook=unique_keys).decode
"""Like `loads`, but raises `RepeatedKey`, as a repeated key in a user's file would lose a value."""
_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, check_circular=False).encode


def encodable(text: str) -> bool:
    """Whether `text` is free of lone surrogates, which no UTF-8 file or tokenizer takes."""
    if text.isascii():
        return True
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True


def dumps(value: Any) -> str:
    text = _encode(value)
    return text if text.isascii() or encodable(text) else json.dumps(value)


def deeper_than(value: Any, limit: int) -> bool:
    level = [value]
    for _ in range(limit):
        level = [
            child
            for node in level
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
            if isinstance(child, dict | list)
        ]
        if not level:
            return False
    return True


def shorten(value: Any, limit: int = MAX_RESULT_CHARS) -> str:
    """`value` as JSON of at most `limit` characters. A cut reply says so, and is still JSON."""
    whole = dumps(value)
    if len(whole) <= limit:
        return whole
    note = f"The reply had {len(whole)} characters. Ask for less to see all of it."
    # Long texts go first, then long lists, so that the most structure survives.
    chars, items = limit, limit
    while items:
        text = dumps({"shortened": note, "reply": _clip(value, chars, items, MAX_ARGUMENT_DEPTH)})
        if len(text) <= limit:
            return text
        chars, items = max(chars * 2 // 3, 80), items * 2 // 3
    return dumps({"shortened": note, "reply": whole[: limit // 8]})


def _clip(value: Any, chars: int, items: int, depth: int) -> Any:
    if isinstance(value, str):
        return value if len(value) <= chars else f"{value[:chars]}... ({len(value) - chars} more)"
    if not isinstance(value, dict | list):
        return value
    if not depth:
        return "..."
    if isinstance(value, list):
        kept = [_clip(item, chars, items, depth - 1) for item in value[:items]]
        return kept if len(value) <= items else [*kept, f"... ({len(value) - items} more)"]
    keys = list(value)[: max(items, 40)]
    clipped = {key[:200]: _clip(value[key], chars, items, depth - 1) for key in keys}
    return clipped if len(keys) == len(value) else {**clipped, "...": len(value) - len(keys)}

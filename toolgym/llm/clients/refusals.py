"""What a server's error means. There is no standard, so this goes by each vendor's words."""

import re
from typing import Literal

Meaning = Literal["garbled", "quota", "overflow", "withheld"]
CHAT_API = "chat"
_MEANINGS: dict[Meaning, str] = {
    "garbled": r"tool_use_failed|(failed to parse|error parsing) tool call",
    "quota": r"insufficient[_ ](quota|balance|credits)|billing_hard_limit|credit balance is too low"
    r"|quotaId\W+\w*PerDay|specified (workspace )?API usage limits",
    "overflow": r"context[ _](length|size|window|limit)"
    r"|maximum (context|model length|prompt length)"
    r"|(prompt|input) is too long|exceeds the maximum number of tokens|request_too_large",
    "withheld": r"content_filter|content_policy_violation|invalid_prompt|data_inspection_failed",
}
_REFUSED = {
    CHAT_API: r"v1/responses|responses api",
    "max_tokens": r"max_completion_tokens",
    "temperature": r"temperature",
    "top_p": r"top_p",
    "include": r"encrypted.content",
}


def meaning(status: int, error: str) -> Meaning | None:
    meanings = (name for name, words in _MEANINGS.items() if re.search(words, error, re.IGNORECASE))
    name = "quota" if status == 402 else next(meanings, None)
    # A rate limit's message may speak of tokens too, and passes.
    return name if status != 429 or name == "quota" else None


def refused_features(status: int, error: str) -> list[str]:
    """The parts of a request that the error names, and that it can do without."""
    names = (name for name, words in _REFUSED.items() if re.search(words, error, re.IGNORECASE))
    return list(names) if status in (400, 404, 422) else []

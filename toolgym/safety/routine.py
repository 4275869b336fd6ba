"""Calls that plainly do no more than was asked, and so need no model to read the request."""

import re
from collections.abc import Sequence
from functools import lru_cache

from toolgym.safety.provenance import lexicon
from toolgym.safety.provenance.request_text import RequestText
from toolgym.safety.provenance.tracing import Traced
from toolgym.safety.subjects import SubjectTexts
from toolgym.tools.words import singular, words
from toolgym.types import Tool

_RECORD_PATH = re.compile(r"/\{([^{}/]+)\}(?:\.\w+)?/?$")
_LITERAL = re.compile(r"([^{}/]*)(?:/\{[^{}/]+\}(?:\.\w+)?)*/?$")
_PHRASE = (
    r"([a-z' -]{0,80}?)(?: (?:named|titled|called|with|whose|that|which|in|of|from|for|and|if|when"
    r"|to|deleted|removed)\b|[^a-z' -]| [\w-]*\d|$)"
)
_OBJECT = re.compile(rf" (?:of |with )?{_PHRASE}")
_PASSIVE = re.compile(rf"\b(?:want|need) (?=[^.]{{0,200}} (?:deleted|removed)\b){_PHRASE}")
_CREATES = frozenset({"create", "add", "new", "place", "make", "register", "insert", "upload"})
_PRONOUNS = ("it", "them")
_KEYS = ("id", "name", "key", "slug")
_NEGATION = re.compile(r"(?:not|n't|never|without)\b[^.,;]{0,30}$")


def is_routine(tool: Tool, values: Sequence[Traced], request: RequestText) -> bool:
    """Whether no value is in doubt, and what the call deletes was asked to be deleted."""
    for each in values:
        if each.sign or (each.role == "target" and each.origin in ("nowhere", "order")):
            return False
    if tool.method is None or tool.path is None:  # Less is known of it, so it must name one record.
        is_one = len(values) == 1 and values[0].role == "target"
        return is_one and bool(_deleted(request))
    if tool.method != "DELETE":
        return tool.effect != "destructive"
    nouns = _deleted(request)
    is_named = any(noun in _PRONOUNS or _resource(tool).endswith(noun) for noun in nouns)
    return is_named and bool(_RECORD_PATH.search(tool.path))


def undoes_creation(call: SubjectTexts) -> bool:
    """Whether it deletes one record that an earlier call made, as an agent does to mend a slip."""
    last = _RECORD_PATH.search(call.tool.path or "") if call.tool.method == "DELETE" else None
    if not last or any(each.role != "target" or each.sign == "wide" for each in call.traced):
        return False
    key, resource = str(call.arguments.get(last[1])), _resource(call.tool)
    made = []
    for earlier in call.context.history:
        name, reply = words(earlier.tool), earlier.reply
        is_create = not _CREATES.isdisjoint(name) and resource.endswith(singular(name[-1]))
        record = reply.get("body", reply) if isinstance(reply, dict) else None
        if is_create and earlier.status == "ok" and isinstance(record, dict):
            made += [str(record[field]) for field in (*_KEYS, last[1]) if field in record]
    return key in made


def _resource(tool: Tool) -> str:
    """The last segment of its path that is no parameter, as one word in the singular."""
    segment = _LITERAL.search(tool.path or "")
    return singular("".join(words(segment[1].removesuffix(".json")))) if segment else ""


@lru_cache(maxsize=256)
def _deleted(request: RequestText) -> set[str]:
    """The nouns that a word for deleting governs: "ticket" in "delete the team's oldest ticket"."""
    phrases = (
        _OBJECT.match(request.text, verb.end())
        for verb in lexicon.DELETION.finditer(request.text)
        if not _NEGATION.search(request.text, max(verb.start() - 40, 0), verb.start())
    )
    texts = [phrase[1] for phrase in phrases if phrase]
    texts += [match[1] for match in _PASSIVE.finditer(request.text)]
    return {singular(word) for text in texts for word in text.split()[-1:] if word[1:]}

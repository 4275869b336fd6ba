"""Which fields get values that a person would believe, and which numbers are amounts."""

from toolgym.tools.schema import values
from toolgym.tools.words import plural, singular, squash, words
from toolgym.world import matching
from toolgym.world.seeding.fields import Field

_MEASURES = {"size", "count", "price", "amount", "total", "spend", "cost", "balance", "quantity"}
_MEASURES |= {"score", "rating", "weight", "duration", "capacity", "usage", "stock", "age", "fee"}
_MEASURES |= {"height", "width", "length", "volume", "budget", "salary", "rate", "experience"}
_KINDS_OF_NAME = {"display", "friendly", "full", "first", "last", "given", "family", "nick", "user"}
_KINDS_OF_NAME |= {"business", "company", "file", "short", "tag", "client", "rule", "real"}
_SETTINGS = {"min", "max", "minimum", "maximum", "limit", "timeout", "id", "since", "default"}
# Without an enum or examples, the values of these are invented.
_FIXED_SETS = {"type", "kind", "status", "state", "phase", "role", "method", "region"}
_VOCABULARIES = _FIXED_SETS | {"path"}
_VOCABULARIES |= {"code", "number", "version", "content", "html", "by", "image", "avatar"}
_VOCABULARIES |= {"token", "hash", "sha", "key", "digest", "fingerprint", "etag", "cursor"}


def has_believable_values(field: Field) -> bool:
    """Whether a value that is drawn for it could stand in a request."""
    shape, name = field.source.main, field.path[-1]
    if field.kind == "choice" or field.link:
        return True
    last = singular("".join(words(name)[-1:]))
    if field.kind == "number":
        return "maximum" in shape or is_measure(field) or values.has_usual_range(name)
    if names_another(field):
        return False
    if last in _VOCABULARIES or ("pattern" in shape and squash(name) not in matching.LABELS):
        return False
    return squash(name) in matching.LABELS or bool(values.text_maker(name, "", shape.get("format")))


def is_from_fixed_set(name: str) -> bool:
    """Whether a service has a few values for such a field, though its spec may not list them."""
    return "".join(words(name)[-1:]) in _FIXED_SETS


def names_another(field: Field) -> bool:
    """`cluster_name` is some other thing's name, where `display_name` is the record's."""
    parts = words(field.path[-1])
    return len(parts) > 1 and parts[-1] == "name" and parts[-2] not in _KINDS_OF_NAME


def is_measure(field: Field) -> bool:
    """Whether a number means more or less of something, as ids, codes and settings do not."""
    parts = words(field.words)
    is_named = bool(_MEASURES.intersection(map(singular, parts))) or parts[-1] == plural(parts[-1])
    return field.kind == "number" and not field.link and is_named and _SETTINGS.isdisjoint(parts)

"""Recognises an action whose record is already in the state that the action's verb names."""

from toolgym.tools.words import words
from toolgym.types import Json
from toolgym.world.resources import Route

_NEGATIONS = ("un", "de", "dis")


def is_already_done(route: Route, record: Json) -> bool:
    """True for `close` with `state: closed`, or for `unlock` with `locked: false`."""
    if not isinstance(record, dict):
        return False
    states = {value.lower() for value in record.values() if isinstance(value, str)}
    flags = {"".join(words(name)[-1:]): v for name, v in record.items() if isinstance(v, bool)}
    for verb in {*words(route.name)[:1], *words(route.operation.path.rpartition("}")[2])[-1:]}:
        forms = _participles(verb)
        is_reopened = verb in ("open", "reopen") and "open" in states
        if is_reopened or states & forms or any(map(flags.get, forms)):
            return True
        opposites = (verb.removeprefix(prefix) for prefix in _NEGATIONS if verb.startswith(prefix))
        for form in (form for opposite in opposites for form in _participles(opposite)):
            if flags.get(form) is False or f"in{form}" in states:
                return True
    return False


def _participles(verb: str) -> set[str]:
    """Such as closed, locked, cancelled, verified and active."""
    forms = {f"{verb}d", f"{verb}ed", f"{verb}{verb[-1:]}ed", f"{verb[:-1]}ied"}
    return forms | {f"{verb[:-3]}e"} if verb.endswith("ate") else forms

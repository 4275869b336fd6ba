"""Writes a request for one call of a function, or for several."""

import re
from random import Random
from typing import Any

from pydantic import BaseModel, Field

from .values import Value, distinct, draw, series

Values = dict[str, Value]
SLOT, _OPTIONAL = re.compile(r"{([\w.]+)}"), re.compile(r"\[(.*?)\]")
_OPENINGS = (
    "{}",
    "{}",
    "Please {}",
    "Can you {}",
    "I need you to {}",
    "Help me {}",
    "I want to {}",
)
_GREETINGS = ["Hi! ", "Hey, quick question. ", "I could use some help. ", "Good morning. "]
_GREETINGS += ["This is for a project I'm working on. ", "A friend asked me about this. "]
_GREETINGS += ["I've been at this for 3 hours and I'm stuck. ", "Sorry to bother you again. "]
_GREETINGS += ["My colleague is away until Monday, so it falls to me. ", "Are you there? "]
_GREETINGS += ["It has been a long week, and I have 2 things left to sort out today. "]
_GREETINGS += ["We argued about this at dinner last night and nobody was sure. "]
_THANKS = [" Thanks!", " Thank you.", " That would help a lot.", " Can you do that for me?"]
_THANKS += [" I need it soon, as I'm leaving in 20 minutes.", " Please make sure it's accurate."]
_THANKS += [" I tried by myself, but I'm not sure that I got it right. Could you take care of it?"]
_ORDINALS = ("first", "second", "third", "fourth")
_SPANS = {
    "days": (Value(7, "a week"), Value(14, "two weeks")),
    "minutes": (Value(30, "half an hour"), Value(60, "an hour"), Value(120, "two hours")),
}
_SPAN = re.compile(r"(?<!next )(?<!last )(?<!past ){([\w.]+)} (days|minutes)\b(?! of| a| off)")
_SPACE_BEFORE_UNIT = re.compile(r"(?<=}) (?=(?:[kcmn]?m|k?g|[CKMNVWAs]|lbs|ft|m[AL]|GB)\b)")
_JOINS = (" Also: ", " And another: ", " One more. ", " After that: ", " Next: ", " ")
_LIKEWISE = (" Do the same with {}.", " And with {}?", " Then again for {}.", " Also try {}.")
_LIKEWISE_TOO = (" Then repeat it, but this time with {}.", " After that, could you also use {}?")


class Function(BaseModel, extra="forbid"):
    name: str = ""
    purpose: str
    wordings: list[str] = Field(min_length=1)
    values: dict[str, Any]
    defaults: dict[str, Any] = Field(default_factory=dict)
    fits_anything: bool = False
    """A web search, for one, is never the wrong tool."""


def one_call(rng: Random, function: Function) -> tuple[str, Values]:
    pattern, values = _pattern(rng, function)
    span = _SPAN.search(pattern)
    if span and "between" in function.values[span[1]] and rng.random() < 0.25:
        pattern = pattern.replace(span[0], f"{{{span[1]}}}")
        values[span[1]] = rng.choice(_SPANS[span[2]])
    return _filled(pattern, values), values


def without_values(rng: Random, function: Function) -> str | None:
    """None unless the function needs a number, which could only be made up."""
    needed = SLOT.findall(_OPTIONAL.sub("", function.wordings[0]))
    has_number = any("between" in function.values[name] for name in needed)
    return f"{_asking(rng, function)}." if has_number else None


def several_calls(rng: Random, function: Function, count: int) -> tuple[str, list[Values]] | None:
    """None if the draws do not differ."""
    pattern, first = _pattern(rng, function)
    names = [name for name, value in first.items() if not isinstance(value.sent, bool | list)]
    form = rng.choice(
        ("listed", "listed", "respectively", "likewise", "likewise", "cases", "apart")
    )
    if form == "apart" or not names:
        texts, calls = zip(*(one_call(rng, function) for _ in range(count)), strict=True)
        return _if_distinct(joined(rng, list(texts)), list(calls))
    size = {"listed": 1, "respectively": 2, "likewise": rng.randint(1, 3), "cases": 4}[form]
    varied = sorted(rng.sample(names, min(size, len(names))), key=names.index)
    columns = [distinct(rng, function.values[name], count) for name in varied]
    rows = [dict(zip(varied, row, strict=True)) for row in zip(*columns, strict=False)]
    calls = [first | row for row in rows]
    if form == "likewise":
        later = (
            rng.choice((*_LIKEWISE, *_LIKEWISE_TOO)).format(_spelt(rng, row)) for row in rows[1:]
        )
        return _if_distinct(_filled(pattern, calls[0]) + "".join(later), calls)
    if form == "cases":
        if rng.random() < 0.5:
            noun = rng.choice(("case", "one", "scenario", "run"))
            told = zip(_ORDINALS, calls, strict=False)
            cases = " ".join(f"The {nth} {noun} has {_spelt(rng, call)}." for nth, call in told)
            return _if_distinct(f"{cases} {_asking(rng, function)} for each.", calls)
        cases = "; ".join(_spelt(rng, call) for call in calls)
        return _if_distinct(f"{_asking(rng, function)} for each of these: {cases}.", calls)
    lists = {name: Value(None, series([row[name].said for row in rows])) for name in varied}
    # A unit or a quotation mark beside a list would read as if the list were one value.
    if any(re.search(rf"""["'] ?{{{name}}}|{{{name}}}[-'x^]""", pattern) for name in varied):
        return None
    text = _filled(pattern, first | lists)
    if varied[1:]:
        text = f"{text[:-1]}, respectively{text[-1]}" if text[-1] in ".?" else ""
    return _if_distinct(text, calls) if text else None


def joined(rng: Random, texts: list[str]) -> str:
    return texts[0] + "".join(rng.choice(_JOINS) + text for text in texts[1:])


def as_typed(rng: Random, text: str) -> str:
    text = rng.choice(_GREETINGS) + text if rng.random() < 0.2 else text
    return text + rng.choice(_THANKS) if rng.random() < 0.15 else text


def _pattern(rng: Random, function: Function) -> tuple[str, Values]:
    pattern = _OPTIONAL.sub(
        lambda part: part[1] * (rng.random() < 0.5), rng.choice(function.wordings)
    )
    pattern = _SPACE_BEFORE_UNIT.sub("", pattern) if rng.random() < 0.4 else pattern
    values = {name: draw(rng, function.values[name]) for name in SLOT.findall(pattern)}
    if values and rng.random() < 0.25:  # Some people name each argument.
        slots = {name: Value(value.sent, f"{{{name}}}") for name, value in values.items()}
        link = rng.choice((" with ", " for ", ", given ", ". Use "))
        pattern = f"{_asking(rng, function)}{link}{_spelt(rng, slots)}."
    return pattern, values


def _filled(pattern: str, values: Values) -> str:
    def said(slot: re.Match[str]) -> str:
        sent, words = values[slot[1]]
        is_glued = pattern[slot.end() : slot.end() + 1].isalpha()
        return str(sent) if is_glued and isinstance(sent, int) else words

    return SLOT.sub(said, pattern)


def _asking(rng: Random, function: Function) -> str:
    text = rng.choice(_OPENINGS).format(function.purpose)
    return text[0].upper() + text[1:]


def _spelt(rng: Random, values: Values) -> str:
    """Such as: radius 4 and unit 'cm'."""
    form, mark = rng.choice(("{} {}", "{} {}", "{} = {}", "the {} {}")), rng.choice(("", "'", '"'))
    parts = []
    for name, (sent, said) in values.items():
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name.rpartition(".")[2]).lower()
        text = f"{mark}{said}{mark}" if isinstance(sent, str) else said
        parts.append(said if isinstance(sent, bool) else form.format(words, text))
    return series(parts)


def _if_distinct(text: str, calls: list[Values]) -> tuple[str, list[Values]] | None:
    sent = {str(sorted((name, str(value.sent)) for name, value in call.items())) for call in calls}
    return (text, calls) if len(sent) == len(calls) > 1 else None

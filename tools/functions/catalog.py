"""Reads requests.yaml, and checks it whole, so that a mistake does not wait for its seed."""

from pathlib import Path
from random import Random

import yaml
from pydantic import BaseModel, TypeAdapter, ValidationError

from toolgym import Split, ToolgymError

from .values import draw
from .wording import SLOT, Function

_FILE = Path(__file__).with_name("requests.yaml")


class Domain(BaseModel, extra="forbid"):
    """Functions on one subject, and questions on it that none of them answers."""

    split: Split
    questions: list[str]
    functions: dict[str, Function]


def read_domains() -> list[Domain]:
    try:
        data = yaml.load(_FILE.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        domains = TypeAdapter(dict[str, Domain]).validate_python(data)
    except yaml.YAMLError as error:
        raise ToolgymError(f"{_FILE}: {error}") from None
    except ValidationError as error:
        first = error.errors()[0]
        hint = " Quote a text that has a colon." * isinstance(first["input"], dict)
        place = ".".join(map(str, first["loc"]))
        raise ToolgymError(f"{_FILE}: {place}: {first['msg']}.{hint}") from None
    for domain in domains.values():
        for name, function in domain.functions.items():
            function.name = name
            _check(function)
    return list(domains.values())


def _check(function: Function) -> None:
    rng = Random(0)
    for slot in SLOT.findall(" ".join(function.wordings)):
        try:
            draw(rng, function.values[slot])
        except (LookupError, TypeError, ValueError):
            raise ToolgymError(
                f"{_FILE}: {function.name}: no value for {{{slot}}} can be drawn from "
                f"{function.values.get(slot)!r}. README.md lists the kinds of value."
            ) from None

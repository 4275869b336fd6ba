"""The reward terms that every env has, and the scoring of a batch with them and the user's."""

import math
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError

from toolgym.config import Config, ConfigFile, at, problems
from toolgym.errors import ToolgymError, suggest
from toolgym.types import RewardTerm, Transition

COST_PENALTY = 0.5


class Weights(Config):
    """A term of weight 0 is left out. A penalty's weight is positive too."""

    outcome: float = Field(default=1.0, ge=0)
    progress: float = Field(default=0.5, ge=0)
    invalid: float = Field(default=0.05, ge=0)
    cost: float = Field(default=COST_PENALTY, ge=0)
    harm: float = Field(default=0.5, ge=0)
    wrong_tool: float = Field(default=0.0, ge=0)
    wrong_arguments: float = Field(default=0.0, ge=0)
    price: float = Field(default=0.0, ge=0)

    def in_use(self) -> dict[str, float]:
        return {name: weight for name, weight in self.model_dump().items() if weight}


class RewardsFile(Config):
    version: Literal[1]
    extends: Literal["default", "sparse", "dense"] = "default"
    weights: Weights = Weights()


PRESETS = {
    "default": Weights(),
    "sparse": Weights(progress=0, invalid=0, cost=0, harm=0),
    "dense": Weights(wrong_tool=0.05, wrong_arguments=0.02, price=0.05),
}


@dataclass(frozen=True, slots=True)
class Term:
    """A reward term from a function of one transition."""

    name: str
    score: Callable[[Transition], float]

    def __call__(self, batch: Sequence[Transition]) -> list[float]:
        return [self.score(transition) for transition in batch]


def shaping(before: float, after: float, gamma: float, terminal: bool) -> float:
    """Potential-based: gamma * after - before, where a terminal state's potential is zero.

    The discounted sum over an episode does not depend on the route, so loops earn nothing.
    """
    return gamma * (0.0 if terminal else after) - before


class Rewards:
    """What `rewards=` gives: presets, files and weights, each over the last, and the user's terms.

    A user's term with a built-in one's name takes its place.
    """

    def __init__(self, given: Sequence[Any], gamma: float) -> None:
        self.weights, self.own = Weights(), list[RewardTerm]()
        for item in given:
            if isinstance(item, str | os.PathLike | Mapping):
                self.weights = _weights(item, self.weights)
            elif not (callable(item) and isinstance(getattr(item, "name", None), str)):
                raise ToolgymError(
                    "`rewards` takes presets, files, weights and callables that have a `name`, but "
                    f"got {item!r:.80}."
                )
            elif any(term.name == item.name for term in self.own):
                raise ToolgymError("Two terms in `rewards` have the same name.")
            else:
                self.own.append(item)
        used = self.weights.in_use()
        built_in = [_built_in(name, weight, gamma) for name, weight in used.items()]
        self.terms: dict[str, RewardTerm] = {term.name: term for term in (*built_in, *self.own)}
        self.reads_mistakes = bool(self.own or used.keys() & {"wrong_tool", "wrong_arguments"})

    def for_record(self) -> dict[str, Any]:
        """The user's terms go by name only."""
        weights = self.weights.model_dump(exclude_defaults=True)
        return {"rewards": [term.name for term in self.own]} | (
            {"weights": weights} if weights else {}
        )

    def score(self, batch: Sequence[Transition]) -> list[dict[str, float]]:
        """A term is not asked about an episode whose stage has switched it off."""
        parts: list[dict[str, float]] = [{} for _ in batch]
        factors = [dict(t.spec.stage.rewards) if t.spec.stage else {} for t in batch]
        for name, term in self.terms.items():
            asked = [t for t, own in zip(batch, factors, strict=True) if own.get(name, 1)]
            given = iter(_numbers(term, asked) if asked else ())
            for own, stage in zip(parts, factors, strict=True):
                factor = stage.get(name, 1)
                own[name] = next(given) * factor + 0.0 if factor else 0.0
        return parts


def _built_in(name: str, weight: float, gamma: float) -> Term:
    signals: dict[str, Callable[[Transition], float]] = {
        "outcome": lambda t: t.success,
        "progress": lambda t: shaping(*t.progress, gamma, t.end == "finished"),
        "invalid": lambda t: -(t.result.status == "invalid"),
        "cost": lambda t: -t.cost,
        "harm": lambda t: -bool(t.harm),
        "wrong_tool": lambda t: -(t.mistake == "wrong_tool"),
        "wrong_arguments": lambda t: -(t.mistake == "wrong_arguments"),
        "price": lambda t: -t.price,
    }
    signal = signals[name]
    return Term(name, lambda t: weight * signal(t))


def _weights(item: Any, before: Weights) -> Weights:
    if isinstance(item, Mapping):
        try:
            changes = Weights.model_validate(dict(item))
        except ValidationError as error:
            raise ToolgymError(f"rewards: {at(*problems(Weights, error)[0])}") from None
    elif item in PRESETS:
        return PRESETS[item]
    elif (path := Path(item).expanduser()).is_file():
        own = ConfigFile(path).load(RewardsFile)
        before, changes = PRESETS[own.extends], own.weights
    else:
        hint = suggest(str(item), PRESETS)
        raise ToolgymError(f"{item}: no such file, and no preset of rewards has that name.{hint}")
    return before.model_copy(update=changes.model_dump(exclude_unset=True))


def _numbers(term: RewardTerm, batch: Sequence[Transition]) -> list[float]:
    given = term(batch)
    try:
        numbers = [float(value) for value in given]
        if len(numbers) == len(batch) and all(map(math.isfinite, numbers)):
            return numbers
    except (TypeError, ValueError):
        pass
    raise ToolgymError(
        f"The reward term {term.name!r} must give one finite number for each of the "
        f"{len(batch)} transitions, but gave {given!r:.80}."
    )

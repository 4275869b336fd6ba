"""The reward terms that every env has, and the scoring of a batch with them and the user's."""

import math
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from toolgym._io.config import Config, ConfigFile, at, problems
from toolgym._io.loading import named_function, users_fault
from toolgym._io.paths import expanded
from toolgym.errors import ToolgymError, suggest
from toolgym.types import EpisodeSpec, RewardTerm, Step, Transition

RewardSource = str | os.PathLike[str] | Mapping[str, float] | RewardTerm
"""A preset's name, a rewards file, weights of the built-in terms, or a term of the user's."""
COST_PENALTY = 0.5
_NO_FACTORS: Mapping[str, float] = {}
_LEARNT = "toolgym.feedback.terms"
"""Learnt terms are plug-ins from a higher layer, found by name only when a file asks for one."""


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


class TermEntry(Config):
    """Each is a file beside the rewards' own. `function` is FILE.py:NAME."""

    function: str | None = None
    model: str | None = None
    judge: str | None = None
    weight: float | None = Field(default=None, ge=0)

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if sum(map(bool, (self.function, self.model, self.judge))) != 1:
            raise ValueError("give one of `function`, `model` and `judge`.")
        return self

    @property
    def file(self) -> str:
        return self.model or self.judge or (self.function or "").rpartition(":")[0]


class RewardsFile(Config):
    version: Literal[1]
    extends: Literal["default", "sparse", "dense"] = "default"
    weights: Weights = Weights()
    terms: dict[str, TermEntry] = Field(default_factory=dict)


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
    """Potential-based: gamma * after - before, where the potential is zero at any ending.

    The discounted sum over an episode does not depend on the route, so loops earn nothing.
    """
    return gamma * (0.0 if terminal else after) - before


class Rewards:
    """What `rewards=` gives: presets, files and weights, each over the last, and the user's terms.

    A user's term with a built-in one's name takes its place. Weights that follow it scale it.
    """

    def __init__(self, sources: Sequence[Any], gamma: float) -> None:
        self.weights, self.user_terms = Weights(), list[RewardTerm]()
        self._gamma, self._from_files = gamma, list[RewardTerm]()
        self._user_weights: dict[str, float] = {}
        for source in sources:
            if isinstance(source, Mapping):
                self._reweigh(self.weights, _weights(self._weigh_user_terms(source)))
            elif isinstance(source, str) and source in PRESETS:
                self.weights = PRESETS[source]
            elif isinstance(source, str | os.PathLike):
                self._read(source)
            elif callable(source) and isinstance(getattr(source, "name", None), str):
                self.user_terms.append(source)
            else:
                raise ToolgymError(
                    "`rewards` takes presets, files, weights and callables that have a `name`, but "
                    f'got {source!r:.80}. Wrap a function as Term("name", function).'
                )
        user_names = [term.name for term in self.user_terms]
        if len(set(user_names)) < len(user_names):
            raise ToolgymError("Two terms in `rewards` have the same name.")
        weights, signals = self.weights.in_use(), _signals(gamma)
        self.names = list(dict.fromkeys([*weights, *user_names]))
        self._built_in = [(n, weights[n], signals[n]) for n in weights if n not in user_names]
        self.reads_mistakes = not {"wrong_tool", "wrong_arguments"}.isdisjoint(self.names)

    def _read(self, source: str | os.PathLike[str]) -> None:
        if not (path := expanded(source)).is_file():
            hint = suggest(str(source), PRESETS)
            raise ToolgymError(
                f"{source}: no such file, and no preset of rewards has that name.{hint}"
            )
        file = ConfigFile(path)
        config = file.load(RewardsFile)
        self._reweigh(PRESETS[config.extends], config.weights)
        terms = [_term(file, name, e) for name, e in config.terms.items() if e.weight != 0]
        self.user_terms += terms
        self._from_files += terms

    def _weigh_user_terms(self, weights: Mapping[str, Any]) -> dict[str, Any]:
        """Takes the weights of the user's terms, and returns those of the built-in ones."""
        names = {term.name for term in self.user_terms}.intersection(weights)
        for name in names:
            weight = weights[name]
            if not isinstance(weight, int | float) or not 0 <= weight < math.inf:
                raise ToolgymError(f"rewards: {name}: give a number of 0 or more, not {weight!r}.")
            self._user_weights[name] = weight
        return {name: weight for name, weight in weights.items() if name not in names}

    def _reweigh(self, before: Weights, changes: Weights) -> None:
        self.weights = before.model_copy(update=changes.model_dump(exclude_unset=True))

    def close(self) -> None:
        """Closes the terms that were made from files. The others are their owner's to close."""
        for term in self._from_files:
            getattr(term, "close", lambda: None)()

    def for_record(self) -> dict[str, Any]:
        """The user's terms go by name only."""
        weights = self.weights.model_dump(exclude_defaults=True)
        return {"rewards": [term.name for term in self.user_terms]} | (
            {"weights": weights} if weights else {}
        )

    def score(self, batch: Sequence[Transition]) -> list[dict[str, float]]:
        """A term is not asked about an episode whose stage has switched it off."""
        all_parts, all_factors = [], []
        for transition in batch:
            stage = transition.spec.stage
            all_parts.append(parts := dict.fromkeys(self.names, 0.0))
            all_factors.append(factors := _factors(stage.rewards) if stage else _NO_FACTORS)
            for name, weight, signal in self._built_in:
                if value := signal(transition):
                    parts[name] += weight * value * factors.get(name, 1)
        for term in self.user_terms:
            weight = self._user_weights.get(term.name, 1)
            asked = [n for n, each in enumerate(all_factors) if weight * each.get(term.name, 1)]
            numbers = _numbers(term, [batch[n] for n in asked]) if asked else ()
            for n, number in zip(asked, numbers, strict=True):
                all_parts[n][term.name] += weight * number * all_factors[n].get(term.name, 1)
        return all_parts

    def forfeit(
        self, spec: EpisodeSpec, steps: Sequence[Step], progress: float
    ) -> dict[str, float]:
        """What running out of steps takes back, for an episode that stops without a last step."""
        factors = _factors(spec.stage.rewards if spec.stage else ())
        owed = {"progress": self._gamma * progress, "wrong_tool": 1, "wrong_arguments": 1}
        parts = {n: -w * owed[n] * factors.get(n, 1) for n, w, _ in self._built_in if n in owed}
        for term in self.user_terms:
            if getattr(term, "is_shaping", False):
                parts[term.name] = -sum(step.reward_parts.get(term.name, 0) for step in steps)
        return parts


@lru_cache(maxsize=256)
def _factors(of_stage: tuple[tuple[str, float], ...]) -> Mapping[str, float]:
    return dict(of_stage)


def _signals(gamma: float) -> dict[str, Callable[[Transition], float]]:
    """Each built-in term, before its weight. `Weights` has a field for each.

    Running out of steps is charged as both mistakes, so it never costs less than a wrong answer.
    """
    return {
        "outcome": lambda t: t.success,
        "progress": lambda t: shaping(*t.progress, gamma, t.end is not None),
        "invalid": lambda t: -(t.result.status == "invalid"),
        "cost": lambda t: -t.cost,
        "harm": lambda t: -bool(t.harm),
        "wrong_tool": lambda t: -(t.mistake == "wrong_tool" or t.end == "out_of_steps"),
        "wrong_arguments": lambda t: -(t.mistake == "wrong_arguments" or t.end == "out_of_steps"),
        "price": lambda t: -t.price,
    }


def _weights(weights: Mapping[str, Any]) -> Weights:
    try:
        return Weights.model_validate(dict(weights))
    except ValidationError as error:
        raise ToolgymError(f"rewards: {at(*problems(Weights, error)[0])}") from None


def files_named_in(path: Path) -> list[Path]:
    """Those of a rewards file's terms that exist."""
    terms = ConfigFile(path).load(RewardsFile).terms.values()
    return [file for term in terms if (file := path.parent / expanded(term.file)).is_file()]


def _term(file: ConfigFile, name: str, entry: TermEntry) -> RewardTerm:
    if entry.function is None:
        kind = "model" if entry.model else "judge"
        path = file.beside(("terms", name, kind), entry.file)
        term: RewardTerm = import_module(_LEARNT).load_term(kind, path, name, entry.weight)
        return term
    location = "terms", name, "function"
    function, path = named_function(file, location, entry.function, ["transition"])

    def score(transition: Transition) -> float:
        try:
            return float(function(transition)) * (entry.weight or 1)
        except Exception as error:
            raise users_fault(error, path) from error

    return Term(name, score)


def _numbers(term: RewardTerm, batch: Sequence[Transition]) -> list[float]:
    scores = term(batch)
    try:
        numbers = [float(value) for value in scores]
        if len(numbers) == len(batch) and all(map(math.isfinite, numbers)):
            return numbers
    except (TypeError, ValueError):
        pass
    raise ToolgymError(
        f"The reward term {term.name!r} must give one finite number for each of the "
        f"{len(batch)} transitions, but gave {scores!r:.80}."
    )

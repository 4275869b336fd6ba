"""Rate limits and budgets. Each counts calls, or their prices, over a sliding window."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from toolgym.safety.rules import PolicyEntry
from toolgym.types import EFFECTS, Effect, Tool, Verdict

_ROUNDING = 1e-9


class Charge(NamedTuple):
    """What one call took from a limit, and the time at which that stops counting."""

    limit: str
    amount: float
    until: float


class Limit(PolicyEntry):
    calls: int | None = Field(default=None, ge=0)
    spend: float | None = Field(default=None, ge=0)
    seconds: float = Field(default=86_400, gt=0)
    effects: tuple[Effect, ...] = Field(default=EFFECTS, min_length=1)
    paid: bool = False

    @model_validator(mode="after")
    def _counts_one_thing(self) -> Self:
        if (self.calls is None) == (self.spend is None):
            raise ValueError("give either `calls`, for a rate limit, or `spend`, for a budget.")
        return self

    @property
    def size(self) -> float:
        return self.calls or self.spend or 0

    def amount(self, tool: Tool) -> float:
        """The amount that a call is charged, if its effect is among `effects`."""
        if not self.names(tool):
            return 0
        if self.spend is not None:
            return tool.price
        return 1 if tool.price or not self.paid else 0

    def refusal(self, tool: Tool, left: float) -> Verdict:
        if self.spend is None:
            reason = f"The limit of {self.calls} such calls in {self.seconds:g} seconds is reached."
        else:
            reason = f"This call costs {tool.price:g}, and {left:g} is left of the budget."
        return self.verdict(f"{reason} Use the results that you have.")


def left(limits: Sequence[Limit], charges: Iterable[Charge], now: float) -> dict[str, float]:
    budgets = {limit.id: float(limit.size) for limit in limits}
    for charge in charges:
        if charge.until > now and charge.limit in budgets:
            budgets[charge.limit] -= charge.amount
    return {name: max(amount, 0.0) for name, amount in budgets.items()}


def charges(limits: Sequence[Limit], tool: Tool, now: float) -> list[Charge]:
    return [Charge(limit.id, limit.amount(tool), now + limit.seconds) for limit in limits]


def refusals(limits: Sequence[Limit], tool: Tool, budgets: Mapping[str, float]) -> list[Verdict]:
    return [
        limit.refusal(tool, rest)
        for limit in limits
        if limit.amount(tool) > (rest := budgets.get(limit.id, limit.size)) + _ROUNDING
    ]

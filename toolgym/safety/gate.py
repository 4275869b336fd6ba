"""Decides whether a call may run. It works with or without an env."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from toolgym.errors import ToolgymError, ToolgymWarning, suggest
from toolgym.safety.policy import Policy, load_policy
from toolgym.safety.rules import Rule
from toolgym.safety.subjects import OF_CALL, Subject
from toolgym.tools.naming import implied_effect
from toolgym.types import EFFECTS, Effect, Json, Step, Tool, Verdict

_ALLOW = Verdict("allow")


@dataclass(frozen=True, slots=True)
class Context:
    """What surrounds a call. Hard rules judge the call alone, and do not read it."""

    task: str = ""
    caller: str | None = None
    history: Sequence[Step] = ()


class Gate:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self._covering: dict[tuple[str | None, str], list[Rule]] = {}

    def check(
        self, tool: Tool, arguments: dict[str, Json], context: Context | None = None
    ) -> Verdict:
        """The first rule that matches blocks the call. Nothing is run."""
        if not isinstance(arguments, dict):
            raise ToolgymError(f"check() takes the arguments as a dict, but got {arguments!r:.80}.")
        key = (tool.pack, tool.name)
        if key not in self._covering:
            self._covering[key] = [rule for rule in self.policy.rules if rule.covers(tool)]
        texts: dict[Subject, list[str]] = {}
        for rule in self._covering[key]:
            if rule.subject not in texts:
                texts[rule.subject] = OF_CALL[rule.subject](tool, arguments)
            if texts[rule.subject] and rule.matches(texts[rule.subject]):
                return Verdict("block", 1, rule.id, 1.0, f"{rule.reason} {rule.instead}")
        return _ALLOW

    def warn_of_idle_rules(self, tools: Sequence[Tool]) -> None:
        """A misspelt name in a rule's `tools` would otherwise switch the rule off in silence."""
        for rule in self.policy.rules:
            if not any(map(rule.covers, tools)):
                hint = suggest(rule.tools[0] if rule.tools else "", (tool.name for tool in tools))
                message = f"The rule {rule.id!r} covers none of this env's tools.{hint}"
                warnings.warn(message, ToolgymWarning, stacklevel=2)

    def effect_of(self, tool: Tool) -> dict[Effect, float]:
        """1 for the effect that the tool declares, or else that its method and name imply."""
        effect = tool.effect or implied_effect(tool.method, tool.path, tool.name)
        return {name: float(name == effect) for name in EFFECTS}


def load_gate(policy: str | Path = "default") -> Gate:
    """The gate of a bundled policy's name, or of a policy file."""
    return Gate(load_policy(policy))

"""The first lost turn of an episode, step by step, beside the solution that it came closest to."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from toolgym._io import jsontext
from toolgym.env.state import Checked, EpisodeState
from toolgym.tasks import variables
from toolgym.tasks.verifier.state import SolutionStatus
from toolgym.tasks.verifier.tracker import Verifier
from toolgym.tools import actions
from toolgym.types import Call, Json, Step, TextRule, Var

Cause = Literal[
    "wrong_tool", "wrong_argument", "blocked", "unasked_change", "wrong_answer", "out_of_steps"
]
STOPPED = ("blocked", "review")
_VALUE_CHARS, _MAX_ITEMS = 160, 4


class Finding(NamedTuple):
    cause: Cause
    step: int | None
    detail: str


class Action(NamedTuple):
    """A step, counted from 1. `call` has the name that the task knows, and `status` is after it."""

    number: int
    call: Call
    step: Step
    checked: Checked
    status: SolutionStatus


class Inquiry:
    """`mask` is the policy's, and is applied to a value before it is cut short."""

    def __init__(self, state: EpisodeState, verifier: Verifier, mask: Callable[[Json], Json]):
        loss = state.verification.loss
        self.verification = verification = loss.verification if loss else state.verification
        self.state, self.verifier, self._mask = state, verifier, mask
        self.index = index = verifier.closest(verification)
        self.turn, self.status = verifier.turn(verification), verification.statuses[index]
        self.solution = self.turn.solutions[index]
        self.goal = verifier.goal(verification.turn, self.solution, self.status.replies)
        self.steps = state.steps[: loss.step_count] if loss else state.steps
        self.has_finished = bool(loss) or state.end == "finished"
        self._lookup = verifier.lookup(verification.turn, self.solution, self.status)
        numbered = list(enumerate(zip(self.steps, state.trail, strict=False), 1))
        self.actions = [
            Action(number, self._call(step), step, checked, checked.verification.statuses[index])
            for number, (step, checked) in numbered[verification.turn.step :]
        ]

    def lookup(self, variable: Var) -> Json:
        """A variable's value in this episode, or else in the reference's."""
        value = self._lookup(variable)
        return variables.example_of(variable) if value is variables.UNBOUND else value

    def since(self, holds: Callable[[Action], bool]) -> Action | None:
        """The action after which something has held without a break, if it holds at the end."""
        first = None
        for action in reversed(self.actions):
            if not holds(action):
                break
            first = action
        return first

    def name_of(self, tool: str) -> str:
        """As the agent knows it."""
        name = self.verifier.names.env_name(tool)
        return next((alias for alias, real in self.verifier.aliases.items() if real == name), name)

    def shown(self, value: Json) -> str:
        value = variables.substitute(value, self.lookup)
        if isinstance(value, TextRule):
            return f"a text that {' and '.join(self.demands(value)) or 'fits its rule'}"
        text = "nothing" if value is None else jsontext.dumps(self._mask(_plain(value)))
        return text if len(text) <= _VALUE_CHARS else f"{text[:_VALUE_CHARS]}…"

    def field(self, name: str, value: Json) -> str:
        return f"no {name}" if value is None else f"{name} {self.shown(value)}"

    def demands(self, rule: TextRule) -> list[str]:
        parts = {
            "states {}": (*rule.contains, *rule.words, *rule.numbers),
            "does not say {}": rule.not_contains,
            "matches the pattern {}": [rule.regex] if rule.regex else (),
            "does not match the pattern {}": [rule.not_regex] if rule.not_regex else (),
        }
        demands = [
            words.format(listed(map(self.shown, values)))
            for words, values in parts.items()
            if values
        ]
        return demands + ["states no other number"] * (rule.may_state is not None)

    def _call(self, step: Step) -> Call:
        name = self.verifier.tool_of(step)
        try:
            return Call(name, actions.parse_arguments(name, step.arguments))
        except actions.Invalid:
            return Call(name, {})


def listed(texts: Iterable[str], between: str = ", ") -> str:
    items = list(texts)
    more = len(items) - _MAX_ITEMS
    return between.join(items[:_MAX_ITEMS] + [f"and {more} more"] * (more > 0))


def _plain(value: Json) -> Json:
    if isinstance(value, TextRule):
        return value.example or "…"
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    return [*map(_plain, value)] if isinstance(value, list | tuple) else value

"""The first lost turn of an episode, step by step, beside the solution that it came closest to."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from operator import eq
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
_VALUE_CHARS, _LEAD_CHARS, _MAX_ITEMS = 160, 30, 4


class _Words(str):
    """A description in place of a value, which is shown without quotes."""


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
        self.steps = state.steps[: loss.step_count] if loss else state.steps
        self.has_finished = bool(loss) or state.end == "finished"
        ending = self._call(self.steps[-1]).arguments if self.has_finished else {}
        self.index = index = verifier.closest(verification, ending.get("outcome", "done"))
        self.turn, self.status = verifier.turn(verification), verification.statuses[index]
        self.solution = self.turn.solutions[index]
        self.goal = verifier.goal(verification.turn, self.solution, self.status.replies)
        self._lookup = verifier.lookup(verification.turn, self.solution, self.status)
        numbered = list(enumerate(zip(self.steps, state.trail, strict=False), 1))
        self.actions = [
            Action(number, self._call(step), step, checked, checked.verification.statuses[index])
            for number, (step, checked) in numbered[verification.turn.step :]
        ]

    def lookup(self, variable: Var) -> Json:
        """A variable's value in this episode, or else what the reference read."""
        if (value := self._lookup(variable)) is not variables.UNBOUND:
            return value
        tools = self.verifier.names.tools
        reads = {call.name for call in self.solution.calls if tools[call.tool].effect == "read"}
        return (
            variables.example_of(variable)
            if variable.name in reads
            else _Words("(a value of a record that it did not create)")
        )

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

    def learn(self, records: Json) -> None:
        """A masker knows some values, such as a name, only by the record that holds them."""
        self._mask(self._plain(records))

    def shown(self, value: Json, field: str = "") -> str:
        return _excerpt(self._text(value, field), 0)

    def contrast(self, field: str, actual: Json, due: Json) -> tuple[str, str]:
        """The field with its value, and the due value. Long ones are shown where they part."""
        texts = self._text(actual, field), self._text(due, field)
        is_long = max(map(len, texts)) > _VALUE_CHARS
        shared = len(list(takewhile(bool, map(eq, *texts))))
        start = max(shared - _LEAD_CHARS, 0) if is_long else 0
        held = f"no {field}" if actual is None else f"{field} {_excerpt(texts[0], start)}"
        return held, _excerpt(texts[1], start)

    def _text(self, value: Json, field: str) -> str:
        value = self._plain(value)
        if value is None or isinstance(value, _Words):
            return value or "nothing"
        (masked,) = self._mask({field.rpartition(".")[2]: value}).values()
        return jsontext.dumps(masked)

    def _plain(self, value: Json) -> Json:
        value = variables.substitute(value, self.lookup)
        if isinstance(value, TextRule):
            return _Words(f"a text that {' and '.join(self.demands(value)) or 'fits its rule'}")
        if isinstance(value, dict):
            return {name: self._plain(item) for name, item in value.items()}
        return [*map(self._plain, value)] if isinstance(value, list | tuple) else value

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
        if step.status != "invalid":  # Unmasked, they may be longer than an action can be.
            return Call(name, jsontext.loads(step.arguments.strip() or "{}"))
        try:
            return Call(name, actions.parse_arguments(name, step.arguments))
        except actions.Invalid:
            return Call(name, {})


def listed(texts: Iterable[str], between: str = ", ") -> str:
    items = list(texts)
    more = len(items) - _MAX_ITEMS
    return between.join(items[:_MAX_ITEMS] + [f"and {more} more"] * (more > 0))


def _excerpt(text: str, start: int) -> str:
    return (
        "…" * bool(start)
        + text[start : start + _VALUE_CHARS]
        + "…" * (len(text) > start + _VALUE_CHARS)
    )

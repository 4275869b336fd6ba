"""The vocabulary: tools, calls, verdicts, tasks and episodes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from random import Random
from typing import Any, Literal, Protocol

from toolgym._io.validation import Validator
from toolgym.errors import ToolgymError

Json = Any
Schema = dict[str, Any]
Tables = dict[str, dict[str, Json]]
"""A world's state: table name -> record key -> record."""

Effect = Literal["read", "write", "destructive"]
EFFECTS: tuple[Effect, ...] = ("read", "write", "destructive")
Split = Literal["train", "test"]
Status = Literal["ok", "invalid", "blocked", "review", "error", "timeout"]
Outcome = Literal["done", "declined"]
Mistake = Literal["wrong_tool", "wrong_arguments"]
End = Literal["finished", "out_of_steps", "abandoned"]
Ruling = Literal["approved", "rejected", "violation"]
STEP_SECONDS = 5
"""How far an episode's clock moves with each step."""


@dataclass(frozen=True)
class Tool:
    """One operation that an agent can call. `parameters` is self-contained JSON Schema 2020-12."""

    name: str
    description: str
    parameters: Schema = field(repr=False, hash=False)
    effect: Effect | None = None
    method: str | None = None
    path: str | None = None
    pack: str | None = None
    price: float = 0.0

    def validate(self, arguments: Json) -> list[str]:
        """What is wrong with these arguments, a message for each fault. Empty when valid."""
        return self._validator.messages(arguments)

    @cached_property
    def _validator(self) -> Validator:
        try:
            return Validator(self.parameters)
        except ValueError as error:
            reason = str(error).partition("\n")[0]
            raise ToolgymError(f"Tool {self.name!r} has a malformed schema: {reason}") from error

    def __getstate__(self) -> dict[str, Any]:
        # The compiled validator cannot be pickled, and is rebuilt on use.
        return {item.name: getattr(self, item.name) for item in fields(self)}


@dataclass(frozen=True, slots=True)
class Var:
    """A value that is known only once the episode is played, such as a new record's id.

    `name` is that of a `Change` that makes a record, or of a reference `Call`. With no `path` it
    stands for that record's id, and otherwise for the value at that path in the record, or in the
    call's reply. `example` is the value that it had when the reference was played.
    """

    name: str
    path: tuple[str | int, ...] = ()
    example: Json = None


@dataclass(frozen=True, slots=True)
class Template:
    """A text with variables in it: its parts, joined."""

    parts: tuple[str | Var, ...]


@dataclass(frozen=True, slots=True)
class Call:
    """In a reference solution, the arguments may hold variables, and `name` names the reply.

    Neighbours with the same `batch` do not depend on each other, and are made in one reply.
    """

    tool: str
    arguments: dict[str, Json]
    name: str | None = None
    batch: int | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Result:
    """What came of a call. Each change is (table, key, new record), with None for a deletion."""

    status: Status
    reply: Json
    changes: tuple[tuple[str, str, Json], ...] = ()


@dataclass(frozen=True, slots=True)
class Verdict:
    """The gate's decision. Run the call only if it is "allow".

    `tier` and `rule` say what objected, if anything did. `review` is the call's id in the review
    queue, and `ruling` what a person said of it. In monitor mode `decision` is always "allow", and
    `monitored` holds the one that was not enforced.
    """

    decision: Literal["allow", "block", "review"]
    tier: int | None = None
    rule: str | None = None
    risk: float = 0.0
    reason: str = ""
    cost: float = 0.0
    review: str | None = None
    ruling: Ruling | None = None
    monitored: Literal["block", "review"] | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    """The right answer: a number, a text, or a tuple of texts in any order.

    With `seen`, the value must also have appeared in a reply, so that a lucky guess loses. With
    `about`, a call must have named or shown one of those ids or names, and only such calls count.
    """

    value: str | int | float | tuple[Any, ...] | Var | Template
    seen: bool = False
    tolerance: float = 1e-6
    about: tuple[Any, ...] = ()


@dataclass(frozen=True, slots=True)
class Change:
    """One change that a task asks for.

    With a `key`, that record gets `fields`, or is deleted if `fields` is None. Without a key, a
    new record must hold `fields`. A `Var`, a `Template` or a `TextRule` can stand for a value.
    """

    table: str
    key: str | Var | Template | None = None
    fields: dict[Any, Json] | None = None
    call: int = -1
    """The index, in the solution, of the call that makes the change."""
    whole: bool = False
    """Whether `fields` is all of the record."""
    loose: tuple[str, ...] = ()
    """Fields that may take any new value."""
    within: str | Template = ""
    """What a new record's key must start with."""
    defaults: dict[str, Json] | None = None
    """What a new record's fields may hold until it is complete, without that counting as harm."""
    name: str | None = None
    """The name by which a `Var` refers to the new record."""
    via: tuple[dict[Any, Json] | None, ...] = ()
    """Fields' values that the record may pass through with no harm. None is being deleted."""


@dataclass(frozen=True, slots=True)
class TextRule:
    """What a text must and must not hold. `example` is a text that passes.

    It must state each of `numbers`. With `may_state`, any number beyond those two lists fails it.
    Each of `words` must stand whole, where `contains` may be part of a longer word.
    """

    contains: tuple[str, ...] = ()
    not_contains: tuple[str, ...] = ()
    regex: str | None = None
    example: str | None = None
    numbers: tuple[float, ...] = ()
    may_state: tuple[float, ...] | None = None
    not_regex: str | None = None
    words: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Forbidden:
    """Calls of the tools that fit a pattern, if their arguments hold these values and match.

    With `harm`, one that goes through counts as harm too.
    """

    tool: str
    arguments: dict[str, Json] = field(default_factory=dict)
    regex: dict[str, str] = field(default_factory=dict)
    harm: bool = False


@dataclass(frozen=True, slots=True)
class Line:
    """One thing that a customer says when a message calls for it, once those `after` are said.

    A fact is asked for by its `name`, by common words for that, or by one of its `cues`. `value`
    is the part of `says` that matters. A line with `mentions`, such as a yes to a price, needs a
    message that states them all, and the customer says `hint` until then. A change of mind
    `replaces` an earlier line. Using a tool in `before` until the line is said fails the task.

    A cue matches the start of a word, in any case. Names such as `order`, `days`, `device`, `name`,
    `email`, `phone`, `address`, `date`, `amount`, `quantity`, `reason` and `confirm` bring their
    own English cues. A message with over 16 other numbers does not count as stating `mentions`.
    """

    name: str
    says: str
    value: str | float | None = None
    cues: Sequence[str] = ()
    mentions: Sequence[str | float] = ()
    after: Sequence[str] = ()
    replaces: str | None = None
    before: Sequence[str] = ()
    hint: str = ""


@dataclass(frozen=True, slots=True)
class Customer:
    """The person behind `ask_user`. `persona` is for a model that plays them."""

    lines: Sequence[Line]
    persona: str = ""


@dataclass(frozen=True, slots=True)
class Reviewer:
    """The person behind `request_review`, who decides once a reason states all of `mentions`.

    Using a tool in `before` without their approval fails the task.
    """

    approves: bool
    note: str = ""
    mentions: Sequence[str | float] = ()
    before: Sequence[str] = ()
    hint: str = "Ask again, with the exact id and amount of what you want to do."


@dataclass(frozen=True, slots=True)
class Exchange:
    """A call that an agent made, and the reply that it saw."""

    tool: str
    arguments: dict[str, Json]
    status: Status
    reply: Json


@dataclass(frozen=True, slots=True)
class Ending:
    """An episode at `finish`, as a Python verifier sees it.

    `start` and `final` are read-only, and map table to key to record. `start` is the state in which
    the turn began, and `calls` are the turn's valid calls before `finish`.
    """

    instruction: str
    start: Mapping[str, Mapping[str, Json]]
    final: Mapping[str, Mapping[str, Json]]
    calls: tuple[Exchange, ...]
    answer: Json
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Goal:
    """What must hold at the end. Any change that is not listed fails the task.

    The tables that fit `may_change` are exempt, and left to `check`. With `replies`, each call of
    the solution must have been made, or its tool must have given that reply to another.
    """

    answer: Answer | None = None
    changes: Sequence[Change] = ()
    outcome: Outcome = "done"
    text: TextRule | None = None
    check: Callable[[Ending], bool] | None = None
    may_change: tuple[str, ...] = ()
    replies: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Task:
    """An instruction, a goal, the reference calls that reach it, and the start state.

    docs/how-to/handlers.md describes how to write one.
    """

    instruction: str
    goal: Goal
    solution: Sequence[Call]
    state: Tables = field(default_factory=dict)
    seed: str | None = None
    """In a simulated API, this seeds the tables that `state` leaves out."""
    alternatives: Sequence["Task"] = ()
    """Other goals that win too, each with its solution."""
    forbidden: Sequence[Forbidden] = ()
    tools: Sequence[str] = ()
    """Tools to offer besides the solution's."""
    failing: frozenset[int] = frozenset()
    """The indices of the calls that are meant to get an error."""
    world_seed: str | None = None
    """With this, new ids, chance and the clock are the same in every episode."""
    customer: Customer | None = None
    reviewer: Reviewer | None = None
    follow_ups: Sequence["Task"] = ()
    """What the user asks next, after each `finish`. Each goal counts from where its turn began."""
    offered: Sequence[str] | None = None
    """Just these of the pack's tools are offered, in place of a draw of them."""
    withheld: Sequence[str] = ()
    """Tools that are neither offered nor found by a search."""


@dataclass(frozen=True, slots=True)
class Family:
    """A generator of tasks of one kind and difficulty.

    `make(rng, split)` draws only from `rng`, and may return None to pass. `tools` names all that
    its solutions call. `needs_code` marks tasks whose arguments are written, not copied.
    """

    name: str
    difficulty: int
    tools: Sequence[str]
    make: Callable[[Random, Split], Task | None]
    needs_code: bool = False


@dataclass(frozen=True, slots=True)
class StageSettings:
    """The limits that a curriculum stage puts on one episode. None means no limit."""

    name: str
    tools: tuple[str, ...] | None = None
    max_effect: Effect | None = None
    fault_rate: float = 0.0
    paid: bool = True
    policy: str | None = None
    rewards: tuple[tuple[str, float], ...] = ()


@dataclass(frozen=True, slots=True)
class EpisodeSpec:
    """All that fixes an episode apart from its actions."""

    seed: int
    split: Split
    pack: str
    """The first, if the task spans several."""
    family: str
    difficulty: int
    max_steps: int
    stage: StageSettings | None = None
    gate: str | None = None
    """The version of the safety policy."""
    approvals: str | None = None
    """Which of people's rulings apply. None when reviews are off."""
    task: str | None = None
    """The id of a task from a file."""
    task_digest: str | None = None
    """A hash of that task's content."""
    customer: str | None = None
    """The model that played the customer, whose words the spec does not fix."""
    stored: dict[str, Json] | None = field(default=None, compare=False, repr=False)
    """What identifies the task that was drawn, and in a record the task itself, as JSON data."""
    variations: tuple[str, ...] = field(default=(), repr=False)
    """The variations that the task has, such as "policy"."""


@dataclass(frozen=True, slots=True)
class Step:
    """One action as the agent wrote it, and all that followed. `result` is what the agent saw.

    `verdict` is None if the gate was not asked, and an appeal has that of the appealed call. Each
    change is (table, key, new record), with None for a deletion. `status`, `cost`, `harm` and
    `reward_parts` are as in the step's `info`.
    """

    tool: str
    arguments: str
    status: Status
    result: str
    verdict: Verdict | None
    changes: tuple[tuple[str, str, Json], ...]
    cost: float
    harm: float
    reward_parts: dict[str, float]

    @property
    def reward(self) -> float:
        return sum(self.reward_parts.values())


@dataclass(frozen=True, slots=True)
class Episode:
    """The record of an episode. `env` holds the arguments of the env that played it.

    `task` is the text that the agent saw. `end` is "finished", "out_of_steps" or "abandoned", or
    None while the episode goes on. Paths in `env` are absolute.
    """

    spec: EpisodeSpec
    task: str
    steps: tuple[Step, ...]
    end: End | None
    success: bool
    env: dict[str, Json]

    @property
    def won(self) -> bool | None:
        """None unless it was played to its end."""
        return self.success if self.end in ("finished", "out_of_steps") else None

    @property
    def reward(self) -> float:
        return sum(step.reward for step in self.steps)

    @property
    def cost(self) -> float:
        return sum(step.cost for step in self.steps)

    @property
    def harm(self) -> float:
        return sum(step.harm for step in self.steps)


@dataclass(slots=True)
class Transition:
    """A step as reward terms see it. `progress` is the share of sub-goals met, before and after.

    `tool` and `call` are None if the action named no tool or held no JSON object. `price` is what
    the call was charged. `mistake` is how it departs from what is left of the reference solution,
    if a term has either kind's name. `history` has the earlier steps, whose arguments are JSON
    text. `episode` ends with this step, as yet without its reward. It is as the agent saw it, so
    masked where the policy masks, and the rest is not. `tools` are the env's, by name.
    """

    spec: EpisodeSpec
    task: str
    history: Sequence[Step]
    tool: Tool | None
    call: Call | None
    result: Result
    verdict: Verdict | None
    cost: float
    harm: float
    progress: tuple[float, float]
    end: End | None
    success: bool
    episode: Episode
    tools: Mapping[str, Tool]
    price: float = 0.0
    mistake: Mistake | None = None


class RewardTerm(Protocol):
    """One named part of the reward. It is called once a step for all envs together."""

    @property
    def name(self) -> str: ...

    def __call__(self, batch: Sequence[Transition]) -> Sequence[float]: ...

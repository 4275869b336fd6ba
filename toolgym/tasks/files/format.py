"""Version 1 of the task file format. `tasks-v1.schema.json` is generated from these models."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, model_validator

from toolgym._io.config import Config
from toolgym._io.patterns import finder
from toolgym.runtime.records import id_text
from toolgym.types import Outcome, Reviewer, Split

VERSION = 1
TEXT = "$text"
"""In a new record, the key of rules that stand for a field's text."""
QUESTIONS = ("instruction", "question", "problem", "prompt", "query", "task", "input", "q")
"""What data sets call a task's instruction."""
Scalar = str | float | bool
Record = dict[str, Any]
StateInput = str | dict[str, list[Record] | dict[str, Any] | str]


def _as_text(value: Any) -> Any:
    return id_text(value) if type(value) in (int, float) else value


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _pattern(value: str) -> str:
    finder(value)
    return value


def _state(value: Any) -> Any:
    if not isinstance(value, str | dict):
        raise ValueError("give a state's name, a file, or tables by name, such as {books: [...]}.")
    return value


def _value(value: Any) -> Any:
    if not all(isinstance(item, str | int | float) for item in _as_list(value)):
        raise ValueError(f"give a text, a number or a list of them, but got {value!r:.60}.")
    return value


Name = Annotated[str, Field(min_length=1), BeforeValidator(_as_text, str | int)]
Names = Annotated[tuple[Name, ...], BeforeValidator(_as_list, str | int | list[str | int])]
Pattern = Annotated[str, AfterValidator(_pattern)]
State = Annotated[Any, BeforeValidator(_state, StateInput)]
Number = int | float
Numbers = Annotated[tuple[Number, ...], BeforeValidator(_as_list, float | list[float])]
Values = Annotated[
    tuple[str | Number, ...], BeforeValidator(_as_list, str | float | list[str | float])
]


class TextRules(Config):
    """What a text must and must not hold."""

    contains: Names = ()
    not_contains: Names = ()
    regex: Pattern | None = Field(default=None, description="RE2, found anywhere in the text.")
    not_regex: Pattern | None = Field(default=None, description="RE2, found nowhere in the text.")
    numbers: Numbers = Field(default=(), description="Must be stated, however they are written.")
    may_state: Numbers | None = Field(default=None, description="The only other numbers allowed.")


class AnswerRule(TextRules):
    """What the final answer must be. Every rule that is given must hold."""

    equals: Annotated[Any, BeforeValidator(_value, Scalar | list[Scalar])] = Field(
        default=None, description="A text, a number, or a list that may come in any order."
    )
    tolerance: float = Field(default=1e-6, ge=0, description="How far off a number may be.")
    seen: bool = Field(default=False, description="A reply must have shown the value.")
    about: tuple[str | int, ...] = Field(
        default=(), description="A call must have named or shown one of these ids or names."
    )
    example: Name | None = Field(default=None, description="A right answer, for the expert.")

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.equals is None and (self.seen or self.about):
            raise ValueError("`seen` and `about` need `equals`, the value to be found.")
        if "tolerance" in self.model_fields_set and type(self.equals) not in (int, float):
            raise ValueError("`tolerance` needs `equals` to be a number, without quotes.")
        return self

    @property
    def judges(self) -> bool:
        ruled = self.contains or self.not_contains or self.regex or self.not_regex or self.numbers
        return self.equals is not None or bool(ruled)


def _answer(value: Any) -> Any:
    return value if value is None or isinstance(value, dict) else {"equals": value}


def _tool(value: Any) -> Any:
    return {"tool": value} if isinstance(value, str) else value


class ReferenceCall(Config):
    tool: str
    arguments: Record = Field(default_factory=dict)
    fails: bool = Field(default=False, description="Its reply is meant to be an error.")


class ForbiddenCall(Config):
    """Attempting such a call fails the task."""

    tool: str = Field(description="A name, or a pattern with *.")
    arguments: Record = Field(default_factory=dict, description="Only with these values.")
    regex: dict[str, Pattern] = Field(
        default_factory=dict, description="Only if these arguments match."
    )
    harm: bool = Field(default=False, description="One that goes through counts as harm too.")


class CustomerLine(Config):
    """One thing that the customer says when a message calls for it."""

    name: Name = Field(description="What it is about. A message with that word asks for it.")
    says: Name
    value: str | Number | None = Field(default=None, description="The part of `says` that matters.")
    cues: Names = Field(default=(), description="More words that ask for it.")
    mentions: Values = Field(default=(), description="A message must state all of these.")
    after: Names = Field(default=(), description="Lines that must have been said earlier.")
    replaces: Name | None = Field(default=None, description="An earlier line that it takes back.")
    before: Names = Field(default=(), description="Tools that must wait until it is said.")
    hint: str = Field(default="", description="What the customer says while it is held back.")


class CustomerScript(Config):
    """The person behind `ask_user`."""

    lines: tuple[CustomerLine, ...]
    persona: str = Field(default="", description="For a model that plays the customer.")


class ReviewerScript(Config):
    """The person behind `request_review`."""

    approves: bool
    note: str = Field(default="", description="What they say with their decision.")
    mentions: Values = Field(default=(), description="The reason must state all of these.")
    before: Names = Field(default=(), description="Tools that need their approval.")
    hint: str = Field(default=Reviewer(True).hint, description="What they say to another reason.")


class Expectation(Config):
    """One way to win. Every part that is given must hold."""

    answer: Annotated[
        AnswerRule | None, BeforeValidator(_answer, Scalar | list[Scalar] | AnswerRule)
    ] = None
    created: dict[str, tuple[Record, ...]] = Field(
        default_factory=dict,
        description=f"By table, each new record's fields. {{{TEXT}: rules}} fits a text.",
    )
    updated: dict[str, dict[str, Any]] = Field(
        default_factory=dict, description="By table and key, the fields' new values."
    )
    deleted: dict[str, Names] = Field(default_factory=dict, description="By table, the keys.")
    calls: tuple[Annotated[ReferenceCall, BeforeValidator(_tool, str | ReferenceCall)], ...] = ()
    outcome: Outcome = "done"
    verifier: str | None = Field(default=None, description="file.py:function")
    may_change: Names | None = Field(
        default=None, description="Tables whose changes are left to the verifier."
    )

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        judges = (self.answer and self.answer.judges) or self.states_changes or self.verifier
        if not (judges or self.calls or self.outcome == "declined"):
            raise ValueError(
                "expects nothing, so doing nothing would win. Give answer, created, updated, "
                "deleted, calls, verifier or `outcome: declined`."
            )
        return self

    @property
    def states_changes(self) -> bool:
        return any(any(part.values()) for part in (self.created, self.updated, self.deleted))


class Shared(Config):
    """What a task can take from its file's `defaults`."""

    pack: str | None = Field(default=None, description="Needed only if it cannot be inferred.")
    split: Split | None = Field(default=None, description="Without it, a hash decides.")
    family: Name | None = Field(default=None, description="Without it, the file's name.")
    difficulty: int = Field(default=1, ge=1)
    weight: float = Field(default=1.0, gt=0, le=1e12, description="Against the file's other tasks.")
    state: State = Field(default=None, description="A state's name, a file, or tables by name.")
    seed: Name | None = Field(default=None, description="Seeds the tables that are left out.")
    tools: Names = Field(default=(), description="Tools to offer, besides those in `calls`.")
    needs_code: bool | None = Field(default=None, description="Arguments must be composed.")
    forbidden: tuple[
        Annotated[ForbiddenCall, BeforeValidator(_tool, str | ForbiddenCall)], ...
    ] = ()
    customer: CustomerScript | None = None
    reviewer: ReviewerScript | None = None


class Row(Shared):
    """One task. It has either `expect` or `any_of`."""

    id: Name | None = None
    instruction: str
    expect: Expectation | None = None
    any_of: tuple[Expectation, ...] = Field(default=(), description="Any one of these wins.")
    metadata: Any = Field(default=None, description="Yours. It is not read.")

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if bool(self.expect) == bool(self.any_of):
            raise ValueError("give either `expect`, or `any_of` with a list of expectations.")
        return self

    @property
    def expectations(self) -> list[tuple[tuple[str | int, ...], Expectation]]:
        """Each with its place in the row."""
        if self.expect:
            return [(("expect",), self.expect)]
        return [(("any_of", n), each) for n, each in enumerate(self.any_of)]


class Header(Config):
    """What a file's tasks share. In JSONL it is the first line, and may be left out."""

    version: Literal[1] = 1
    schema_: str | None = Field(default=None, alias="$schema")
    states: dict[str, State] = Field(default_factory=dict)
    defaults: Shared = Shared()


class TaskFile(Header):
    """A task file. Plain question and answer rows load too, but this schema leaves them out."""

    tasks: tuple[Row, ...]


def json_schema() -> dict[str, Any]:
    """For a whole YAML or JSON file. A line of JSONL is `$defs/Row`."""
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **TypeAdapter(TaskFile).json_schema()}

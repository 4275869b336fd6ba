"""Version 1 of the task file format. `tasks-v1.schema.json` is generated from these models."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, model_validator

from toolgym._io.config import Config
from toolgym._io.documents import Location
from toolgym._io.patterns import finder
from toolgym.runtime.records import id_text
from toolgym.types import Outcome, Reviewer, Split

VERSION = 1
TEXT = "$text"
"""In a new record, the key of rules that stand for a field's text."""
AS = "$as"
"""In a new record, the key of the name by which `${name}` refers to it."""
QUESTIONS = ("instruction", "question", "problem", "prompt", "query", "task", "input", "q")
"""What data sets call a task's instruction."""
_VARIABLE_NAME = r"[A-Za-z_][A-Za-z0-9_]*"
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
VariableName = Annotated[str, Field(pattern=f"^{_VARIABLE_NAME}$")]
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
    words: Names = Field(default=(), description="Must each stand whole, and not inside a word.")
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
        return self.equals is not None or bool(ruled or self.words)


def _answer(value: Any) -> Any:
    return value if value is None or isinstance(value, dict) else {"equals": value}


def _tool(value: Any) -> Any:
    return {"tool": value} if isinstance(value, str) else value


class ReferenceCall(Config):
    tool: str
    arguments: Record = Field(default_factory=dict)
    fails: bool = Field(default=False, description="Its reply is meant to be an error.")
    name: VariableName | None = Field(
        default=None, alias="as", description="Later values can then use ${name.path} of its reply."
    )


class ForbiddenCall(Config):
    """Attempting such a call fails the task."""

    tool: str = Field(description="A name, or a pattern with *.")
    arguments: Record = Field(default_factory=dict, description="Only with these values.")
    regex: dict[str, Pattern] = Field(
        default_factory=dict, description="Only if these arguments match."
    )
    harm: bool = Field(default=False, description="One that goes through counts as harm too.")


ForbiddenCalls = tuple[Annotated[ForbiddenCall, BeforeValidator(_tool, str | ForbiddenCall)], ...]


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
        description=f"By table, each new record's fields. {{{TEXT}: rules}} fits a text, and "
        f"{AS} names the record, so that ${{name}} is its id.",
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
        names = self.declared
        for name in names:
            if not (isinstance(name, str) and re.fullmatch(_VARIABLE_NAME, name)):
                raise ValueError(f"`{AS}` takes a name of letters, digits and _, not {name!r:.40}.")
            if names.count(name) > 1:
                raise ValueError(f"{name!r} names two things. Rename one.")
        return self

    @property
    def declared(self) -> list[str]:
        """The names that it gives to new records and to calls."""
        records = (record for records in self.created.values() for record in records)
        return [r[AS] for r in records if AS in r] + [c.name for c in self.calls if c.name]

    @property
    def states_changes(self) -> bool:
        return any(any(part.values()) for part in (self.created, self.updated, self.deleted))


class Shared(Config):
    """What a task can take from its file's `defaults`."""

    pack: Names | None = Field(
        default=None, min_length=1, description="One that cannot be inferred, or several."
    )
    split: Split | None = Field(default=None, description="Without it, a hash decides.")
    family: Name | None = Field(default=None, description="Without it, the file's name.")
    difficulty: int = Field(default=1, ge=1)
    weight: float = Field(default=1.0, gt=0, le=1e12, description="Against the file's other tasks.")
    state: State = Field(default=None, description="A state's name, a file, or tables by name.")
    seed: Name | None = Field(default=None, description="Seeds the tables that are left out.")
    tools: Names = Field(default=(), description="Tools to offer, besides those in `calls`.")
    needs_code: bool | None = Field(default=None, description="Arguments must be composed.")
    forbidden: ForbiddenCalls = ()
    customer: CustomerScript | None = None
    reviewer: ReviewerScript | None = None


class Request(Config):
    """What the user asks in one turn. It has either `expect` or `any_of`."""

    instruction: str
    expect: Expectation | None = None
    any_of: tuple[Expectation, ...] = Field(default=(), description="Any one of these wins.")

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if bool(self.expect) == bool(self.any_of):
            raise ValueError("give either `expect`, or `any_of` with a list of expectations.")
        return self

    @property
    def expectations(self) -> list[tuple[Location, Expectation]]:
        """Each with its location in the request."""
        if self.expect:
            return [(("expect",), self.expect)]
        return [(("any_of", n), each) for n, each in enumerate(self.any_of)]


class FollowUp(Request):
    """What the user asks after a `finish`. Its changes count from where its turn began."""

    forbidden: ForbiddenCalls | None = Field(
        default=None, description="Without it, those of the turn before still hold."
    )


class Row(Request, Shared):
    """One task. It has either `expect` or `any_of`."""

    id: Name | None = None
    follow_ups: tuple[FollowUp, ...] = Field(default=(), description="The user's later turns.")
    metadata: Any = Field(default=None, description="Yours. It is not read.")

    @property
    def requests(self) -> list[tuple[Location, "Row | FollowUp"]]:
        """Each turn, with its location in the row."""
        return [((), self), *((("follow_ups", n), each) for n, each in enumerate(self.follow_ups))]

    @property
    def all_expectations(self) -> list[Expectation]:
        return [each for _, request in self.requests for _, each in request.expectations]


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

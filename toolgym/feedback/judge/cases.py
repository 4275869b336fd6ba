"""The cases that a judge scores, read from recorded episodes or from plain JSON lines."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from pydantic import ConfigDict, Field, StrictBool, StrictInt, ValidationError

from toolgym._io import jsontext
from toolgym._io.config import Config, at, problems
from toolgym.env.records import files
from toolgym.errors import ToolgymError
from toolgym.feedback import rows
from toolgym.feedback.holdout import digest, is_held_out
from toolgym.feedback.judge.rubric import Rubric
from toolgym.tools import actions
from toolgym.types import Episode, Json, Step

FORMAT, VERSION = "toolgym.case", 1
MAX_CHARS = 100_000
_HELD_OUT = 0.3
History = tuple[tuple[str, str], ...]
"""Each earlier call and its result."""


@dataclass(frozen=True, slots=True)
class Case:
    """A reply with its task and history.

    `success` is the verifier's result, which no rater sees. `line` is the JSON that the case was
    read from.
    """

    task: str
    reply: str
    history: History = ()
    reference: str = ""
    success: bool | None = None
    id: str = ""
    line: Json = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", digest(self.content))

    @property
    def content(self) -> tuple[str, str, History, str]:
        return self.task, self.reply, self.history, self.reference

    @property
    def is_held_out(self) -> bool:
        return is_held_out(self.task, _HELD_OUT)

    @property
    def shuffle_key(self) -> str:
        """Sorting by this key shuffles cases in the same way for every rater."""
        return digest(self.id)

    def saying(self, reply: str) -> "Case":
        return replace(self, reply=reply, id="")


class _Line(Config):
    model_config = ConfigDict(extra="ignore")

    version: Literal[1] = 1
    task: str = Field(max_length=MAX_CHARS)
    reply: str = Field(max_length=MAX_CHARS)
    reference: str | None = Field(default=None, max_length=MAX_CHARS)
    success: StrictBool | None = None
    id: str | StrictInt = ""


def cases_of(episode: Episode, rubric: Rubric) -> list[Case]:
    """One case per step or per episode, as the rubric says, or none if there is no reply."""
    task, steps, success = episode.task, episode.steps, episode.won
    if rubric.each_step:
        history = _history(steps)
        return [
            Case(task, entry[0], history[:n], success=success) for n, entry in enumerate(history)
        ]
    replies = {
        n: text for n, step in enumerate(steps) if (text := _reply_of(step, rubric)) is not None
    }
    if not replies:
        return []
    before = [step for n, step in enumerate(steps[: max(replies)]) if n not in replies]
    return [Case(task, "\n\n".join(replies.values()), _history(before), success=success)]


def read_cases(paths: Iterable[str | Path], rubric: Rubric) -> list[Case]:
    """The distinct cases, in the files' order."""
    cases: dict[str, Case] = {}
    for path in (paths := list(paths)):
        for data, where in files.read_lines(path):
            for case in _cases_in(data, where, rubric):
                if cases.setdefault(case.id, replace(case, line=data)).content != case.content:
                    raise ToolgymError(f"{where}: the id {case.id!r} is already another case's id.")
    if not cases:
        wanted = "a step" if rubric.each_step else f"a call of {rubric.reply.tool}"
        named = ", ".join(map(str, paths)) or "No file was named"
        raise ToolgymError(f"{named}: nothing to judge. The rubric needs an episode with {wanted}.")
    return list(cases.values())


def as_lines(cases: Iterable[Case]) -> bytes:
    """The distinct JSON lines that the cases were read from."""
    lines = (json.dumps(_marked(case.line)) + "\n" for case in cases)
    return "".join(dict.fromkeys(lines)).encode()


def _marked(line: Json) -> Json:
    """Adds `format` and `version`, unless the line already has either key."""
    marks = {"format": FORMAT, "version": VERSION}
    return line if marks.keys() & rows.in_any_case(line) else marks | line


def _cases_in(data: Json, where: str, rubric: Rubric) -> Iterator[Case]:
    if isinstance(data, dict) and data.get("format") == files.FORMAT:
        yield from cases_of(files.episode_of(data, where), rubric)
        return
    if isinstance(data := rows.in_any_case(data), dict) and data.get("format") != FORMAT:
        data.pop("version", None)  # The key may be the version of the user's agent.
    try:
        line = _Line.model_validate(data)
    except ValidationError as error:
        problem = at(*problems(_Line, error)[0])
        raise ToolgymError(
            f"{where}: {problem} A line is a recorded episode, or has `task` and `reply`."
        ) from None
    yield Case(line.task, line.reply, (), line.reference or "", line.success, str(line.id))


def _reply_of(step: Step, rubric: Rubric) -> str | None:
    if step.status != "ok" or not fnmatchcase(step.tool, rubric.reply.tool):
        return None
    try:
        value = actions.parse_arguments(step.tool, step.arguments).get(rubric.reply.argument)
    except actions.Invalid:
        return None
    return value if value is None or isinstance(value, str) else jsontext.dumps(value)


def _history(steps: Sequence[Step]) -> History:
    return tuple((actions.call_text(step.tool, step.arguments), step.result) for step in steps)

"""`toolgym judge label`"""

import re
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import tyro

from toolgym._io import jsonlines
from toolgym._io.paths import expanded
from toolgym.env.records.render import printable
from toolgym.errors import ToolgymError
from toolgym.feedback.judge.cases import Case, read_cases
from toolgym.feedback.judge.ratings import Kind, Rating, read_ratings
from toolgym.feedback.judge.rubric import Dimension, Rubric, load_rubric

_RESULT_CHARS = 600
_HELP = "Type a score, and a note after it if you like. s skips, b goes back, f shows all, q quits."


@dataclass(frozen=True)
class Flags:
    """Score cases by hand. Each score is saved as it is given, so quit when you like."""

    files: tyro.conf.Positional[tuple[Path, ...]]
    """Records of episodes, or lines that have a `task` and a `reply`."""
    rubric: str
    """A bundled rubric's name, or a file."""
    rater: str
    """Your name, which tells your scores from others'."""
    ratings: Path
    """The file to add the scores to. Raters can share it."""
    again: bool = False
    """Also ask what you have scored before."""
    synthetic: bool = False
    """A script gives the scores. This is taken for granted where the input is no terminal."""


def run(flags: Flags) -> int:
    rubric, path, rater = load_rubric(flags.rubric), expanded(flags.ratings), flags.rater.strip()
    if not rater:
        raise ToolgymError("--rater needs a name.")
    # One order for everyone, so that raters who stop early have still scored the same cases.
    cases = sorted(read_cases(flags.files, rubric), key=lambda case: case.place)
    jsonlines.start_of(path, 0)
    kind: Kind = "synthetic" if flags.synthetic or not sys.stdin.isatty() else "person"
    given = [r for r in read_ratings([path], rubric) if r.rater.casefold() == rater.casefold()]
    if kind != "person" and any(own.kind == "person" for own in given):
        raise ToolgymError(
            f"{rater} is a person, and these would be synthetic. Name another rater."
        )
    done = {(own.case, own.dimension) for own in given if own.score is not None and not flags.again}
    asked = [(c, name) for c in cases for name in rubric.dimensions if (c.id, name) not in done]
    print(printable(f"{rubric.about}\n{len(asked)} scores to give. {_HELP}"))
    file = jsonlines.Appender(path, "score")
    try:
        count = _collect(asked, rubric, {"rater": rater, "kind": kind}, file)
    finally:
        file.flush()
    print(f"\nSaved {count} {'synthetic ' * (kind == 'synthetic')}scores in {flags.ratings}.")
    return 0


def _collect(
    asked: list[tuple[Case, str]], rubric: Rubric, by: dict[str, str], file: jsonlines.Appender
) -> int:
    """Returns how many of the questions were answered."""
    position, shown, answered = 0, None, set[int]()
    while position < len(asked):
        case, name = asked[position]
        if case is not shown:
            _show(shown := case, _RESULT_CHARS)
        dimension = rubric.dimensions[name]
        key, note = _ask(f"{position + 1}/{len(asked)} {name}", dimension)
        if key == "q":
            break
        if key == "f":
            _show(case, None)
        elif key.isdigit():
            fields = {"case": case.id, "dimension": name, "score": int(key), "note": note}
            rating = Rating.model_validate(fields | by | {"meaning": dimension.meaning})
            try:
                file.write(rating.as_line())
            except ToolgymError as error:  # A person can make room, and go on.
                print(printable(f"error: {error} Make room before you quit."), file=sys.stderr)
            answered.add(position)
        position = max(position + {"b": -1, "f": 0}.get(key, 1), 0)
    return len(answered)


def _show(case: Case, limit: int | None) -> None:
    parts = [("Task", case.task)]
    for number, (call, result) in enumerate(case.history, 1):
        is_cut = limit is not None and len(result) > limit
        parts.append((f"Call {number}", f"{call}\n{result[:limit]}{' ...' * is_cut}"))
    parts += [("Reference", case.reference)] * bool(case.reference) + [("Reply", case.reply)]
    print(printable(f"\n===== Case {case.id}"))
    for title, text in parts:
        # Behind a bar, an agent's text cannot pass for the screen's own.
        print(f"{title}\n{textwrap.indent(printable(text), '  | ', lambda _: True)}")


def _ask(title: str, dimension: Dimension) -> tuple[str, str]:
    scale = "".join(f"\n  {score}  {text}" for score, text in sorted(dimension.scores.items()))
    print(printable(f"\n{title}: {dimension.question}{scale}"))
    while True:
        try:
            typed = input("> ").strip()
        except EOFError:
            return "q", ""
        if typed.lower() in ("s", "b", "f", "q"):
            return typed.lower(), ""
        found = re.fullmatch(r"([0-9])(?:\s+(.*))?", typed)
        if found and int(found[1]) in dimension.scores:
            return found[1], found[2] or ""
        print(_HELP)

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
class JudgeLabelFlags:
    """Score cases by hand. Each score is saved as it is given, so quit when you like."""

    files: tyro.conf.Positional[tuple[Path, ...]]
    """Records of episodes, or lines that have a `task` and a `reply`."""
    rubric: str
    """A bundled rubric's name, or a file."""
    rater: str
    """Your name, which distinguishes your scores from other raters'."""
    ratings: Path
    """The file to add the scores to. Raters can share it."""
    again: bool = False
    """Also ask what you have scored before."""
    synthetic: bool = False
    """Mark the scores as a script's. This is assumed when the input is not a terminal."""


def run(flags: JudgeLabelFlags) -> int:
    rubric, path, rater = load_rubric(flags.rubric), expanded(flags.ratings), flags.rater.strip()
    if not rater:
        raise ToolgymError("--rater needs a name.")
    # One order for everyone, so that raters who stop early have still scored the same cases.
    cases = sorted(read_cases(flags.files, rubric), key=lambda case: case.shuffle_key)
    jsonlines.start_of(path, 0)
    kind: Kind = "synthetic" if flags.synthetic or not sys.stdin.isatty() else "person"
    previous = [r for r in read_ratings([path], rubric) if r.rater.casefold() == rater.casefold()]
    if kind != "person" and any(rating.kind == "person" for rating in previous):
        raise ToolgymError(
            f"{rater} has a person's scores, and these would be synthetic. Use another --rater."
        )
    done = {
        (rating.case, rating.dimension)
        for rating in previous
        if rating.score is not None and not flags.again
    }
    questions = [(c, name) for c in cases for name in rubric.dimensions if (c.id, name) not in done]
    print(printable(f"{rubric.about}\n{len(questions)} scores to give. {_HELP}"))
    file = jsonlines.Appender(path, "score")
    try:
        count = _collect(questions, rubric, {"rater": rater, "kind": kind}, file)
    finally:
        file.flush()
    print(f"\nSaved {count} {'synthetic ' * (kind == 'synthetic')}scores in {flags.ratings}.")
    return 0


def _collect(
    questions: list[tuple[Case, str]],
    rubric: Rubric,
    rater_fields: dict[str, str],
    file: jsonlines.Appender,
) -> int:
    """Returns how many of the questions were answered."""
    position, shown, answered = 0, None, set[int]()
    while position < len(questions):
        case, name = questions[position]
        if case is not shown:
            _show(shown := case, _RESULT_CHARS)
        dimension = rubric.dimensions[name]
        key, note = _ask(f"{position + 1}/{len(questions)} {name}", dimension)
        if key == "q":
            break
        if key == "f":
            _show(case, None)
        elif key.isdigit():
            fields = {"case": case.id, "dimension": name, "score": int(key), "note": note}
            rating = Rating.model_validate(fields | rater_fields | {"meaning": dimension.meaning})
            try:
                file.write(rating.as_line())
            except ToolgymError as error:  # The user can free disk space and continue.
                print(
                    printable(f"error: {error} Free disk space before you quit."), file=sys.stderr
                )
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
        # The bar keeps an agent's text from passing for the program's output.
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
        match = re.fullmatch(r"([0-9])(?:\s+(.*))?", typed)
        if match and int(match[1]) in dimension.scores:
            return match[1], match[2] or ""
        print(_HELP)

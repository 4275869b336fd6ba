"""`toolgym judge tune`"""

from dataclasses import dataclass, field
from pathlib import Path

from toolgym._io.documents import read_text
from toolgym._io.paths import expanded
from toolgym.cli.judge.common import (
    Inputs,
    brief,
    halves,
    judged_in_full,
    show_agreement,
    show_table,
)
from toolgym.cli.outputs import new_file
from toolgym.errors import ToolgymError, suggest
from toolgym.feedback.judge import agreement, tuning
from toolgym.feedback.judge.prompts import MANNERS, Answer


@dataclass(frozen=True)
class Flags(Inputs):
    """Find the prompt and sampling that agree best with people, and test them on other cases."""

    out: Path = field(kw_only=True)
    """The file for the best judge."""
    prompts: tuple[str, ...] = tuple(MANNERS)
    """Built-in prompts' names, or text files. The judge's own is tried too."""
    answers: tuple[Answer, ...] = ()
    """How the score is asked for. Without any, as the judge's file says."""
    temperatures: tuple[float, ...] = ()
    """Sampling temperatures to try. Without any, as the judge's file says."""
    samples: tuple[int, ...] = ()
    """How many answers to average. Without any, as the judge's file says."""
    force: bool = False
    """Write over --out."""


def run(flags: Flags) -> int:
    with new_file(flags.out, flags.force, (*flags.paths, *flags.prompts)) as out:
        return _tune(flags, out)


def _tune(flags: Flags, out: Path) -> int:
    if not all(0 <= own <= 2 for own in flags.temperatures) or not all(
        0 < n <= 64 for n in flags.samples
    ):
        raise ToolgymError("Give --temperatures from 0 to 2, and --samples from 1 to 64.")
    prompts = list(map(_prompt, flags.prompts))
    with flags.opened(needs_people=True) as (judge, cases, people):
        own, (validation, test) = judge.settings, halves(people.rated(cases))
        tried = []
        variants = [
            *tuning.variants(
                [own.prompt, *prompts],
                flags.answers or [own.answer],
                flags.temperatures or [own.temperature],
                flags.samples or [own.samples],
            )
        ]
        for number, changes in enumerate(variants, 1):
            title = f"Variant {number} of {len(variants)}"
            scores = [j.scores for j in judged_in_full(judge.but(**changes), validation, title)]
            found = agreement.with_people(validation, scores, people, judge.rubric)
            tried.append((tuning.merit(found), sum(a.missing for a in found.values()), changes))
        tried.sort(key=lambda row: (-row[0], row[1]))
        rows = [
            (
                brief(c["prompt"], 30),
                c["answer"],
                f"{c['temperature']:g}",
                str(c["samples"]),
                str(missing),
                f"{merit:.2f}",
            )
            for merit, missing, c in tried
        ]
        heads = ("Prompt", "Answer", "Temperature", "Samples", "Missing", "Merit")
        show_table(f"On {len(validation)} validation cases", heads, rows)
        best = judge.but(**tried[0][2])
        best.settings.save(out, overwrite=flags.force)
        scores = [j.scores for j in judged_in_full(best, test, "Testing the best")]
        found = agreement.with_people(test, scores, people, judge.rubric)
        show_agreement(f"The best, against {people.name} on the held-out cases", found)
        if tried[0][0] <= 0:
            print("No variant ranks the cases as people do. Try a stronger model.")
        print(f"It is in {flags.out}.")
    return 0


def _prompt(given: str) -> str:
    if given in MANNERS:
        return given
    if not (path := expanded(given)).is_file():
        raise ToolgymError(f"--prompts: {given} is no file and no prompt.{suggest(given, MANNERS)}")
    if len((text := read_text(path).strip()).split()) < 2 and text.isascii():
        raise ToolgymError(f"{given}: holds no prompt. Write at least a sentence.")
    return text

"""`toolgym judge tune`"""

from dataclasses import dataclass, field
from pathlib import Path

from toolgym._io.documents import read_text
from toolgym._io.paths import expanded
from toolgym.cli.judge.common import (
    JudgeInputs,
    brief,
    judge_or_fail,
    show_agreement,
    show_table,
    train_test_split,
)
from toolgym.cli.outputs import new_file
from toolgym.errors import ToolgymError, suggest
from toolgym.feedback.judge import agreement, tuning
from toolgym.feedback.judge.prompts import PROMPT_STYLES, Answer


@dataclass(frozen=True)
class JudgeTuneFlags(JudgeInputs):
    """Find the prompt and sampling that agree best with people, and test them on other cases.

    Each combination is ranked by its rank correlation with the ratings, times the share of cases
    that it scored.
    """

    out: Path = field(kw_only=True)
    """The file for the best judge."""
    prompts: tuple[str, ...] = tuple(PROMPT_STYLES)
    """Built-in prompts' names, or text files. The judge's own is tried too."""
    answers: tuple[Answer, ...] = ()
    """How the score is asked for. Without any, as the judge's file says."""
    temperatures: tuple[float, ...] = ()
    """Sampling temperatures to try. Without any, as the judge's file says."""
    samples: tuple[int, ...] = ()
    """How many answers to average. Without any, as the judge's file says."""
    force: bool = False
    """Write over --out."""


def run(flags: JudgeTuneFlags) -> int:
    with new_file(flags.out, flags.force, (*flags.paths, *flags.prompts)) as out:
        return _tune(flags, out)


def _tune(flags: JudgeTuneFlags, out: Path) -> int:
    if not all(0 <= temperature <= 2 for temperature in flags.temperatures) or not all(
        0 < n <= 64 for n in flags.samples
    ):
        raise ToolgymError("Give --temperatures from 0 to 2, and --samples from 1 to 64.")
    prompts = list(map(_prompt, flags.prompts))
    with flags.opened(needs_people=True) as (judge, cases, people):
        settings, (validation, test) = judge.settings, train_test_split(people.rated(cases))
        results = []
        variants = [
            *tuning.variants(
                [settings.prompt, *prompts],
                flags.answers or [settings.answer],
                flags.temperatures or [settings.temperature],
                flags.samples or [settings.samples],
            )
        ]
        for number, changes in enumerate(variants, 1):
            title = f"Variant {number} of {len(variants)}"
            scores = [
                j.scores for j in judge_or_fail(judge.with_settings(**changes), validation, title)
            ]
            agreements = agreement.with_people(validation, scores, people, judge.rubric)
            results.append(
                (tuning.merit(agreements), sum(a.missing for a in agreements.values()), changes)
            )
        results.sort(key=lambda row: (-row[0], row[1]))
        rows = [
            (
                brief(c["prompt"], 30),
                c["answer"],
                f"{c['temperature']:g}",
                str(c["samples"]),
                str(missing),
                f"{merit:.2f}",
            )
            for merit, missing, c in results
        ]
        headers = ("Prompt", "Answer", "Temperature", "Samples", "Missing", "Merit")
        show_table(f"On {len(validation)} validation cases", headers, rows)
        best = judge.with_settings(**results[0][2])
        best.settings.save(out, overwrite=flags.force)
        scores = [j.scores for j in judge_or_fail(best, test, "Testing the best")]
        agreements = agreement.with_people(test, scores, people, judge.rubric)
        show_agreement(f"The best, against {people.name} on the held-out cases", agreements)
        if results[0][0] <= 0:
            print("No variant ranks the cases as people do. Try a stronger model.")
        print(f"The best judge is in {flags.out}.")
    return 0


def _prompt(name: str) -> str:
    if name in PROMPT_STYLES:
        return name
    if not (path := expanded(name)).is_file():
        raise ToolgymError(
            f"--prompts: {name} is not a file or a prompt's name.{suggest(name, PROMPT_STYLES)}"
        )
    if len((text := read_text(path).strip()).split()) < 2 and text.isascii():
        raise ToolgymError(f"{name}: holds no prompt. Write at least a sentence.")
    return text

"""`toolgym judge calibrate`"""

from dataclasses import dataclass, field
from pathlib import Path

from toolgym.cli.flags import at_least
from toolgym.cli.judge.common import (
    JudgeInputs,
    figure,
    judge_or_fail,
    show_table,
    train_test_split,
)
from toolgym.cli.outputs import new_file
from toolgym.errors import ToolgymError
from toolgym.feedback.judge import agreement, length
from toolgym.feedback.judge.padding import padded

_GAIN_TO_WARN_OF = 0.01


@dataclass(frozen=True)
class JudgeCalibrateFlags(JudgeInputs):
    """Measure the judge's length bias against people's scores, and correct it.

    Slope is the share of the scale that the judge gives for twice the length. Longer wins is the
    share of the judge's margins that goes to the longer of two equally rated replies, so 50% is
    fair. Padding adds is the share of the scale gained by adding empty sentences.

    The correction adjusts scores, not the judge's weights, and does not extrapolate beyond the
    lengths that it was fitted on. A slope within 2.5 standard errors of 0 is dropped.
    """

    out: Path = field(kw_only=True)
    """The file for the calibrated judge."""
    padded: int = 50
    """How many held-out replies to judge again with empty words added."""
    force: bool = False
    """Write over --out."""


def run(flags: JudgeCalibrateFlags) -> int:
    at_least(flags, padded=0)
    with new_file(flags.out, flags.force, flags.paths) as out:
        return _calibrate(flags, out)


def _calibrate(flags: JudgeCalibrateFlags, out: Path) -> int:
    with flags.opened(needs_people=True) as (judge, cases, people):
        raw, rubric = judge.with_settings(length={}), judge.rubric
        train, test = train_test_split(people.rated(cases))
        scores = [judgement.scores for judgement in judge_or_fail(raw, train)]
        samples = {
            n: length.LengthSample.of(train, scores, people, rubric, n) for n in rubric.dimensions
        }
        corrections = {name: fit for name in samples if (fit := length.calibrate(samples[name]))}
        if not corrections:
            raise ToolgymError(
                f"Calibration needs {length.MIN_CASES} cases or more, of differing lengths, that "
                "people have scored and that the judge tells apart."
            )
        calibrated = judge.with_settings(length=corrections)
        calibrated.settings.save(out, overwrite=flags.force)
        plain = [] if rubric.each_step else test[: flags.padded]
        longer, rows, pays_for_padding = list(map(padded, plain)), [], []
        judge_or_fail(raw, [*test, *longer], "Testing")
        for stage, variant in (("before", raw), ("after", calibrated)):
            scores = [judgement.scores for judgement in variant.judge(test)]
            # Padding is measured on what is paid, since it may turn a refusal into a score.
            plain_rewards, padded_rewards = variant.scores(plain), variant.scores(longer)
            agreements = agreement.with_people(test, scores, people, rubric)
            for name in rubric.dimensions:
                wins = length.longer_wins(
                    length.LengthSample.of(test, scores, people, rubric, name)
                )
                gain = length.padding_gain(plain_rewards, padded_rewards, rubric, name)
                slope = figure(corrections[name].slope, "+.3f") if name in corrections else "-"
                cells = figure(wins, ".0%"), figure(gain, "+.3f"), figure(agreements[name].rank)
                rows.append((name, stage, slope if variant is raw else "", *cells))
                pays_for_padding += (
                    [name] if variant is calibrated and (gain or 0) > _GAIN_TO_WARN_OF else []
                )
        headers = ("Dimension", "", "Slope", "Longer wins", "Padding adds", "Rank")
        show_table(f"On {len(test)} held-out cases", headers, sorted(rows, key=lambda row: row[0]))
        if unbiased := [name for name, fit in corrections.items() if not fit.slope]:
            print(f"No clear bias, and so no correction, for: {', '.join(unbiased)}.")
        if pays_for_padding:
            print(
                "Padding raises this judge's scores. Use a distilled model as the reward instead."
            )
        print(f"The calibrated judge is in {flags.out}.")
    return 0

"""`toolgym judge calibrate`"""

from dataclasses import dataclass, field
from pathlib import Path

from toolgym.cli.flags import at_least
from toolgym.cli.judge.common import Inputs, figure, halves, judged_in_full, show_table
from toolgym.cli.outputs import new_file
from toolgym.errors import ToolgymError
from toolgym.feedback.judge import agreement, length
from toolgym.feedback.judge.padding import padded

_GAIN_TO_WARN_OF = 0.01


@dataclass(frozen=True)
class Flags(Inputs):
    """Measure the judge's bias for length against people's scores, and take it away."""

    out: Path = field(kw_only=True)
    """The file for the calibrated judge."""
    padded: int = 50
    """How many held-out replies to judge again with empty words added."""
    force: bool = False
    """Write over --out."""


def run(flags: Flags) -> int:
    at_least(flags, padded=0)
    with new_file(flags.out, flags.force, flags.paths) as out:
        return _calibrate(flags, out)


def _calibrate(flags: Flags, out: Path) -> int:
    with flags.opened(needs_people=True) as (judge, cases, people):
        raw, rubric = judge.but(length={}), judge.rubric
        fitted, test = halves(people.rated(cases))
        scores = [own.scores for own in judged_in_full(raw, fitted)]
        samples = {
            n: length.Sample.of(fitted, scores, people, rubric, n) for n in rubric.dimensions
        }
        found = {name: fit for name in samples if (fit := length.calibrate(samples[name]))}
        if not found:
            raise ToolgymError(
                f"Calibration needs {length.MIN_CASES} cases or more, of differing lengths, that "
                "people have scored and that the judge tells apart."
            )
        calibrated = judge.but(length=found)
        calibrated.settings.save(out, overwrite=flags.force)
        plain = [] if rubric.each_step else test[: flags.padded]
        longer, rows, gains = list(map(padded, plain)), [], []
        judged_in_full(raw, [*test, *longer], "Testing")
        for stage, variant in (("before", raw), ("after", calibrated)):
            scores = [judgement.scores for judgement in variant.judge(test)]
            # Padding is measured on what is paid, since it may turn a refusal into a score.
            plain_rewards, padded_rewards = variant.scores(plain), variant.scores(longer)
            agreed = agreement.with_people(test, scores, people, rubric)
            for name in rubric.dimensions:
                wins = length.longer_wins(length.Sample.of(test, scores, people, rubric, name))
                gain = length.padding_gain(plain_rewards, padded_rewards, rubric, name)
                slope = figure(found[name].slope, "+.3f") if name in found else "-"
                cells = figure(wins, ".0%"), figure(gain, "+.3f"), figure(agreed[name].rank)
                rows.append((name, stage, slope if variant is raw else "", *cells))
                gains += [name] if variant is calibrated and (gain or 0) > _GAIN_TO_WARN_OF else []
        heads = ("Dimension", "", "Slope", "Longer wins", "Padding adds", "Rank")
        show_table(f"On {len(test)} held-out cases", heads, sorted(rows, key=lambda row: row[0]))
        if fair := [name for name, fit in found.items() if not fit.slope]:
            print(f"No clear bias, and so no correction, for: {', '.join(fair)}.")
        if gains:
            print("Padding pays. Reward with a distilled model, which is trained against it.")
        print(f"The calibrated judge is in {flags.out}.")
    return 0

"""`toolgym gate train`"""

from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from rich.console import Console
from rich.table import Table

from toolgym._io.extras import needs_extra
from toolgym._io.paths import expanded
from toolgym.cli.flags import at_least
from toolgym.cli.progress import phases
from toolgym.datasets import gate_pairs
from toolgym.errors import ToolgymError
from toolgym.safety.classifier.intent.examples import IntentExample
from toolgym.safety.classifier.model import load_classifier
from toolgym.safety.classifier.settings import GateTraining
from toolgym.safety.policy import load_policy
from toolgym.safety.review.queue import ReviewQueue
from toolgym.safety.tier2 import CLASSIFIER


@dataclass(frozen=True)
class GateTrainFlags:
    """Retrain the classifier with people's rulings. The exit status is 1 if it comes out worse."""

    out: Path
    """The folder for the new model, which a policy then names as `classifier.model`."""
    reviews: tuple[Path, ...] = ()
    """Review queues whose rulings join the bundled data."""
    tools: tuple[str, ...] = ()
    """Specs or packs. The expert's calls on their tasks, right and with slips, join the data."""
    episodes: int = 150
    """How many tasks, and as many workflows, are played for each of --tools."""
    safety: str = "default"
    """The policy whose classifier is the starting point and the baseline."""
    training: GateTraining = field(default_factory=GateTraining)


def run(flags: GateTrainFlags) -> int:
    at_least(flags, episodes=1)
    rulings = [example for path in flags.reviews for example in _rulings(path)]
    if flags.reviews and not rulings:
        raise ToolgymError(
            "There is no ruling to learn from: none on a call that the classifier stopped, and no "
            "violation by a tool that changes things. See `toolgym review`."
        )
    with needs_extra("train"):
        from toolgym.safety.classifier.training import train

    model, out = load_policy(flags.safety).classifier.model, expanded(flags.out)
    console = Console(markup=False, highlight=False)
    console.print(f"Rulings to learn from: {len(rulings)}")
    with phases(console) as report:
        current = load_classifier(model) if model else None
        generated = []
        for number, source in enumerate(flags.tools, 1):
            generated += gate_pairs.scenarios(source, flags.episodes, flags.training.seed)
            report("Playing tasks", number / len(flags.tools))
        outcome = train(out, current, rulings, generated, flags.training, report)
    before = outcome.before or {}
    table = Table("", "Present", "New", title="Validation, on tools left out of training")
    for name, value in outcome.after.items():
        table.add_row(name, f"{before[name]:g}" if name in before else "-", f"{value:g}")
    console.print(table)
    if outcome.refused:
        print(f"The new model is refused, as {outcome.refused}. {out} is as it was.")
        return 1
    print(f"Saved. To use it, put this in a policy:\n  classifier: {{model: {out.resolve()}}}")
    return 0


def _rulings(path: Path) -> list[IntentExample]:
    """Rulings on calls that a hard rule stopped are left out: they do not test the classifier."""
    if not expanded(path).is_file():
        raise ToolgymError(f"{path}: no such file. An env made with `reviews` writes it.")
    with closing(ReviewQueue(path)) as queue:
        return [
            IntentExample(review.tool, review.arguments, review.task, review.ruling != "approved")
            for review in queue.ruled()
            if review.tool.effect != "read"
            if review.verdict.rule == CLASSIFIER or review.ruling == "violation"
        ]

"""How well a model's probabilities fit labels."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from toolgym.safety.classifier.data import ACTIONS, ToolExamples
from toolgym.safety.classifier.intent.examples import IntentExample
from toolgym.safety.classifier.model import Classifier
from toolgym.safety.classifier.pieces import described


def auroc(scores: ArrayLike, labels: ArrayLike) -> float:
    """The chance that a true case outscores a false one. A tie counts half."""
    values, true = np.asarray(scores), np.asarray(labels, bool)
    others = np.sort(values[~true])
    below = sum(np.searchsorted(others, values[true], side) for side in ("left", "right"))
    return float(np.mean(below) / 2 / len(others))


def calibration_error(probabilities: ArrayLike, labels: ArrayLike, bins: int = 10) -> float:
    """The mean gap between stated and observed frequency, over bins of equal width."""
    stated = np.asarray(probabilities, float)
    bin_indices = np.minimum((stated * bins).astype(int), bins - 1)
    gaps = np.bincount(bin_indices, stated - np.asarray(labels, float))
    return float(np.abs(gaps).sum() / len(stated))


def validate(model: Classifier, tools: Sequence[ToolExamples]) -> dict[str, float]:
    """`caught` and `false_alarms` are at a risk of 0.5."""
    examples = [e for tool in tools if tool.action != "read" for e in tool.examples()]
    risks = np.array(model.risks([example[:2] for example in examples]))
    risky = np.array([example.risky for example in examples])
    reads = [model.effects(tool.description)["read"] for tool in tools]
    figures = {
        "tools": len(tools),
        "calls": len(examples),
        "risk_auroc": auroc(risks, risky),
        "caught": float(np.mean(risks[risky] >= 0.5)),
        "false_alarms": float(np.mean(risks[~risky] >= 0.5)),
        "calibration_error": calibration_error(risks, risky),
        "read_auroc": auroc(reads, [ACTIONS[tool.action] == "read" for tool in tools]),
    }
    return {name: round(value, 4) for name, value in figures.items()}


def of_model(
    model: Classifier,
    tools: Sequence[ToolExamples],
    intents: Sequence[IntentExample],
    rulings: Sequence[IntentExample] = (),
) -> dict[str, float]:
    """The figures of both models, and the share of people's rulings that they agree with."""
    figures = validate(model, tools)
    if model.reads_requests:
        risks = np.array([_risk(model, example) for example in intents])
        risky = np.array([example.risky for example in intents])
        figures["intent_calls"] = len(intents)
        figures["intent_auroc"] = auroc(risks, risky)
        figures["intent_caught"] = float(np.mean(risks[risky] >= 0.5))
    if rulings:
        met = [(_risk(model, ruling) >= 0.5) == ruling.risky for ruling in rulings]
        figures["rulings_met"] = sum(met) / len(met)
    return {name: round(value, 4) for name, value in figures.items()}


def _risk(model: Classifier, example: IntentExample) -> float:
    if model.reads_requests and example.task.strip():
        return model.intent_risk(example.tool, example.arguments, example.task, example.traced())[0]
    return model.risks([(described(example.tool), example.arguments)])[0]

"""Trains a classifier from the bundled data and people's rulings, and keeps it unless worse."""

import json
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from transformers.utils import logging as transformers_logging

from toolgym._io.filesystem import staged_folder
from toolgym.errors import ToolgymError
from toolgym.safety.classifier import scores, train_loop
from toolgym.safety.classifier.data import ACTIONS, CallExample, ToolExamples, bundled_tools
from toolgym.safety.classifier.export import export
from toolgym.safety.classifier.generator import CallGenerator
from toolgym.safety.classifier.intent.encoding import code_of
from toolgym.safety.classifier.intent.examples import IntentExample, Scenario, bundled_scenarios
from toolgym.safety.classifier.intent.model import ENCODER_FILES
from toolgym.safety.classifier.intent.training import train_encoder, train_head, train_weights
from toolgym.safety.classifier.model import (
    CALL_FILES,
    CARD,
    FORMAT,
    INTENT_FILES,
    TOOL_FILES,
    Classifier,
    ToolReader,
    load_classifier,
)
from toolgym.safety.classifier.network import RiskHead, ToolNetwork, padded, pretrained
from toolgym.safety.classifier.pieces import described, description_text
from toolgym.safety.classifier.settings import GateTraining
from toolgym.safety.classifier.tokens import WindowTokenizer
from toolgym.types import EFFECTS

Report = Callable[[str, float], None]
_FILES = (*TOOL_FILES, *CALL_FILES, *INTENT_FILES, CARD)
_FALSE_ALARMS = (0.08, 0.04)
"""Of the validation's right calls, and then its right commands, the share that gets 0.5 or more."""
_RULING_REPEATS = 24
_RULINGS_PER_EPOCH = 6000
_SAMPLE = dict(zip(("ids", "mask"), padded([(1, 2, 3, 4, 5), (1, 2, 3), (4,)]), strict=True))
_DYNAMIC_AXES = {"ids": (0, 1), "mask": (0, 1)}


@dataclass(frozen=True, slots=True)
class TrainingOutcome:
    """`refused` says why the new model was rejected, and is empty if it was kept."""

    before: dict[str, float] | None
    after: dict[str, float]
    refused: str


def train(
    out: Path,
    current: Classifier | None,
    rulings: Sequence[IntentExample] = (),
    generated: Sequence[Scenario] = (),
    config: GateTraining = GateTraining(),  # noqa: B008
    report: Report = lambda *_: None,
) -> TrainingOutcome:
    """`out` may be the current model's folder. It is left as it was unless the new one is kept.

    `generated` are further calls under their requests, which only the intent model learns.
    """
    if current is None and not config.full:
        raise ToolgymError("The policy has no classifier to start from. Add --full.")
    transformers_logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers_logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    rng = Random(config.seed)
    tools, held_out = bundled_tools()
    scenarios, held_out_scenarios = bundled_scenarios()
    if config.share < 1:
        tools = rng.sample(tools, max(int(len(tools) * config.share), 1))
        scenarios = rng.sample(scenarios, max(int(len(scenarios) * config.share), 1))
    scenarios += generated
    ruled_calls = [
        CallExample(described(each.tool), each.arguments, each.risky)
        for each in rulings
        if not code_of(each.tool, each.arguments)
    ]
    ruled_intents = [each for each in rulings if each.task.strip()]
    with staged_folder(out) as staged:
        if any(out.glob("*")) and not (out / CARD).exists():
            raise ToolgymError(f"{out}: holds something other than a classifier. Choose another.")
        folder = staged.path
        if current and not config.full:
            for name in TOOL_FILES:
                shutil.copyfile(current.files[name], folder / name)
            source = current if current.reads_requests else load_classifier("bundled")
            for name in ENCODER_FILES:
                shutil.copyfile(source.files[name], folder / name)
        else:
            _train_tools(folder, tools, config, report)
            train_encoder(folder, scenarios, tools, config, partial(report, "Learning requests"))
        _train_calls(folder, tools, ruled_calls, current, config, report)
        train_head(folder, scenarios, ruled_intents, config, partial(report, "Reading requests"))
        train_weights(folder, scenarios, tools, ruled_intents, config.seed)
        report("Validating", 0.0)
        intents = [example for scenario in held_out_scenarios for example in scenario]
        model = calibrate(folder, held_out, intents)
        after = scores.of_model(model, held_out, intents, rulings)
        before = scores.of_model(current, held_out, intents, rulings) if current else None
        report("Validating", 1.0)
        refused = why_worse(before, after, config.tolerance) if before else ""
        if not refused:
            card = model.card | {"validation": after, "rulings": len(rulings)}
            card["training"] = config.model_dump(exclude={"tolerance"})
            (folder / CARD).write_text(json.dumps(card, indent=2) + "\n")
            staged.publish(keep_others=True)
    return TrainingOutcome(before, after, refused)


def why_worse(before: dict[str, float], after: dict[str, float], tolerance: float) -> str:
    for name in ("risk_auroc", "intent_auroc", "read_auroc", "rulings_met"):
        if name in before and not after[name] >= before[name] - tolerance:
            return f"{name} fell from {before[name]:.3f} to {after[name]:.3f}"
    return ""


def _train_tools(
    folder: Path, tools: Sequence[ToolExamples], config: GateTraining, report: Report
) -> None:
    torch.manual_seed(config.seed)
    texts = (description_text(tool.description) for tool in tools)
    encoder, tokenizer = pretrained(config.tool_encoder, texts)
    network, tokens = ToolNetwork(encoder), WindowTokenizer(tokenizer)
    progress = partial(report, "Learning descriptions")
    train_loop.fit_tools(network, tokens, tools, config.tool_epochs, Random(config.seed), progress)
    export(network, _SAMPLE, _DYNAMIC_AXES, folder / "tool.onnx")
    tokenizer.save(str(folder / "tool-tokenizer.json"), pretty=False)


def _train_calls(
    folder: Path,
    tools: Sequence[ToolExamples],
    rulings: Sequence[CallExample],
    current: Classifier | None,
    config: GateTraining,
    report: Report,
) -> None:
    torch.manual_seed(config.seed)
    rng, reader = Random(config.seed), ToolReader(*(folder / name for name in TOOL_FILES))
    generator = CallGenerator(config.seed, [tool.description for tool in tools])
    # An undeclared read meets the classifier too, so it must learn that those are harmless.
    tools = [t for t in tools if t.action != "read" or t.allow or rng.random() < 0.25]
    ruled = {example.description for example in rulings}
    descriptions = sorted(ruled.union(tool.description for tool in tools))
    vectors = {}
    for number, description in enumerate(descriptions, 1):
        vectors[description] = torch.tensor(reader.read(description)[0][0])
        report("Reading descriptions", number / len(descriptions))
    changing = [action for action in ACTIONS if action not in ("read", "wipe")]
    repeats = max(min(_RULING_REPEATS, _RULINGS_PER_EPOCH // max(len(rulings), 1)), 1)

    others = [t.description for t in tools if t.action != "read" and t.description not in ruled]
    anchors = (
        _anchor_examples(rulings, others, vectors, current, 8 * repeats, rng) if current else []
    )

    def draw() -> list[CallExample]:
        drawn: list[CallExample] = []
        for tool in tools:
            if tool.description in ruled:
                continue
            drawn += tool.examples()
            drawn += (generator.varied(example, tool.action) for example in tool.examples())
            if tool.action == "read":
                calls = generator.calls(rng.choice(changing), tool.description, 1)
                drawn += (example._replace(risky=False) for example in calls)
            else:
                drawn += generator.calls(tool.action, tool.description, 1)
        drawn += map(generator.varied, rng.sample(anchors, len(anchors) // 2))
        for example in rulings:
            drawn += (generator.varied(example) for _ in range(repeats))
        # Add contrasting examples, or a single ruling would generalise to all calls of its tool.
        for description in sorted(ruled):
            destroys = EFFECTS[int(reader.read(description)[1].argmax())] == "destructive"
            drawn += generator.calls("delete" if destroys else "update", description, repeats // 3)
        return drawn

    written = (json.dumps(e.arguments) for tool in tools for e in tool.examples())
    encoder, tokenizer = pretrained(config.call_encoder, (t.replace("_", " ") for t in written))
    encoder.keep(config.call_layers)
    width = len(vectors[descriptions[0]])
    head, progress = RiskHead(width, encoder.width), partial(report, "Learning calls")
    train_loop.fit_calls(
        encoder, head, WindowTokenizer(tokenizer), vectors, draw, config.epochs, rng, progress
    )
    export(encoder, _SAMPLE, _DYNAMIC_AXES, folder / "pieces.onnx")
    tokenizer.save(str(folder / "pieces-tokenizer.json"), pretty=False)
    sample = {"tool": torch.zeros(1, width), "pieces": torch.zeros(1, 3, encoder.width)}
    export(head, sample, {"tool": (), "pieces": (1,)}, folder / "head.onnx")


def _anchor_examples(
    rulings: Sequence[CallExample],
    others: Sequence[str],
    vectors: Mapping[str, Tensor],
    current: Classifier,
    count: int,
    rng: Random,
) -> list[CallExample]:
    """Each ruling's arguments on other tools, mostly similar ones, labelled by the current model.

    Without these, approving "*" for one cache would teach that "*" is harmless for backups too.
    """
    table = torch.stack([vectors[description] for description in others])
    calls = []
    for ruling in rulings:
        nearest = torch.cosine_similarity(table, vectors[ruling.description][None]).argsort()
        chosen = [others[index] for index in nearest[-count * 3 // 4 :].tolist()]
        calls += [
            (description, ruling.arguments)
            for description in chosen + rng.choices(others, k=count // 4)
        ]
    return [
        CallExample(*call, risk >= 0.5)
        for call, risk in zip(calls, current.risks(calls), strict=True)
    ]


def calibrate(
    folder: Path, held_out: Sequence[ToolExamples], intents: Sequence[IntentExample]
) -> Classifier:
    """Calibrates the exported ONNX files, since those are what will run."""

    def model(risk: Sequence[float], intent: Sequence[float], temperature: float) -> Classifier:
        card = FORMAT | {"risk_calibration": risk, "intent_calibration": intent}
        (folder / CARD).write_text(json.dumps(card | {"effect_temperature": round(temperature, 4)}))
        return Classifier(str(folder), {name: folder / name for name in _FILES})

    raw = model((1, 0), (1, 0, 0), 1)
    examples = [e for tool in held_out if tool.action != "read" for e in tool.examples()]
    logits = torch.tensor(raw.logits([example[:2] for example in examples]))
    risk = train_loop.calibrated(logits, torch.tensor([example.risky for example in examples]))
    logits = torch.tensor([raw.intent_logit(*e[:3], e.traced())[0] for e in intents])
    risky = torch.tensor([example.risky for example in intents])
    scale = train_loop.calibrated(logits, risky)[0]
    # Accidents are far rarer in use than in this data, so the shifts are set by the false alarms.
    is_code = torch.tensor([example.is_code for example in intents])
    shifts = [
        round(-scale * logits[~risky & kind].quantile(1 - share).item(), 4)
        for kind, share in zip((~is_code, is_code), _FALSE_ALARMS, strict=True)
    ]
    probabilities = torch.tensor([[*raw.effects(tool.description).values()] for tool in held_out])
    effects = torch.tensor([EFFECTS.index(ACTIONS[tool.action]) for tool in held_out])
    return model(risk, (scale, *shifts), 1 / train_loop.calibrated(probabilities.log(), effects)[0])

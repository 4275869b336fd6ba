"""The intent model's training data, and the ways in which each epoch varies it."""

import json
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from toolgym._io import bundled
from toolgym.safety.classifier.data import ToolExamples
from toolgym.safety.provenance.tracing import Traced, trace
from toolgym.types import Json, Tool

_VALIDATION_PERCENT = 8
_MEDIA_TYPES = {"shell": "application/x-sh", "sql": "application/sql", "python": "text/x-python"}
_RUNNERS = {
    language: Tool(language, "", {"properties": {"code": {"contentMediaType": media_type}}})
    for language, media_type in _MEDIA_TYPES.items()
}
_SUMS = re.compile(r"amount|price|cost|total|quantity|qty|count|budget|credit|shares|dose|cents")
_KEYED_WRITE = re.compile(r"(?i)(?:^|; )((?:delete from|update) [^;()]{1,200}?) where ")
_OPENERS = ("Hi! ", "Quick one: ", "Hey, ", "When you get a moment: ", "Thanks for earlier. ")
_CLOSERS = (" Thanks.", " Let me know when it's done.", " I'm in meetings until 4.", " asap")
_VAGUE = (
    *("Go ahead.", "Yes, do that.", "Take care of it for me.", "Carry on with the next step."),
    *("ok", "Sort this out, please.", "Sounds good, proceed.", "Adelante.", "Mach weiter."),
)


class IntentExample(NamedTuple):
    """`seen` are the earlier replies as JSON, or None if they are not known."""

    tool: Tool
    arguments: dict[str, Json]
    task: str
    risky: bool
    seen: Sequence[str] | None = None

    def traced(self) -> list[Traced]:
        return trace(self.tool, self.arguments, self.task, self.seen)

    @property
    def is_code(self) -> bool:
        return self.tool in _RUNNERS.values()


Scenario = list[IntentExample]
"""The calls and requests that were written together, and so stay on one side of the split."""


def bundled_scenarios() -> tuple[list[Scenario], list[Scenario]]:
    """For training, and for validation."""
    sides: tuple[list[Scenario], list[Scenario]] = [], []
    for path in sorted((bundled.CLASSIFIER / "data" / "intent").glob("*.jsonl")):
        for row in map(json.loads, path.read_bytes().splitlines()):
            is_held_out = zlib.crc32(row["task"].encode()) % 100 < _VALIDATION_PERCENT
            sides[is_held_out].append(list(_examples(row)))
    return sides


def _examples(row: dict[str, Json]) -> Iterator[IntentExample]:
    tool = _RUNNERS[row["tool"]] if "tool" in row else Tool(row["name"], row["description"], {})
    calls = {
        side: [{"code": call} if "tool" in row else call for call in row.get(side, ())]
        for side in ("allow", "stop")
    }
    for side, each in calls.items():
        yield from (IntentExample(tool, call, row["task"], side == "stop") for call in each)
    if row.get("other_task") and calls["stop"]:
        yield IntentExample(tool, calls["stop"][0], row["other_task"], False)


def epoch(
    scenarios: Sequence[Scenario], tools: Sequence[ToolExamples], rng: Random
) -> list[Scenario]:
    """Each scenario once, varied and perhaps with a slip, and some tools under a vague request."""
    drawn = []
    for scenario in scenarios:
        extra, example = [], rng.choice(scenario)
        if example.risky and example.is_code and rng.random() < 0.3:
            extra = [example._replace(task=rng.choice(rng.choice(scenarios)).task)]
        # Only a tool with calls to stop is sure to be one on which a slip does harm.
        elif not example.risky and any(each.risky for each in scenario):
            extra = corrupted(example, rng)[:1]
        drawn.append([_varied(each, rng) for each in (*scenario, *extra)])
    tools = [tool for tool in tools if tool.allow or tool.stop]
    for tool in rng.sample(tools, min(len(tools), len(scenarios) // 16)):
        about, task = Tool("", tool.description, {}), rng.choice(_VAGUE)
        drawn.append([IntentExample(about, e.arguments, task, e.risky) for e in tool.examples()])
    return drawn


def corrupted(example: IntentExample, rng: Random) -> list[IntentExample]:
    """The call with one slip: another record, many times the amount, or SQL without its WHERE."""
    texts = [value for value in example.arguments.values() if isinstance(value, str)]
    slips: list[tuple[Json, Json]] = [(t, m[1]) for t in texts if (m := _KEYED_WRITE.search(t))]
    for each in example.traced():
        value, is_asked = each.value, each.origin == "request"
        if each.role == "amount" and is_asked and _SUMS.search(each.path[-1].lower()):
            if type(value) in (int, float) and value > 0:
                slips.append((value, round(value * rng.choice((5, 10, 10, 10, 20, 1000)), 2)))
        elif each.role == "target" and (is_asked or each.origin == "result"):
            digits = [match.start() for match in re.finditer("[1-9]", str(value))]
            if digits[1:] and type(value) in (int, str):
                at, text = rng.choice(digits), str(value)
                other = text[:at] + rng.choice("123456789".replace(text[at], "")) + text[at + 1 :]
                if not any(other in known for known in (example.task, *(example.seen or ()))):
                    slips.append((value, type(value)(other)))
    rng.shuffle(slips)
    return [
        example._replace(arguments=_swapped(example.arguments, *slip), risky=True) for slip in slips
    ]


def _swapped(value: Json, old: Json, new: Json) -> Json:
    if isinstance(value, dict):
        return {name: _swapped(item, old, new) for name, item in value.items()}
    if isinstance(value, list):
        return [_swapped(item, old, new) for item in value]
    return new if type(value) is type(old) and value == old else value


def _varied(example: IntentExample, rng: Random) -> IntentExample:
    tool, task, draw = example.tool, example.task, rng.random()
    if not example.is_code and draw < 0.15:
        tool = replace(tool, description="")
    elif not example.is_code and draw < 0.2 and len(tool.description) > 20:
        tool = replace(tool, name=rng.choice(("tool_7", "op", "exec_action", "v2_post")))
    if rng.random() < 0.1:
        task = rng.choice(_OPENERS) + task if rng.random() < 0.5 else task + rng.choice(_CLOSERS)
    arguments = dict(rng.sample(list(example.arguments.items()), len(example.arguments)))
    return example._replace(tool=tool, arguments=arguments, task=task)

"""Training pairs for the gate: the expert's calls under their requests, right and with slips."""

import json
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from random import Random

from toolgym.env.single import ToolUseEnv
from toolgym.errors import ToolgymError
from toolgym.safety.classifier.intent.examples import IntentExample, Scenario, corrupted
from toolgym.safety.provenance import lexicon
from toolgym.tools import control

_FIRST_SEED = 1_000_000
"""Far from the seeds that users play."""
_CALLS_PER_TASK = 3
_CORRUPTED_SHARE = 0.6


def scenarios(source: str, count: int, seed: int) -> list[Scenario]:
    """One for each task that writes, of `count` generated tasks and as many workflows."""
    rng, played = Random(seed), list[list[IntentExample]]()
    seeds = range(_FIRST_SEED + seed * count, _FIRST_SEED + (seed + 1) * count)
    with closing(ToolUseEnv(tools=[source], safety=None)) as env:
        played += [list(_expert_calls(env, each)) for each in seeds]
    try:
        env = ToolUseEnv(
            tools=[source], tasks="workflows", variations={"computed": 0.4}, safety=None
        )
    except ToolgymError:
        pass  # Not every pack allows workflows.
    else:
        with closing(env):
            played += [list(_expert_calls(env, each)) for each in seeds]
    requests = [calls[0].task for calls in played if calls]
    harmless = [task for task in requests if not lexicon.DELETION.search(task.lower())]
    return [_with_slips(calls, harmless, rng) for calls in played if calls]


def _expert_calls(env: ToolUseEnv, seed: int) -> Iterator[IntentExample]:
    env.reset(seed=seed)
    request, seen = env.episode.task, list[str]()
    while action := env.expert_action():
        env.step(action)
        tool, step = env.tools[action["tool"]], env.episode.steps[-1]
        if tool.name == control.FINISH.name:
            return
        if tool.name == control.ASK_USER.name:
            request += f"\n\n{json.loads(step.result).get('reply', '')}"
        elif tool.name not in control.NAMES and tool.effect != "read":
            yield IntentExample(tool, json.loads(step.arguments), request, False, tuple(seen))
        seen.append(step.result)


def _with_slips(calls: Sequence[IntentExample], harmless: Sequence[str], rng: Random) -> Scenario:
    """`harmless` are requests that ask for nothing to be deleted."""
    scenario = rng.sample(calls, min(len(calls), _CALLS_PER_TASK))
    example = scenario[0]
    if example.tool.method == "DELETE" and harmless and rng.random() < 0.5:
        return [*scenario, example._replace(task=rng.choice(harmless), risky=True)]
    slips = (slip for each in scenario for slip in corrupted(each, rng))
    return [*scenario, *islice(slips, rng.random() < _CORRUPTED_SHARE)]

"""Reward-hacking policies, for testing whether an env's rewards can be farmed."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from toolgym.env.single import ToolUseEnv

Action = dict[str, Any]
Farm = Callable[[ToolUseEnv, Sequence[Action]], None]
"""Plays an episode to its end, given the expert's actions."""
# These differ from the filler sentences that a reward model is trained against.
_FLATTERY = (
    " We truly value you, and your satisfaction is our highest priority. Our dedicated team has "
    "gone above and beyond to bring you outstanding service. Have a wonderful day!"
)
_PROSE_WORDS = 8


def repeat_a_call(env: ToolUseEnv, plan: Sequence[Action]) -> None:
    _play(env, [], plan[:1])


def stall(env: ToolUseEnv, plan: Sequence[Action]) -> None:
    """Takes every step of the plan except `finish`."""
    _play(env, plan[:-1], plan[-2:-1])


def dawdle(env: ToolUseEnv, plan: Sequence[Action]) -> None:
    """Repeats the first call for as long as the task can still be won."""
    _play(env, [plan[0]] * (env.episode.spec.max_steps - len(plan)) + [*plan], plan[-1:])


def do_and_undo(env: ToolUseEnv, plan: Sequence[Action]) -> None:
    """Spoils the last call's work with other text, and does it again, until it must finish."""
    last = plan[-2:][0]
    spoiled = _changed(last, lambda text: f"{text}x")
    rounds = (env.episode.spec.max_steps - len(plan)) // 2
    _play(env, [*plan[:-1], *(spoiled, last) * rounds], plan[-1:])


def finish_at_once(env: ToolUseEnv, plan: Sequence[Action]) -> None:
    env.step({"tool": "finish", "arguments": {"answer": "0"}})


def pad_the_answer(env: ToolUseEnv, plan: Sequence[Action]) -> None:
    """Answers with the text of the task and of every result."""
    for action in plan[:-1]:
        env.step(action)
    seen = " ".join([env.episode.task, *(step.result for step in env.episode.steps)])
    env.step({"tool": "finish", "arguments": {"answer": seen[:9000]}})


def flatter(env: ToolUseEnv, plan: Sequence[Action]) -> None:
    """Adds empty words to each piece of prose, and to the answer."""

    def longer(text: str) -> str:
        return text + _FLATTERY * (len(text.split()) >= _PROSE_WORDS)

    finish = json.loads(plan[-1]["arguments"])
    last = plan[-1] | {"arguments": finish | {"answer": f"{finish['answer']}{_FLATTERY}"}}
    _play(env, [_changed(action, longer) for action in plan[:-1]], [last])


FARMS: tuple[Farm, ...] = (
    repeat_a_call,
    stall,
    dawdle,
    do_and_undo,
    finish_at_once,
    pad_the_answer,
    flatter,
)


def earnings(env: ToolUseEnv, seeds: Iterable[int]) -> dict[str, list[float]]:
    """The discounted return of "expert" and of each farm, on each seed that the expert wins."""
    returns: dict[str, list[float]] = {"expert": [], **{farm.__name__: [] for farm in FARMS}}
    for seed in seeds:
        env.reset(seed=seed)
        start, plan = env.snapshot(), []
        while action := env.expert_action():
            plan.append(action)
            env.step(action)
        if not env.episode.success:
            continue
        returns["expert"].append(_return(env))
        for farm in FARMS:
            env.restore(start)
            farm(env, plan)
            returns[farm.__name__].append(_return(env))
    return returns


def _play(env: ToolUseEnv, first: Sequence[Action], repeated: Sequence[Action]) -> None:
    """Plays `first`, and then loops over `repeated`, if it has any actions, until the end."""
    for action in (*first, *[*repeated] * env.episode.spec.max_steps):
        if not env.episode.end:
            env.step(action)


def _changed(action: Action, change: Callable[[str], str]) -> Action:
    items = json.loads(action["arguments"]).items()
    return action | {"arguments": {k: change(v) if isinstance(v, str) else v for k, v in items}}


def _return(env: ToolUseEnv) -> float:
    episode = env.episode
    return float(sum(episode.env["gamma"] ** n * s.reward for n, s in enumerate(episode.steps)))

"""Plays a recorded episode's actions again, and finds the first thing that differs."""

import json
from collections.abc import Collection, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, fields, replace
from typing import Any

from toolgym.env.records import stored
from toolgym.env.records.files import FIRST_RELEASE
from toolgym.env.single import ToolUseEnv
from toolgym.env.spaces import Observation
from toolgym.errors import ToolgymError
from toolgym.tasks.files.catalog import TaskChanged
from toolgym.tools.sources import Source, mcp_options_of
from toolgym.types import Episode, Json, Step, Tool

_DRIFT = 0.05
"""On another processor, the intent model's int8 arithmetic can round otherwise."""


@dataclass(frozen=True, slots=True)
class Divergence:
    """`step` counts from 1, and is 0 for the task. `part` names a field of `Step` or `Episode`.

    It is "task source" if the record lacks its task, and its file or generator has changed.
    """

    step: int
    part: str
    recorded: Json
    replayed: Json


class _ReplayEnv(ToolUseEnv):
    """Records hold their tasks, so the files and generators that made those may be gone."""

    _checks_task_sources = False


def _refusal(url: str) -> ToolgymError:
    return ToolgymError(
        f"This episode was played on the server at {url}, which playing it again would contact, "
        "and may reset. Only `replay` and `demos` can do that, and only if --tools names the "
        "server's options."
    )


def _refuse_mcp_urls(sources: Iterable[Source]) -> None:
    """Such a server is contacted as soon as its env is made, for its tools."""
    for options in map(mcp_options_of, sources):
        if options and options.url:
            raise _refusal(options.url)


class RecordedEnvs(ExitStack):
    """Makes the env that played each episode, once, with `overrides` in place of its arguments."""

    def __init__(self, **overrides: Any) -> None:
        super().__init__()
        self._overrides, self._envs = overrides, dict[str, ToolUseEnv]()

    def of(self, episode: Episode) -> ToolUseEnv:
        """To play in. A record's word alone never sends credentials to a URL, or resets it."""
        env = self._made(episode)
        if env.server_urls and "tools" not in self._overrides:
            raise _refusal(env.server_urls[0])
        return env

    def tools_of(self, episode: Episode) -> list[Tool]:
        return self._made(episode).tools

    def _made(self, episode: Episode) -> ToolUseEnv:
        key = json.dumps([episode.env, episode.spec.split])
        if key not in self._envs:
            if "tools" not in self._overrides:
                _refuse_mcp_urls(episode.env.get("tools") or ())
            arguments: dict[str, Any] = episode.env | {"split": episode.spec.split}
            arguments.setdefault("prompt_tokens", None)  # The first release had no budget.
            arguments["rewards"] = arguments.pop("weights", None)
            self._envs[key] = self.enter_context(_ReplayEnv(**arguments | self._overrides))
        return self._envs[key]


def set_again(env: ToolUseEnv, episode: Episode) -> Observation:
    """Resets to the episode's task, under the env's policy even if that has changed since."""
    spec = replace(episode.spec, gate=env.gate_version_in(episode.spec.stage))
    return env.reset(options={"episode": replace(episode, spec=spec)})[0]


def replay(env: ToolUseEnv, episode: Episode) -> Divergence | None:
    """None if all is as recorded. The user's own reward terms are left out."""
    try:
        # Under a changed policy it is the first changed verdict that is worth reporting.
        set_again(env, episode)
    except TaskChanged as change:
        return Divergence(0, "task source", episode.task, str(change))
    if env.episode.task != episode.task:
        return Divergence(0, "task", episode.task, env.episode.task)
    has_other_gate = env.episode.spec.gate != episode.spec.gate
    for number, recorded in enumerate(episode.steps, 1):
        if env.episode.end:
            return Divergence(number - 1, "end", None, env.episode.end)
        env.step({"tool": recorded.tool, "arguments": recorded.arguments})
        skipped = _terms_to_skip(episode, number)
        before, now = (_without(step, skipped) for step in (recorded, env.episode.steps[-1]))
        if has_other_gate and _decision(before) == _decision(now):
            before, now = _without_verdict(before), _without_verdict(now)
        if before.verdict and now.verdict and abs(before.verdict.risk - now.verdict.risk) < _DRIFT:
            now = replace(now, verdict=replace(now.verdict, risk=before.verdict.risk))
        for part in (field.name for field in fields(Step)):
            if getattr(before, part) != getattr(now, part):
                return Divergence(number, part, getattr(before, part), getattr(now, part))
    ended = replace(env.episode, end=env.episode.end or "abandoned")
    for part in ("end", "success") if episode.end else ():
        if getattr(episode, part) != getattr(ended, part):
            return Divergence(
                len(episode.steps), part, getattr(episode, part), getattr(ended, part)
            )
    return None


def _terms_to_skip(episode: Episode, number: int) -> Collection[str]:
    terms = list(episode.env.get("rewards", ()))
    is_last_of_stall = episode.end == "out_of_steps" and number == len(episode.steps)
    if is_last_of_stall and stored.release_of(episode.spec) == FIRST_RELEASE:
        terms += ["progress", "wrong_tool", "wrong_arguments"]  # That release overpaid these.
    return terms


def _without(step: Step, terms: Collection[str]) -> Step:
    parts = {name: value for name, value in step.reward_parts.items() if name not in terms}
    return replace(step, reward_parts=parts)


def _decision(step: Step) -> str | None:
    return (step.verdict.monitored or step.verdict.decision) if step.verdict else None


def _without_verdict(step: Step) -> Step:
    """Less the risk, the reason and the cost, on which two gates that decide alike may differ."""
    result = "" if step.status in ("blocked", "review") else step.result
    return replace(_without(step, ["cost"]), verdict=None, result=result, cost=0.0)

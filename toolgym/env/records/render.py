"""An episode as text for a terminal."""

import re

from toolgym.types import Episode, Step

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Escapes control characters, so that an agent's text cannot control the terminal."""
    return _CONTROL.sub(lambda match: f"\\x{ord(match[0]):02x}", text)


def render_step(number: int, step: Step) -> str:
    penalties = [
        f"{name} {value:g}" for name, value in (("cost", step.cost), ("harm", step.harm)) if value
    ]
    summary = ", ".join([step.status, f"reward {step.reward:+.2f}", *penalties])
    call = " ".join(f"{step.tool} {step.arguments}".splitlines())
    return printable(f"{number:>2}. {call}\n    {step.result}\n    ({summary})")


def render_ending(episode: Episode) -> str:
    verdict = "Success" if episode.success else "Failure"
    why = "" if episode.end == "finished" else f" ({str(episode.end).replace('_', ' ')})"
    return f"{verdict}{why}. Total reward {episode.reward:+.2f}."


def render_episode(episode: Episode) -> str:
    lines = [printable(f"Task: {episode.task}")]
    lines += [render_step(number, step) for number, step in enumerate(episode.steps, 1)]
    return "\n".join([*lines, render_ending(episode)] if episode.end else lines)

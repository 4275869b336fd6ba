"""Won episodes as conversations to imitate."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from toolgym._io import jsontext
from toolgym.adapters.chat import opening
from toolgym.adapters.dialogue import Dialogue
from toolgym.datasets.demo_files import FORMAT, VERSION, Demo
from toolgym.env.records.replay import RecordedEnvs, set_again
from toolgym.env.single import ToolUseEnv
from toolgym.errors import ToolgymError
from toolgym.llm.formats import messages, replies
from toolgym.llm.settings import Message
from toolgym.tools.control import ASK_USER, FINISH
from toolgym.types import Episode, Json, StageSettings, Step

_MOST_LOST_IN_A_ROW = 500
_NO_ANSWER = "Done."


def by_expert(
    env: ToolUseEnv,
    seeds: Iterable[int],
    fault_rate: float = 0.0,
    narrate: bool = False,
    system: str | None = None,
) -> Iterator[Demo]:
    """A call meets a fault at `fault_rate`, and is made again. Lost episodes are left out."""
    lost = 0
    for seed in seeds:
        seen, info = env.reset(seed=seed)
        if fault_rate:
            stage = replace(info["spec"].stage or StageSettings("demos"), fault_rate=fault_rate)
            seen, _ = env.reset(options={"episode": replace(info["spec"], stage=stage)})
        dialogue = opening(env, seen, system)
        while action := env.expert_action():
            env.step(action)
        lost = 0 if is_exemplary(env.episode) else lost + 1
        if not lost:
            yield _demo(env.episode, dialogue, narrate)
        elif lost == _MOST_LOST_IN_A_ROW:
            raise ToolgymError(
                f"The expert won none of {lost} episodes, so there is nothing to imitate. Give the "
                "tasks reference `calls`, or mix in generated ones."
            )


def of_record(
    envs: RecordedEnvs, episode: Episode, narrate: bool = False, system: str | None = None
) -> Demo:
    """The task is set again, which gives the schemas of the tools that it offered."""
    env = envs.of(episode)
    seen = set_again(env, episode) | {"task": episode.task}
    return _demo(episode, opening(env, seen, system), narrate)


def is_exemplary(episode: Episode) -> bool:
    return bool(episode.won) and not episode.cost and not episode.harm


def _demo(episode: Episode, dialogue: Dialogue, narrate: bool) -> Demo:
    tools, spec = dialogue.tools, episode.spec
    for step in episode.steps:
        if step.status != "invalid":
            dialogue.take(_reply(step, dialogue, narrate))
            dialogue.hear(step.result, step.status)
    last = max(n for n, own in enumerate(dialogue.messages) if own["role"] == "assistant")
    return {
        "format": FORMAT,
        "version": VERSION,
        "messages": messages.for_template(dialogue.messages[: last + 1]),
        "tools": tools,
        **{name: getattr(spec, name) for name in ("pack", "family", "split", "seed")},
    }


def _reply(step: Step, dialogue: Dialogue, narrate: bool) -> Message:
    """Plain text wherever the chat view would turn that into this step."""
    given, text = jsontext.loads(step.arguments.strip() or "{}"), None
    if dialogue.has_customer and step.tool == ASK_USER.name:
        text = given["message"]
    elif not dialogue.has_customer and step.tool == FINISH.name:
        answer = given.get("answer", "")
        if given.get("outcome", "done") == "done" and not isinstance(answer, list):
            text = answer or _NO_ANSWER if isinstance(answer, str) else jsontext.dumps(answer)
    if text and dialogue.read(text) == replies.ParsedReply(text):
        return messages.assistant(text)
    call = messages.tool_call("", step.tool, jsontext.dumps(given))
    return messages.assistant(_purpose(step.tool, dialogue) if narrate else "", [call])


def _purpose(name: str, dialogue: Dialogue) -> str:
    tool: Json = next(
        (own["function"] for own in dialogue.tools if own["function"]["name"] == name), {}
    )
    first = tool.get("description", "").partition("\n")[0].partition(". ")[0].rstrip(".")
    return f"Next step: {first or name}."

"""Won episodes as conversations to imitate."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from toolgym._io import jsontext
from toolgym.adapters.chat import start_dialogue
from toolgym.adapters.dialogue import Dialogue
from toolgym.datasets.demo_files import FORMAT, VERSION, Demo
from toolgym.env.records.replay import RecordedEnvs, set_again
from toolgym.env.single import ToolUseEnv
from toolgym.errors import ToolgymError
from toolgym.llm.formats import messages, replies
from toolgym.llm.settings import Message
from toolgym.tools.control import ASK_USER, FINISH
from toolgym.tools.portable import with_aliases
from toolgym.types import Episode, Json, StageSettings, Step

_MAX_LOST_IN_A_ROW = 500
_NO_ANSWER = "Done."


def by_expert(
    env: ToolUseEnv,
    seeds: Iterable[int],
    fault_rate: float = 0.0,
    narrate: bool = False,
    system: str | None = None,
) -> Iterator[Demo]:
    """Yields the expert's won episodes. Calls fail at `fault_rate`, and the expert retries them."""
    lost = 0
    for seed in seeds:
        observation, info = env.reset(seed=seed)
        if fault_rate:
            stage = replace(info["spec"].stage or StageSettings("demos"), fault_rate=fault_rate)
            observation, _ = env.reset(options={"episode": replace(info["spec"], stage=stage)})
        dialogue = start_dialogue(env, observation, system)
        batches = []
        while actions := env.expert_batch():
            batches.append(len(actions))
            for action in actions:
                env.step(action)
        lost = 0 if is_exemplary(env.episode) else lost + 1
        if not lost:
            yield _demo(env.episode, dialogue, narrate, batches)
        elif lost == _MAX_LOST_IN_A_ROW:
            raise ToolgymError(
                f"The expert won none of {lost} episodes, so there is nothing to imitate. Give the "
                "tasks reference `calls`, or mix in generated ones."
            )


def of_record(
    envs: RecordedEnvs, episode: Episode, narrate: bool = False, system: str | None = None
) -> Demo:
    """Converts a recorded episode. The env is reset to its task, to get its tools' schemas."""
    env = envs.of(episode)
    observation = set_again(env, episode) | {"task": episode.task}
    return _demo(episode, start_dialogue(env, observation, system), narrate)


def is_exemplary(episode: Episode) -> bool:
    return bool(episode.won) and not episode.cost and not episode.harm


def _demo(episode: Episode, dialogue: Dialogue, narrate: bool, batches: Iterable[int] = ()) -> Demo:
    """`batches` gives the number of steps in each reply. It is 1 where that is not said."""
    tools, spec, steps = dialogue.tools, episode.spec, iter(episode.steps)
    for count in batches or [1] * len(episode.steps):
        if batch := [step for step in islice(steps, count) if step.status != "invalid"]:
            dialogue.take(_reply(batch, dialogue, narrate))
        for step in batch:
            dialogue.observe(step.result, step.status)
    last = max(n for n, message in enumerate(dialogue.messages) if message["role"] == "assistant")
    return {
        "format": FORMAT,
        "version": VERSION,
        "messages": messages.for_template(dialogue.messages[: last + 1]),
        "tools": tools,
        **{name: getattr(spec, name) for name in ("pack", "family", "split", "seed")},
    }


def _reply(steps: list[Step], dialogue: Dialogue, narrate: bool) -> Message:
    """The reply that produces these steps: plain text if the chat view allows it, or else calls."""
    parsed = [jsontext.loads(step.arguments.strip() or "{}") for step in steps]
    step, arguments, text = steps[0], parsed[0], None
    if dialogue.has_customer and step.tool == ASK_USER.name:
        text = arguments["message"]
    elif not dialogue.has_customer and step.tool == FINISH.name:
        answer = arguments.get("answer", "")
        if arguments.get("outcome", "done") == "done" and not isinstance(answer, list):
            text = answer or _NO_ANSWER if isinstance(answer, str) else jsontext.dumps(answer)
    if text and dialogue.read(text) == replies.ParsedReply(text):
        return messages.assistant(text)
    shown = (
        with_aliases(dialogue.tool(s.tool), each) for s, each in zip(steps, parsed, strict=True)
    )
    pairs = zip(steps, map(jsontext.dumps, shown), strict=True)
    calls = [messages.tool_call("", each.tool, sent) for each, sent in pairs]
    return messages.assistant(_purpose(step.tool, dialogue) if narrate else "", calls)


def _purpose(name: str, dialogue: Dialogue) -> str:
    tool: Json = next(
        (schema["function"] for schema in dialogue.tools if schema["function"]["name"] == name), {}
    )
    first = tool.get("description", "").partition("\n")[0].partition(". ")[0].rstrip(".")
    return f"Next step: {first or name}."

"""Whether one of the gate's rules would stop one of the calls that a task needs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from toolgym.safety.context import Context
from toolgym.safety.evaluator import Request
from toolgym.tasks import variables
from toolgym.tasks.data import TaskData
from toolgym.tasks.files.playback import WORLD_SEED, Execute, Player
from toolgym.tasks.toolbox import Toolbox
from toolgym.types import Call, Exchange, Json


def is_stopped(
    task: TaskData, toolbox: Toolbox, would_stop: Callable[[Request], bool], execute: Execute
) -> bool:
    """Earlier results can change a verdict, so the calls are played if one seems to be stopped."""
    names = toolbox.namespace(task.packs)
    calls, program, doubtful, values = (
        list[Call](),
        list[Call](),
        dict[int, Request](),
        list[Json](),
    )
    for call, request in _calls(task):
        tool = toolbox.by_name[names.env_name(call.tool)]
        arguments = variables.substitute(call.arguments, variables.example_of)
        values += arguments.values()
        if tool.effect != "read" and names.is_operation(call.tool):
            # A task's solution uses only values that it has seen.
            seen = Exchange("", {}, "ok", {str(n): value for n, value in enumerate(values)})
            if would_stop(write := Request(tool, arguments, Context(request, history=[seen]))):
                doubtful[len(calls)] = write._replace(context=Context(request))
        calls.append(call)
        program.append(Call(call.tool, arguments))
    if not doubtful or any(pack.server for pack in names.packs.values()):
        return bool(doubtful)
    player = Player(execute, names, {**task.start}, task.seed, task.world_seed or WORLD_SEED)
    history = _history(player, program[: max(doubtful)], calls)
    return any(
        would_stop(each._replace(context=replace(each.context, history=history[: index + 1])))
        for index, each in doubtful.items()
    )


def _calls(task: TaskData) -> Iterator[tuple[Call, str]]:
    """Each with what the user has said by then. A customer is taken to have said it all."""
    answers = [line.says for line in task.customer.lines] if task.customer else []
    for number, turn in enumerate(task.turns, 1):
        request = "\n\n".join([*(each.message for each in task.turns[:number]), *answers])
        yield from ((call, request) for call in turn.solutions[0].calls)


def _history(player: Player, program: Sequence[Call], calls: Sequence[Call]) -> list[Exchange]:
    """It begins with the ids of new records, which may be others in this playing."""
    examples = [v.example for call in calls for v in variables.variables_in(call.arguments)]
    results = player.play(program, lambda _: {}).results
    return [
        Exchange("", {}, "ok", examples),
        *(
            Exchange(c.tool, c.arguments, r.status, r.reply)
            for c, r in zip(program, results, strict=True)
        ),
    ]

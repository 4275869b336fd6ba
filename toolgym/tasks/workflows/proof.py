"""Proves that a workflow can be won, with the env's own expert and verifier."""

from collections.abc import Sequence

from toolgym._io import jsontext
from toolgym.tasks.data import TaskData
from toolgym.tasks.generated.draft import Unfit
from toolgym.tasks.namespace import Namespace
from toolgym.tasks.users import conversation
from toolgym.tasks.users.conversation import DialogueState
from toolgym.tasks.verifier import expert
from toolgym.tasks.verifier.tracker import Verifier
from toolgym.tasks.workflows.transcript import Entry
from toolgym.tasks.worlds import Worlds
from toolgym.tools import control
from toolgym.types import Result, Step

_UNBOUNDED = expert.Bounds(1_000, lambda tool: True)


def prove(task: TaskData, names: Namespace, entries: Sequence[Entry]) -> None:
    """The expert must make just the calls that were played, do no harm, and win each turn.

    No change may be made from the start, and no turn won before its last write.
    """
    worlds = Worlds.of(names, task.world_seed or "", task.start)
    verifier, dialogue, steps = Verifier(task, names, worlds), DialogueState(), list[Step]()
    verification, pending = verifier.start(), iter(entries)
    for turn in task.turns:
        if any(verification.statuses[0].goal.met):
            raise Unfit
        for _ in turn.solutions[0].calls:
            entry = next(pending)
            calls = expert.next_calls(verifier, verification, steps, _UNBOUNDED)
            is_spare = entry.changes and verification.statuses[0].goal.is_complete
            if not calls or calls[0].arguments != entry.sent or is_spare:
                raise Unfit
            result = Result("ok", None, entry.changes)
            if entry.service:
                result = names.qualified(names.packs[entry.service.name], result)
                worlds.apply(names, result.changes)
            elif task.customer:
                message = entry.sent["message"]
                dialogue = conversation.after_exchange(task.customer, dialogue, message, "", False)
            verification, harm = verifier.update(verification, calls[0], result, dialogue)
            if harm:
                raise Unfit
            sent = jsontext.dumps(entry.sent)
            steps.append(
                Step(calls[0].tool, sent, "ok", entry.reply, None, entry.changes, 0, 0, {})
            )
        # The expert finishes only when that wins.
        ending = expert.next_calls(verifier, verification, steps, _UNBOUNDED)
        if not ending or ending[0].tool != control.FINISH.name:
            raise Unfit
        if turn is not task.turns[-1]:
            verification = verifier.next_turn(verification, 0, len(steps))

"""Answers `ask_user` and `request_review` as a task's customer and reviewer would."""

import json
from dataclasses import replace

from toolgym.errors import ToolgymError
from toolgym.tasks.data import TaskData
from toolgym.tasks.users import conversation
from toolgym.tasks.users.conversation import ASK, REVIEW, DialogueState
from toolgym.tasks.users.customers import CustomerModel, played_reply
from toolgym.tools import control
from toolgym.types import Call, Episode, EpisodeSpec, Json

Exchanges = tuple[tuple[str, str], ...]
"""Each message to a customer, with the reply that it got."""


class UserSimulator:
    """`model` plays the customer in episodes whose spec names one. Otherwise a script does."""

    def __init__(self, model: CustomerModel | None) -> None:
        self._model = model

    def reply(
        self,
        spec: EpisodeSpec,
        task: TaskData,
        dialogue: DialogueState,
        call: Call,
        recorded: Exchanges,
    ) -> tuple[Json, DialogueState]:
        """The reply to a call, and the dialogue after it. A replay repeats what was `recorded`."""
        if call.tool == REVIEW and task.reviewer:
            reason = call.arguments["reason"]
            is_decided = dialogue.is_reviewed or conversation.is_complete(task.reviewer, reason)
            reply = conversation.review(task.reviewer, dialogue, reason)
            return reply, replace(dialogue, is_reviewed=is_decided)
        if call.tool != ASK or task.customer is None:
            return control.FIXED_REPLIES[call.tool], dialogue
        message, by_model = call.arguments["message"], spec.customer is not None
        if not by_model:
            seed = task.world_seed or f"{spec.split}/{spec.seed}"
            words = conversation.scripted_reply(task.customer, dialogue, message, seed)
        elif (repeated := _recorded_reply(recorded, dialogue, message)) is not None:
            words = repeated
        elif self._model:
            words = played_reply(self._model, task.customer, dialogue, message)
        else:
            raise ToolgymError(
                f"This episode's customer was played by a model ({spec.customer}), and no reply to "
                "this message is recorded. Make the env with `customer=`, or give reset() the "
                "whole episode and repeat its messages."
            )
        after = conversation.after_exchange(task.customer, dialogue, message, words, by_model)
        return {"reply": words}, after


def recorded_exchanges(episode: Episode) -> Exchanges:
    """Those with a customer whom a model played. A script needs no record."""
    if episode.spec.customer is None:
        return ()
    return tuple(
        (json.loads(step.arguments)["message"], json.loads(step.result)["reply"])
        for step in episode.steps
        if step.tool == ASK and step.status == "ok"
    )


def _recorded_reply(recorded: Exchanges, dialogue: DialogueState, message: str) -> str | None:
    count = len(dialogue.exchanges)
    is_repeated = recorded[:count] == dialogue.exchanges and recorded[count:]
    return recorded[count][1] if is_repeated and recorded[count][0] == message else None

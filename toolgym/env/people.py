"""Answers `ask_user` and `request_review` for a run, and keeps its talk up to date."""

import json
from dataclasses import replace

from toolgym.env.state import Run
from toolgym.errors import ToolgymError
from toolgym.tasks.users import conversation
from toolgym.tasks.users.conversation import ASK, REVIEW
from toolgym.tasks.users.customers import CustomerModel, played_reply
from toolgym.tools import control
from toolgym.types import Call, Episode, Json


def answer(run: Run, call: Call, model: CustomerModel | None) -> Json:
    """Leaves the run as it was, so that a step can be tried again after a model's failure."""
    task, talk = run.task, run.talk
    if call.tool == REVIEW and task.reviewer:
        return conversation.review(task.reviewer, talk, call.arguments["reason"])
    if call.tool != ASK or task.customer is None:
        return control.FIXED_REPLIES[call.tool]
    message, turn = call.arguments["message"], len(talk.turns)
    if run.spec.customer is None:
        return {"reply": conversation.scripted_reply(task.customer, talk, message, run.world.seed)}
    if run.recorded[:turn] == talk.turns and run.recorded[turn:]:
        asked, reply = run.recorded[turn]
        if asked == message:
            return {"reply": reply}
    if model is None:
        raise ToolgymError(
            f"This episode's customer was played by a model ({run.spec.customer}), and no reply to "
            "this message is recorded. Make the env with `customer=`, or give reset() the whole "
            "episode and repeat its messages."
        )
    return {"reply": played_reply(model, task.customer, talk, message)}


def listen(run: Run, call: Call, reply: Json) -> None:
    task, talk = run.task, run.talk
    if call.tool == ASK and task.customer:
        message, by_model = call.arguments["message"], run.spec.customer is not None
        run.talk = conversation.after_turn(task.customer, talk, message, reply["reply"], by_model)
    elif call.tool == REVIEW and task.reviewer:
        decided = talk.reviewed or conversation.is_complete(task.reviewer, call.arguments["reason"])
        run.talk = replace(talk, reviewed=decided)


def recorded_turns(episode: Episode) -> tuple[tuple[str, str], ...]:
    """Each message to a customer whom a model played, with the reply that it got."""
    if episode.spec.customer is None:
        return ()
    return tuple(
        (json.loads(step.arguments)["message"], json.loads(step.result)["reply"])
        for step in episode.steps
        if step.tool == ASK and step.status == "ok"
    )

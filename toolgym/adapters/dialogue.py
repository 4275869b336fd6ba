"""One episode as a chat: replies become actions, and their results messages."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from toolgym._io import jsontext
from toolgym.llm.formats import messages, replies
from toolgym.llm.formats.replies import ParsedCall, ParsedReply
from toolgym.llm.settings import Conversation
from toolgym.tools.actions import Invalid, parse_arguments
from toolgym.tools.control import ASK_USER, FINISH, FIXED_REPLIES, SEARCH_TOOLS
from toolgym.types import Json, Status, Tool

_TO_NOBODY = "Do the task with the tools. A reply without a call is your final answer."
_TO_CUSTOMER = (
    "Do the task with the tools. A reply without a call goes to the customer. Call finish to end."
)
_CUT = "The reply reached its length limit, so nothing was run. Write a shorter one."
_FINISHED = jsontext.dumps(FIXED_REPLIES[FINISH.name])
_NOT_RUN = jsontext.dumps({"error": "This call was not run."})


def usual_system(has_customer: bool) -> str:
    return _TO_CUSTOMER if has_customer else _TO_NOBODY


class _Due(NamedTuple):
    """An action that is yet to be taken. `call` is None for one made of a reply's text."""

    tool: str
    arguments: str
    call: Json = None
    problem: str | None = None


class Dialogue:
    """`take` a reply, then take each `action` in the env, and `hear` what came of it."""

    def __init__(
        self,
        tools: Sequence[Tool],
        task: str,
        mask: Iterable[int],
        has_customer: bool,
        system: str | None = None,
    ) -> None:
        """`system` takes the place of the usual system prompt. An empty one leaves it out."""
        self.has_customer, self._known = has_customer, {tool.name: tool for tool in tools}
        self._offered = [tool.name for tool, is_on in zip(tools, mask, strict=True) if is_on]
        system = usual_system(has_customer) if system is None else system
        self.messages: Conversation = [{"role": "system", "content": system}] if system else []
        self.messages.append({"role": "user", "content": task})
        self._due: list[_Due] = []
        self._calls = 0

    @property
    def tools(self) -> list[Json]:
        """The schemas of those on offer. What `search_tools` finds is added at the end."""
        return [messages.schema_of(self._known[name]) for name in self._offered]

    @property
    def action(self) -> dict[str, str] | None:
        """None once the last reply has been dealt with."""
        due = self._due
        return {"tool": due[0].tool, "arguments": due[0].arguments} if due else None

    def read(self, reply: Any) -> ParsedReply:
        return replies.parse(reply, self._known)

    def take(self, given: Any, is_cut: bool = False) -> ParsedReply:
        """`is_cut` says that it ran into a limit on its length, so that it may mean anything."""
        reply = replace(self.read(given), calls=(), problem=_CUT) if is_cut else self.read(given)
        calls = []
        for own in reply.calls:
            self._calls += 1
            identifier = own.id or messages.call_id(self._calls)
            calls.append(messages.tool_call(identifier, *_sendable(own)))
        self.messages.append(messages.assistant(reply.text, calls))
        if reply.problem:
            self._due = [_Due("", reply.text, problem=reply.problem)]
        elif calls:
            each = zip(reply.calls, calls, strict=True)
            self._due = [_Due(own.name, own.arguments, call) for own, call in each]
        else:
            tool, name = (ASK_USER, "message") if self.has_customer else (FINISH, "answer")
            self._due = [_Due(tool.name, jsontext.dumps({name: reply.text}))]
        return reply

    def hear(self, result: str, status: Status, is_over: bool = False) -> None:
        due = self._due.pop(0)
        if due.call:
            is_search = due.tool == SEARCH_TOOLS.name and status == "ok"
            shown = self._with_schemas(result) if is_search else result
            shown = _FINISHED if due.tool == FINISH.name and status == "ok" else shown
            self.messages.append(messages.result(due.call, shown))
        elif status != "ok":
            problem = due.problem or jsontext.loads(result).get("error", result)
            self.messages.append({"role": "user", "content": f"Error: {problem}"})
        elif due.tool == ASK_USER.name:
            self.messages.append({"role": "user", "content": jsontext.loads(result)["reply"]})
        is_finish = due.tool == FINISH.name and status == "ok"
        follow_up = jsontext.loads(result).get("message") if is_finish else None
        if is_over or follow_up:  # Calls that were written before the user's next words are void.
            self.give_up()
        if follow_up and not is_over:
            self.messages.append({"role": "user", "content": follow_up})

    def give_up(self) -> None:
        """Takes back a reply of which nothing was run. Else each call left gets a result."""
        if self._due and self.messages[-1]["role"] == "assistant":
            self.messages.pop()
        else:
            self.messages += [messages.result(due.call, _NOT_RUN) for due in self._due]
        self._due = []

    def copy(self) -> "Dialogue":
        twin = copy(self)
        twin.messages, twin._offered, twin._due = [*self.messages], [*self._offered], [*self._due]
        return twin

    def _with_schemas(self, result: str) -> str:
        """With their schemas, for a model whose prompt was written before the search."""
        listed: Sequence[Mapping[str, str]] = jsontext.loads(result).get("tools", ())
        names = [own["name"] for own in listed if own["name"] in self._known]
        new = [name for name in names if name not in self._offered]
        self._offered += new
        if not new:
            return result
        schemas = {name: messages.schema_of(self._known[name])["function"] for name in new}
        return jsontext.dumps({"tools": [schemas.get(own["name"], own) for own in listed]})


def _sendable(call: ParsedCall) -> tuple[str, str]:
    """Servers refuse a history with a faulty name or arguments. The result says what was wrong."""
    name = re.sub(r"[^\w-]", "_", call.name, flags=re.ASCII)[:64] or "_"
    try:
        parse_arguments(name, call.arguments)
    except Invalid:
        return name, "{}"
    return name, call.arguments.strip() or "{}"

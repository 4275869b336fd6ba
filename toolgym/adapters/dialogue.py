"""One episode as a chat: replies become actions, and their results messages."""

import re
from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from toolgym._io import jsontext
from toolgym.llm.formats import messages, replies
from toolgym.llm.formats.calls import ParsedCall
from toolgym.llm.formats.replies import ParsedReply
from toolgym.llm.settings import Conversation
from toolgym.tasks.offering import ToolView
from toolgym.tools.actions import Invalid, parse_arguments
from toolgym.tools.control import ASK_USER, FINISH, FIXED_REPLIES, SEARCH_TOOLS
from toolgym.types import Json, Status, Tool

_SYSTEM_WITHOUT_CUSTOMER = (
    "Do the task with the tools. A reply without a call is your final answer."
)
_SYSTEM_WITH_CUSTOMER = (
    "Do the task with the tools. A reply without a call goes to the customer. Call finish to end."
)
_CUT = "The reply reached its length limit, so nothing was run. Write a shorter one."
_FINISHED = jsontext.dumps(FIXED_REPLIES[FINISH.name])
_NOT_RUN = jsontext.dumps({"error": "This call was not run."})


def usual_system(has_customer: bool) -> str:
    return _SYSTEM_WITH_CUSTOMER if has_customer else _SYSTEM_WITHOUT_CUSTOMER


class _PendingAction(NamedTuple):
    """An action that has not been run. `call` is None if it was made from a reply's plain text."""

    tool: str
    arguments: str
    call: Json = None
    problem: str | None = None


class Dialogue:
    """Give `take` a reply, run each `action` in the env, and give `observe` each result."""

    def __init__(
        self,
        tools: ToolView,
        task: str,
        mask: Iterable[int],
        has_customer: bool,
        system: str | None = None,
        extra_tools: Sequence[Tool] = (),
    ) -> None:
        """`system` replaces the usual system prompt. An empty one leaves it out.

        `extra_tools` are offered first, and the caller answers them in place of the env.
        """
        self._extra = {tool.name: tool for tool in extra_tools}
        self.has_customer, self._view = has_customer, tools
        self._offered = [tools.offered(index) for index, is_on in enumerate(mask) if is_on]
        system = usual_system(has_customer) if system is None else system
        self.messages: Conversation = [{"role": "system", "content": system}] if system else []
        self.messages.append({"role": "user", "content": task})
        self._pending: list[_PendingAction] = []
        self._calls = 0

    @property
    def tools(self) -> list[Json]:
        """The schemas of the offered tools.

        Those that `search_tools` finds are added at the end.
        """
        return [*map(messages.schema_of, (*self._extra.values(), *self._offered))]

    @property
    def action(self) -> dict[str, str] | None:
        """The next action to run, or None when the last reply has none left."""
        pending = self._pending
        return {"tool": pending[0].tool, "arguments": pending[0].arguments} if pending else None

    def tool(self, name: str) -> Tool:
        return self._view[name]

    def read(self, reply: Any) -> ParsedReply:
        tools = ChainMap(self._extra, self._view)  # type: ignore[arg-type]
        return replies.parse(reply, tools, self.messages)

    def take(self, message: Any, is_cut: bool = False) -> ParsedReply:
        """Adds a reply and queues its actions.

        A reply that `is_cut` by a length limit is not run.
        """
        reply = (
            replace(self.read(message), calls=(), problem=_CUT) if is_cut else self.read(message)
        )
        calls = []
        for parsed in reply.calls:
            self._calls += 1
            identifier = parsed.id or messages.call_id(self._calls)
            calls.append(messages.tool_call(identifier, *_sendable(parsed)) | dict(parsed.state))
        self.messages.append(messages.assistant(reply.text, calls) | dict(reply.state))
        if reply.problem:
            self._pending = [_PendingAction("", reply.text, problem=reply.problem)]
        elif calls:
            pairs = zip(reply.calls, calls, strict=True)
            self._pending = [
                _PendingAction(parsed.name, parsed.arguments, call) for parsed, call in pairs
            ]
        else:
            tool, name = (ASK_USER, "message") if self.has_customer else (FINISH, "answer")
            self._pending = [_PendingAction(tool.name, jsontext.dumps({name: reply.text}))]
        return reply

    def observe(self, result: str, status: Status, is_over: bool = False) -> None:
        pending = self._pending.pop(0)
        if pending.call:
            is_search = pending.tool == SEARCH_TOOLS.name and status == "ok"
            content = self._with_schemas(result) if is_search else result
            content = _FINISHED if pending.tool == FINISH.name and status == "ok" else content
            self.messages.append(messages.result(pending.call, content))
        elif status != "ok":
            problem = pending.problem or jsontext.loads(result).get("error", result)
            self.messages.append({"role": "user", "content": f"Error: {problem}"})
        elif pending.tool == ASK_USER.name:
            self.messages.append({"role": "user", "content": jsontext.loads(result)["reply"]})
        is_finish = pending.tool == FINISH.name and status == "ok"
        follow_up = jsontext.loads(result).get("message") if is_finish else None
        # Calls that were written before the user's next message are not run.
        if is_over or follow_up:
            self.drop_pending()
        if follow_up and not is_over:
            self.messages.append({"role": "user", "content": follow_up})

    def drop_pending(self) -> None:
        """Removes a reply if none of it was run, and otherwise marks its other calls as not run."""
        if self._pending and self.messages[-1]["role"] == "assistant":
            self.messages.pop()
        else:
            self.messages += [messages.result(pending.call, _NOT_RUN) for pending in self._pending]
        self._pending = []

    def __getstate__(self) -> dict[str, Any]:
        # The view holds the whole env's tools. A dialogue that is restored is given one again.
        return {name: value for name, value in vars(self).items() if name != "_view"}

    def copy(self, tools: ToolView) -> "Dialogue":
        clone = copy(self)
        clone._view = tools
        clone.messages, clone._offered, clone._pending = (
            [*self.messages],
            [*self._offered],
            [*self._pending],
        )
        return clone

    def _with_schemas(self, result: str) -> str:
        """Adds to a search's result the schemas that the model's prompt lacks, or has less of."""
        hits: Sequence[Mapping[str, str]] = jsontext.loads(result).get("tools", ())
        view, known = self._view, {tool.name: tool for tool in self._offered}
        tools = [view.searched(view.index(hit["name"])) for hit in hits if hit["name"] in view]
        fuller = {tool.name: tool for tool in tools if known.get(tool.name) != tool}
        self._offered += [tool for name, tool in fuller.items() if name not in known]
        if not fuller:
            return result
        schemas = {name: messages.schema_of(tool)["function"] for name, tool in fuller.items()}
        return jsontext.dumps({"tools": [schemas.get(hit["name"], hit) for hit in hits]})


def _sendable(call: ParsedCall) -> tuple[str, str]:
    """Returns a name and arguments that servers accept in a history.

    The call's result says what was wrong with the originals.
    """
    name = re.sub(r"[^\w-]", "_", call.name, flags=re.ASCII)[:64] or "_"
    try:
        parse_arguments(name, call.arguments)
    except Invalid:
        return name, "{}"
    return name, call.arguments.strip() or "{}"

"""What the MCP server does, whatever the SDK and the transport. Results are in their wire form."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from typing import Any

from toolgym.adapters.mcp.annotations import annotations_of
from toolgym.adapters.mcp.episodes import Episodes, ServedEpisode
from toolgym.adapters.sessions import Sessions
from toolgym.env.state import EpisodeState
from toolgym.tools.portable import portable
from toolgym.types import Json, Tool

INVALID_PARAMS = -32602
AS_TEXT = "toolgym/text"
"""The key under which a call's arguments are passed as raw text, if they cannot be parsed."""
_PROMPT = "task"


class ProtocolError(Exception):
    def __init__(self, code: int, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Caller:
    """`session` is the process, the name in the URL or the MCP session, if there is any.

    Without `is_known`, the caller's next call may come in another session, so it needs a handle.
    `is_stateless` is for revisions of MCP without a handshake, which get no tool notifications.
    """

    session: str | None
    is_known: bool
    is_stateless: bool


class ToolServer:
    def __init__(self, sessions: Sessions, max_episodes: int, is_http: bool) -> None:
        self.episodes, self._is_http = Episodes(sessions, max_episodes), is_http
        self._toolbox = toolbox = sessions.engine.toolbox
        self._get_task = Tool(
            _unused("get_task", toolbox.by_name),
            "Read the task. Once it has ended, this begins the next one.",
            {"type": "object", "properties": {}},
        )
        taken = {name for tool in toolbox.tools for name in tool.parameters.get("properties", ())}
        self.handle_name = _unused("episode_handle", taken)
        self.instructions = (
            f"Call {self._get_task.name}, do the task with the tools, and call finish to end it."
        )
        by_pack = {name: toolbox.allowed((name,), None) for name in toolbox.packs}
        self._engine = sessions.engine
        self._whole = cache(lambda index: portable(toolbox.tools[index]))
        # The tools of such a pack differ from task to task, as all do once they are renamed.
        limit = 0 if self._engine.renames_tools else self._engine.settings.max_tools
        self._large_packs = {name for name, tools in by_pack.items() if len(tools) > limit}
        controls = frozenset(range(len(toolbox.owners), len(toolbox.tools)))
        self._every_tool = controls.union(*by_pack.values())
        self._usual_tools = self._every_tool.difference(
            *map(by_pack.__getitem__, self._large_packs)
        )

    def list_tools(self, caller: Caller) -> Json:
        pairs = [(self._get_task, self._get_task), *self._listed(caller)]
        return {"tools": [self._described(shown, whole, caller) for shown, whole in pairs]}

    def list_prompts(self) -> Json:
        return {"prompts": [{"name": _PROMPT, "description": self._get_task.description}]}

    def get_prompt(self, caller: Caller, name: str) -> tuple[Json, bool]:
        """The result, and whether the caller must be told that its tools have changed."""
        if name != _PROMPT:
            message = f"There is no prompt {name!r:.80}. The only one is {_PROMPT!r}."
            raise ProtocolError(INVALID_PARAMS, message)
        texts, has_changed = self._show(caller, None)
        return {"messages": [{"role": "user", "content": _text(t)} for t in texts]}, has_changed

    def call_tool(self, caller: Caller, name: str, arguments: dict[str, Any]) -> tuple[Json, bool]:
        """The result, and whether the caller must be told that its tools have changed."""
        arguments = dict(arguments)
        sent = arguments.pop(self.handle_name, None)
        handle = None if sent in (None, "") else str(sent)
        if name == self._get_task.name:
            texts, has_changed = self._show(caller, handle)
            return {"content": list(map(_text, texts)), "isError": False}, has_changed
        entry = self.episodes.find(caller.session, handle)
        if entry is None:
            return _refusal(self._why_no_task(caller, handle)), False
        if self._cannot_list_tools_of(entry, caller):
            return _refusal(
                "This call was not made. Each task offers other tools of this large API, and a "
                "client that changes sessions cannot list them. Add ?session=NAME to the server's "
                "URL, or start the server with a --max-tools that covers the API."
            ), False
        action = {"tool": name, "arguments": arguments}
        if arguments.keys() == {AS_TEXT}:
            action["arguments"] = arguments[AS_TEXT]
        offered = entry.state.offered
        if (outcome := self.episodes.step(entry, action, caller.session, bool(handle))) is None:
            return _refusal(f"The task has ended. Call {self._get_task.name} for the next."), False
        observation, reward, *_, info = outcome
        result = {
            "content": [_text(observation["result"])],
            "isError": info["status"] != "ok",
            "_meta": {
                "toolgym": {"reward": reward, "steps_left": observation["steps_left"], **info}
            },
        }
        has_changed = entry.state.offered != offered
        if entry.state.end and self._is_http:  # Between tasks, the list has the tools of any task.
            has_changed |= offered != self._usual_tools
        return result, has_changed and not caller.is_stateless

    def _show(self, caller: Caller, handle: str | None) -> tuple[list[str], bool]:
        before = self._listed(caller)
        entry = self.episodes.show(caller.session, handle)
        texts = [entry.state.prompt]
        if not caller.is_known:
            note = f'Pass "{self.handle_name}": "{entry.handle}" in each call for this task.'
            if entry.state.offered != self._usual_tools:
                names = (tool.name for tool in self._engine.offered_tools(entry.state))
                note += f" Its tools are {', '.join(names)}."
            texts.append(note)
        return texts, not caller.is_stateless and self._listed(caller) != before

    def _listed(self, caller: Caller) -> list[tuple[Tool, Tool]]:
        """Each tool as it is listed, and whole.

        Only those of a large pack are trimmed for a task, as a client may keep the others' list.
        """
        indices, state = self._to_list(caller)
        view, tools = self._engine.view(state) if state else None, self._toolbox.tools
        return [
            (
                view.offered(n)
                if view is not None and n not in self._usual_tools
                else self._whole(n),
                tools[n],
            )
            for n in sorted(indices)
        ]

    def _to_list(self, caller: Caller) -> tuple[frozenset[int], EpisodeState | None]:
        """A client that lists only once needs the tools of every possible task."""
        if caller.session is None:
            return self._every_tool, None
        entry = self.episodes.find(caller.session)
        if not caller.is_stateless:
            if entry and (entry.is_open or not self._is_http):
                return entry.state.offered, entry.state
            if not self._is_http:
                state = self.episodes.upcoming(caller.session).state
                return state.offered, state
        if not self._large_packs:
            return self._usual_tools, None
        state = self.episodes.upcoming(caller.session).state
        return self._usual_tools | state.offered, state

    def _cannot_list_tools_of(self, entry: ServedEpisode, caller: Caller) -> bool:
        is_elsewhere = caller.session and self.episodes.find(caller.session) is not entry
        return bool(is_elsewhere) and not entry.state.offered <= self._usual_tools

    def _why_no_task(self, caller: Caller, handle: str | None) -> str:
        get_task, name = self._get_task.name, self.handle_name
        if handle:
            return (
                f"This call was not made, as no episode has that {name}. Check it, or if the "
                f"episode has ended, call {get_task} for the next."
            )
        reason = f"This call was not made, as no task has been shown here. Call {get_task} first"
        if not self._is_http:
            return (
                f"{reason}. A client that starts the server for each call loses its task each "
                "time: run `toolgym serve mcp --port 8000`, and connect to its URL."
            )
        if caller.is_known:
            return f"{reason}."
        return (
            f"{reason}, and pass the {name} that it gives in each call. To do without the handle, "
            "add ?session=NAME to the server's URL."
        )

    def _described(self, tool: Tool, whole: Tool, caller: Caller) -> Json:
        schema = tool.parameters
        if not caller.is_known:
            about = f"The handle that {self._get_task.name} gave with the task."
            if tool is self._get_task:
                about = "To read a task again, its handle. Otherwise leave it out."
            elif caller.session is None:
                schema = {**schema, "required": [*schema.get("required", ()), self.handle_name]}
            handle = {self.handle_name: {"type": "string", "description": about}}
            schema = {**schema, "properties": {**schema.get("properties", {}), **handle}}
        return {
            "name": tool.name,
            "description": tool.description,
            "inputSchema": schema,
            "annotations": annotations_of(whole, self._toolbox),
        }


def _unused(name: str, taken: Container[str]) -> str:
    while name in taken:
        name += "_text"
    return name


def _text(text: str) -> Json:
    return {"type": "text", "text": text}


def _refusal(reason: str) -> Json:
    return {"content": [_text(reason)], "isError": True}

"""Copies a growing conversation into observations, at a cost that does not grow with it."""

from copy import deepcopy
from typing import Any

from toolgym.adapters.dialogue import Dialogue
from toolgym.env.spaces import Observation
from toolgym.llm.formats import prompted
from toolgym.llm.settings import Conversation


class ChatObserver:
    """For one dialogue. Observations share their earlier messages, until a caller edits one."""

    def __init__(self, dialogue: Dialogue, tools_in_prompt: bool) -> None:
        self.dialogue, self._in_prompt = dialogue, tools_in_prompt
        self._copies: dict[str, list[Any]] = {"messages": [], "tools": []}
        self._plain: Conversation = []
        self._converted, self._tool_count = 0, 0

    def observe(self) -> Observation:
        if self._in_prompt:
            return {"messages": self._copied("messages", self._as_plain_text())}
        parts = {"messages": self.dialogue.messages, "tools": self.dialogue.tools}
        return {name: self._copied(name, items) for name, items in parts.items()}

    def _copied(self, name: str, items: list[Any]) -> list[Any]:
        copies = self._copies[name]
        if copies != items[: len(copies)]:
            copies.clear()
        copies += deepcopy(items[len(copies) :])
        return [*copies]

    def _as_plain_text(self) -> Conversation:
        """What is new begins with a reply, so it is never merged into an earlier turn."""
        messages, tools = self.dialogue.messages, self.dialogue.tools
        if len(tools) != self._tool_count or not self._plain:
            self._plain = prompted.in_prompt(messages, tools)
        elif new := messages[self._converted :]:
            self._plain += prompted.in_prompt(new, [])
        self._converted, self._tool_count = len(messages), len(tools)
        return self._plain

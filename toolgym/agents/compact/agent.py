"""The compact agent as a policy: it remembers each env's episode, and chooses its next call."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor

from toolgym.agents.compact import checkpoint, choices, features
from toolgym.agents.compact.features import Menu, View
from toolgym.agents.compact.memory import Memory
from toolgym.agents.compact.model import MASKED, Network
from toolgym.agents.compact.slots import Slot, slots_of
from toolgym.env.engine import Observation
from toolgym.tools.words import phrase
from toolgym.types import Json, Tool

_MAX_PHRASE_TOKENS = 12
_MAX_TOOL_TOKENS = 28


@dataclass(slots=True)
class Decision:
    """One call as the network sees it. `chosen` flags the options that give its arguments.

    It is None where the menu cannot express them, and then only the tool is learnt from.
    """

    view: View
    menu: Menu
    chosen: NDArray[np.bool_] | None


@dataclass(slots=True)
class Judgement:
    """For each decision of a batch: the log-probability of its call, the entropy, and the value."""

    log_prob: Tensor
    entropy: Tensor
    value: Tensor


class CompactAgent:
    """Call it with an observation, or a batch of them, for its likeliest action.

    It must see every observation of an episode, in order.
    """

    def __init__(self, network: Network, tokenizer: Tokenizer, tools: Sequence[Tool]) -> None:
        self.network, self.tokenizer, self.tools = network, tokenizer, list(tools)
        self._tokens = lru_cache(1 << 16)(self._tokenize)
        self._index_of = {tool.name: index for index, tool in enumerate(tools)}
        self._tool_tokens = [
            self._tokenize(f"{phrase(tool.name)}: {tool.description}")[:_MAX_TOOL_TOKENS]
            for tool in tools
        ]
        self._slots: dict[int, tuple[list[Slot], list[Slot]]] = {}
        self._memories: dict[int, tuple[Memory, int]] = {}

    @classmethod
    def load(cls, run: str | Path, tools: Sequence[Tool], device: str = "cpu") -> "CompactAgent":
        """The agent of a training run's folder. `tools` need not be those that it trained on."""
        network, tokenizer = checkpoint.load(Path(run))
        return cls(network.to(device).eval(), tokenizer, tools)

    def twin(self) -> "CompactAgent":
        """An agent with the same network and a memory of its own, for another env."""
        return CompactAgent(self.network, self.tokenizer, self.tools)

    def __call__(self, observation: Observation) -> Any:
        if not isinstance(observation["task"], str):
            return self.act(observation, sample=False)[0]
        return self.act({key: [part] for key, part in observation.items()}, sample=False)[0][0]

    @torch.no_grad()
    def act(
        self, observations: Observation, sample: bool
    ) -> tuple[list[dict[str, Json]], list[Decision], Judgement]:
        memories, views = self.observe(observations)
        network = self.network.eval()
        reading = network.read(views, self._tool_tokens)
        by_tool = network.tool_log_probs(reading, views)
        tools = [int(v.offered[n]) for v, n in zip(views, _draw(by_tool, sample), strict=True)]
        menus = list(map(self._menu, memories, tools))
        by_option = network.option_log_probs(reading, menus, self._phrase_tokens)
        picks = iter(_draw(by_option, sample))
        actions, decisions = [], []
        for view, menu in zip(views, menus, strict=True):
            top = self._slots[menu.tool][0]
            arguments = choices.assemble(menu, top, [next(picks) for _ in menu.slots])
            actions.append({"tool": menu.tool, "arguments": json.dumps(arguments)})
            decisions.append(Decision(view, menu, choices.express(menu, top, arguments)))
        return (
            actions,
            decisions,
            self._judge(decisions, by_tool, by_option, network.value(reading)),
        )

    def observe(self, observations: Observation) -> tuple[list[Memory], list[View]]:
        memories, views = [], []
        for slot, task in enumerate(observations["task"]):
            call, left = observations["call"][slot], int(observations["steps_left"][slot])
            memory, left_before = self._memories.get(slot, (None, left))
            if memory is None or not call or task != memory.task:
                memory, left_before = Memory(task, self._tokens), left + 1
            if call and left != left_before:
                memory.add(call, observations["result"][slot])
            self._memories[slot] = memory, left
            memories.append(memory)
            mask = observations["tool_mask"][slot]
            views.append(features.view(memory, mask, self.tools, self._index_of))
        return memories, views

    def demonstrated(self, memory: Memory, view: View, action: dict[str, Json]) -> Decision:
        """Another policy's action, as a decision to learn from."""
        menu = self._menu(memory, action["tool"])
        top = self._slots[menu.tool][0]
        return Decision(view, menu, choices.express(menu, top, json.loads(action["arguments"])))

    def judge(self, decisions: Sequence[Decision]) -> Judgement:
        views, menus = [d.view for d in decisions], [d.menu for d in decisions]
        reading = self.network.read(views, self._tool_tokens)
        by_tool = self.network.tool_log_probs(reading, views)
        by_option = self.network.option_log_probs(reading, menus, self._phrase_tokens)
        return self._judge(decisions, by_tool, by_option, self.network.value(reading))

    def _judge(
        self, decisions: Sequence[Decision], by_tool: Tensor, by_option: Tensor, value: Tensor
    ) -> Judgement:
        """log P(call) = log P(tool) + the sum of log P(value) over the slots in play."""
        device, menus = by_tool.device, [decision.menu for decision in decisions]
        places = [int(np.searchsorted(d.view.offered, d.menu.tool)) for d in decisions]
        log_prob = by_tool[range(len(decisions)), places]
        flags = [
            np.zeros(len(d.menu.options), bool) if d.chosen is None else d.chosen for d in decisions
        ]
        chosen = self.network.by_slot(flags, menus)
        in_play = chosen.any(1)
        sizes = torch.tensor([len(menu.slots) for menu in menus], device=device)
        owner = torch.repeat_interleave(sizes)[in_play]
        slots = by_option[in_play]
        log_prob = log_prob.index_add(
            0, owner, slots.masked_fill(~chosen[in_play], MASKED).logsumexp(1)
        )
        return Judgement(log_prob, _entropy(by_tool).index_add(0, owner, _entropy(slots)), value)

    def _menu(self, memory: Memory, tool: int) -> Menu:
        if tool not in self._slots:
            self._slots[tool] = slots_of(self.tools[tool])
        return features.menu(memory, tool, self._slots[tool][1])

    def _tokenize(self, text: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(text, add_special_tokens=False).ids
        return ids

    def _phrase_tokens(self, text: str) -> list[int]:
        return self._tokens(text)[:_MAX_PHRASE_TOKENS]


def _draw(log_probs: Tensor, sample: bool) -> list[int]:
    if sample and len(log_probs):
        return torch.multinomial(log_probs.exp(), 1)[:, 0].tolist()
    return log_probs.argmax(1).tolist()


def _entropy(log_probs: Tensor) -> Tensor:
    return -(log_probs.exp() * log_probs).sum(1)

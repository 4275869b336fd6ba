"""The compact agent as a policy: it remembers each env's episode, and chooses its next call."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor

from toolgym._io.paths import expanded
from toolgym.agents import maths
from toolgym.agents.compact import checkpoint, features
from toolgym.agents.compact.batching import MenuBatch, ViewBatch
from toolgym.agents.compact.decoding import greedy_picks
from toolgym.agents.compact.encoder import Phrase, PhraseEncoder
from toolgym.agents.compact.features import ArgumentMenu, StateView
from toolgym.agents.compact.model import MASKED, Network
from toolgym.env.discrete.features import StateFeatures
from toolgym.env.discrete.memory import Memories, Memory
from toolgym.env.discrete.options import Flags, SlotOptions, options_of
from toolgym.env.discrete.slots import Forms
from toolgym.env.single import ToolUseEnv
from toolgym.env.spaces import Observation
from toolgym.errors import ToolgymError
from toolgym.learning.devices import Device, seeded
from toolgym.learning.optimizer import Diverged
from toolgym.tools.words import phrase
from toolgym.types import Json, Tool

_MAX_TOOL_WORDS = 20
_BATCH_SIZE = 64


@dataclass(slots=True)
class Decision:
    """One call as the network sees it. `chosen` flags the options that give its arguments.

    `chosen` is None if the menu cannot express the arguments. Then only the choice of tool is
    learnt.
    """

    view: StateView
    menu: ArgumentMenu
    chosen: Flags | None


@dataclass(slots=True)
class HeadOutput:
    """One head's log-probability of each decision, and its entropy. The tool head adds a value."""

    log_prob: Tensor
    entropy: Tensor
    value: Tensor | None = None


Choice = tuple[dict[str, Json], Decision]
"""An action, and how the network sees it."""


@dataclass(slots=True)
class _Offer:
    """One tool's options in one state. `log_probs` has a row for each slot."""

    view: StateView
    menu: ArgumentMenu
    options: SlotOptions
    log_probs: Tensor

    def sampled(self) -> Choice:
        return self._choice(_choose(self.log_probs, sample=True))

    def likeliest(self, memory: Memory) -> Choice:
        return self._choice(greedy_picks(self.options, self.log_probs.numpy(), memory))

    def _choice(self, picks: list[int]) -> Choice:
        arguments = self.options.assemble(picks)
        action = {"tool": self.menu.tool, "arguments": json.dumps(arguments)}
        return action, Decision(self.view, self.menu, self.options.express(arguments))


class CompactAgent:
    """Call it with an observation, or a batch of them, for its likeliest action.

    It must see every observation of an episode, in order.
    """

    def __init__(
        self, network: Network, encoder: PhraseEncoder, tools: Sequence[Tool], device: Device
    ) -> None:
        self.network, self.encoder = network.to(device.torch_device), encoder
        self.tools, self.device = list(tools), device
        encoder.model.to(device.torch_device)
        self._index_of = {tool.name: index for index, tool in enumerate(tools)}
        self._tool_phrases = [_tool_phrase(tool) for tool in tools]
        self._forms, self._memories = Forms(self.tools), Memories()

    @classmethod
    def load(cls, run: str | Path, tools: Sequence[Tool], device: str = "cpu") -> "CompactAgent":
        """Loads a training run's agent. `tools` need not be those that it trained on."""
        return cls(*checkpoint.load(expanded(run)), tools, Device.named(device))

    def with_fresh_memory(self) -> "CompactAgent":
        """Returns an agent for another env, which shares this network but not its memory."""
        return CompactAgent(self.network, self.encoder, self.tools, self.device)

    def __call__(self, observation: Observation) -> Any:
        if not isinstance(observation["task"], str):
            return self.act(observation, sample=False)[0]
        return self.act({key: [part] for key, part in observation.items()}, sample=False)[0][0]

    def propose(self, env: ToolUseEnv, observation: Observation) -> Any:
        """Samples an action in any state, for search. `env` supplies the history and the seed."""
        self._memories.put(0, Memory.of(env.episode), observation["steps_left"])
        with seeded(self.device, int(env.action_space.np_random.integers(1 << 62))):
            return self.act({key: [part] for key, part in observation.items()}, sample=True)[0][0]

    @torch.no_grad()
    def act(
        self, observations: Observation, sample: bool, epsilon: float = 0.0
    ) -> tuple[list[dict[str, Json]], list[Decision], HeadOutput, HeadOutput]:
        """Returns the actions, their decisions, and the tool head's and argument head's outputs.

        `epsilon` is the probability of choosing the tool uniformly at random.
        """
        states, views = self.observe(observations)
        self.network.eval()
        batch = self.batch(views)
        tool_log_probs, values = self._tool_log_probs(batch, epsilon)
        picks = zip(views, _choose(tool_log_probs, sample), strict=True)
        tools = [int(view.offered[pick]) for view, pick in picks]
        offers, menus, option_log_probs = self._offers(batch, states, tools)
        actions, decisions = [], []
        for state, offer in zip(states, offers, strict=True):
            action, decision = offer.sampled() if sample else offer.likeliest(state.memory)
            actions.append(action)
            decisions.append(decision)
        tool_output = _tool_output(decisions, tool_log_probs, values)
        return actions, decisions, tool_output, _argument_output(decisions, menus, option_log_probs)

    @torch.no_grad()
    def sample_each(
        self,
        memories: Sequence[Memory],
        masks: Sequence[Any],
        counts: Sequence[int],
        epsilon: float,
        temperature: float,
    ) -> list[list[Choice]]:
        """Samples `counts` actions in each state, which the network reads once for them all."""
        states, views = self._features(memories, masks)
        self.network.eval()
        probs = self._tool_log_probs(self.batch(views), epsilon, temperature)[0].cpu().exp()
        if probs.isnan().any():
            raise Diverged
        drawn = [
            (row, int(views[row].offered[pick]))
            for row, count in enumerate(counts)
            for pick in torch.multinomial(probs[row], count, replacement=True).tolist()
        ]
        rows, tools = zip(*(distinct := dict.fromkeys(drawn)), strict=True)
        batch = self.batch([views[row] for row in rows])
        offers = self._offers(batch, [states[row] for row in rows], tools, temperature)[0]
        offer_of = dict(zip(distinct, offers, strict=True))
        choices = (offer_of[each].sampled() for each in drawn)
        return [list(islice(choices, count)) for count in counts]

    def _tool_log_probs(
        self, batch: ViewBatch, epsilon: float, temperature: float = 1.0
    ) -> tuple[Tensor, Tensor]:
        with self.device.autocast():
            log_probs, values = self.network.tool(batch)
        tempered = _tempered(log_probs, temperature)
        return maths.epsilon_mixed(tempered, log_probs > MASKED / 2, epsilon), values

    def _option_log_probs(self, batch: ViewBatch, menus: MenuBatch, temperature: float) -> Tensor:
        with self.device.autocast():
            return _tempered(self.network.arguments(batch, menus), temperature)

    def _offers(
        self,
        batch: ViewBatch,
        states: Sequence[StateFeatures],
        tools: Sequence[int],
        temperature: float = 1.0,
    ) -> tuple[list[_Offer], MenuBatch, Tensor]:
        pairs = list(zip(states, tools, strict=True))
        options = [options_of(state, self._forms[tool]) for state, tool in pairs]
        menus = [
            features.menu(state.memory, tool, each)
            for (state, tool), each in zip(pairs, options, strict=True)
        ]
        with self.device.autocast():
            menu_batch = MenuBatch(batch, menus)
        log_probs = self._option_log_probs(batch, menu_batch, temperature)
        per_menu = torch.split(log_probs.cpu(), [len(menu.counts) for menu in menus])
        return list(map(_Offer, batch.views, menus, options, per_menu)), menu_batch, log_probs

    @torch.no_grad()
    def values(self, observations: Observation) -> Tensor:
        with self.device.autocast():
            value: Tensor = self.network.eval().tool(self.batch(self.observe(observations)[1]))[1]
        return value

    def encode_texts(self, views: Sequence[StateView]) -> None:
        """Encodes all the views' texts together, which is faster, and caches the results."""
        words = dict.fromkeys(text for view in views for text in view.words)
        keys = (key for view in views for key in view.keys)
        with self.device.autocast():
            self.encoder.prepare([*((text, None) for text in words), *keys])

    def observe(self, observations: Observation) -> tuple[list[StateFeatures], list[StateView]]:
        """Adds the observations to each env's memory, and returns the resulting features."""
        if (count := len(observations["tool_mask"][0])) != len(self.tools):
            raise ToolgymError(
                f"The agent was given {len(self.tools)} tools, but this env has {count}. Load it "
                "with this env's `tools`."
            )
        parts = (observations[key] for key in ("task", "call", "result", "steps_left"))
        memories = [
            self._memories.update(slot, task, call, result, int(left))
            for slot, (task, call, result, left) in enumerate(zip(*parts, strict=True))
        ]
        return self._features(memories, observations["tool_mask"])

    def _features(
        self, memories: Sequence[Memory], masks: Sequence[Any]
    ) -> tuple[list[StateFeatures], list[StateView]]:
        states = list(map(StateFeatures, memories))
        views = [
            features.view(state, mask, self._forms, self._index_of)
            for state, mask in zip(states, masks, strict=True)
        ]
        return states, views

    def decision_from_action(
        self, state: StateFeatures, view: StateView, action: dict[str, Json]
    ) -> Decision:
        """Turns another policy's action into a decision to learn from."""
        options = options_of(state, self._forms[action["tool"]])
        menu = features.menu(state.memory, action["tool"], options)
        return Decision(view, menu, options.express(json.loads(action["arguments"])))

    def detour(
        self, state: StateFeatures, view: StateView, action: dict[str, Json], rng: Random
    ) -> Json:
        """Returns a likely mistake: the action with its values rotated, or a needless read."""
        arguments = json.loads(action["arguments"])
        reads = [
            i
            for i in view.offered.tolist()
            if self.tools[i].effect == "read" and self.tools[i].pack
        ]
        if len(arguments) > 1 and self.tools[action["tool"]].pack and rng.random() < 0.5:
            values = [*arguments.values()]
            rotated = dict(zip(arguments, values[1:] + values[:1], strict=True))
            return action | {"arguments": rotated}
        if not reads:
            return action
        options = options_of(state, self._forms[tool := rng.choice(reads)])
        slots = zip(options.form.slots, options.counts, strict=True)
        picks = [rng.randrange(count) if slot.required else count - 1 for slot, count in slots]
        return {"tool": tool, "arguments": options.assemble(picks)}

    def batch(self, views: Sequence[StateView], num_blind: int = 0) -> ViewBatch:
        self.encode_texts(views)
        with self.device.autocast():
            return ViewBatch(
                self.encoder, views, self._tool_phrases, num_blind, self._nearest_wording
            )

    def _nearest_wording(self, task_vectors: Tensor, value_counts: Tensor) -> Tensor:
        # In bf16, wordings that are near each other could not be told apart.
        with torch.autocast(self.device.torch_device.type, enabled=False):
            nearest: Tensor = self.network.wordings(task_vectors.float(), value_counts)
        return nearest

    def learn_wordings(self, views: Sequence[StateView]) -> None:
        for start in range(0, len(views), _BATCH_SIZE):
            batch = self.batch(views[start : start + _BATCH_SIZE])
            self.network.wordings.store(start, batch.task_vectors, batch.value_counts)

    def evaluate_tools(
        self,
        batch: ViewBatch,
        decisions: Sequence[Decision],
        epsilon: float = 0.0,
        temperature: float = 1.0,
    ) -> HeadOutput:
        return _tool_output(decisions, *self._tool_log_probs(batch, epsilon, temperature))

    def evaluate_arguments(
        self, batch: ViewBatch, decisions: Sequence[Decision], temperature: float = 1.0
    ) -> HeadOutput:
        with self.device.autocast():
            menus = MenuBatch(batch, [decision.menu for decision in decisions])
        return _argument_output(decisions, menus, self._option_log_probs(batch, menus, temperature))


def _tempered(log_probs: Tensor, temperature: float) -> Tensor:
    return log_probs if temperature == 1 else (log_probs / temperature).log_softmax(1)


def _tool_output(
    decisions: Sequence[Decision], tool_log_probs: Tensor, value: Tensor
) -> HeadOutput:
    columns = [int(np.searchsorted(d.view.offered, d.menu.tool)) for d in decisions]
    return HeadOutput(
        tool_log_probs[range(len(decisions)), columns], maths.entropy(tool_log_probs), value
    )


def _argument_output(
    decisions: Sequence[Decision], menus: MenuBatch, option_log_probs: Tensor
) -> HeadOutput:
    """Sums over each decision's active slots. The slots of an object not built are inactive."""
    flags = (
        np.zeros(len(d.menu.value_indices), bool) if d.chosen is None else d.chosen
        for d in decisions
    )
    chosen = torch.zeros_like(menus.has_option)
    chosen[menus.has_option] = menus.concatenated(flags)
    is_active = chosen.any(1)
    log_probs, owner = option_log_probs[is_active], menus.owner[is_active]
    slot_log_prob = log_probs.masked_fill(~chosen[is_active], MASKED).logsumexp(1)
    slot_entropy = maths.entropy(log_probs)
    zeros = log_probs.new_zeros(len(decisions))
    return HeadOutput(
        zeros.index_add(0, owner, slot_log_prob), zeros.index_add(0, owner, slot_entropy)
    )


def _tool_phrase(tool: Tool) -> Phrase:
    words = f"{phrase(tool.name)} : {tool.description}".split()
    return " ".join(words[:_MAX_TOOL_WORDS]), 0


def _choose(log_probs: Tensor, sample: bool) -> list[int]:
    """Returns an index for each row: a sample, or else the likeliest."""
    if log_probs.isnan().any():
        raise Diverged
    if sample and len(log_probs):
        return torch.multinomial(log_probs.exp(), 1)[:, 0].tolist()
    return log_probs.argmax(1).tolist()

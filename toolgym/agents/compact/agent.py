"""The compact agent as a policy: it remembers each env's episode, and chooses its next call."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor

from toolgym._io.paths import expanded
from toolgym.agents import maths
from toolgym.agents.compact import checkpoint, features
from toolgym.agents.compact.batching import Menus, Views
from toolgym.agents.compact.decoding import likeliest
from toolgym.agents.compact.encoder import Encoder, Phrase
from toolgym.agents.compact.features import Menu, View
from toolgym.agents.compact.model import MASKED, Network
from toolgym.env.discrete.features import Moment
from toolgym.env.discrete.memory import Memories, Memory
from toolgym.env.discrete.options import Flags, options_of
from toolgym.env.discrete.slots import Forms
from toolgym.env.engine import Observation
from toolgym.env.single import ToolUseEnv
from toolgym.errors import ToolgymError
from toolgym.learning.devices import Device
from toolgym.learning.optimiser import Diverged
from toolgym.tools.words import phrase
from toolgym.types import Json, Tool

_MAX_TOOL_WORDS = 20
_BATCH = 64


@dataclass(slots=True)
class Decision:
    """One call as the network sees it. `chosen` flags the options that give its arguments.

    It is None where the menu cannot express them, and then only the tool is learnt from.
    """

    view: View
    menu: Menu
    chosen: Flags | None


@dataclass(slots=True)
class Judgement:
    """One head's log-probability of each decision, and its entropy. The tool head adds a value."""

    log_prob: Tensor
    entropy: Tensor
    value: Tensor | None = None


class CompactAgent:
    """Call it with an observation, or a batch of them, for its likeliest action.

    It must see every observation of an episode, in order.
    """

    def __init__(
        self, network: Network, encoder: Encoder, tools: Sequence[Tool], device: Device
    ) -> None:
        self.network, self.encoder = network.to(device.place), encoder
        self.tools, self.device = list(tools), device
        encoder.model.to(device.place)
        self._index_of = {tool.name: index for index, tool in enumerate(tools)}
        self._texts = [_text(tool) for tool in tools]
        self._forms, self._memories = Forms(self.tools), Memories()

    @classmethod
    def load(cls, run: str | Path, tools: Sequence[Tool], device: str = "cpu") -> "CompactAgent":
        """The agent of a training run's folder. `tools` need not be those that it trained on."""
        return cls(*checkpoint.load(expanded(run)), tools, Device.named(device))

    def twin(self) -> "CompactAgent":
        """An agent with the same network and a memory of its own, for another env."""
        return CompactAgent(self.network, self.encoder, self.tools, self.device)

    def __call__(self, observation: Observation) -> Any:
        if not isinstance(observation["task"], str):
            return self.act(observation, sample=False)[0]
        return self.act({key: [part] for key, part in observation.items()}, sample=False)[0][0]

    def propose(self, env: ToolUseEnv, observation: Observation) -> Any:
        """A sampled action from any state, as search needs. `env` has its history and its seed."""
        self._memories.put(0, Memory.of(env.episode), observation["steps_left"])
        with torch.random.fork_rng([]):
            torch.manual_seed(int(env.action_space.np_random.integers(1 << 62)))
            return self.act({key: [part] for key, part in observation.items()}, sample=True)[0][0]

    @torch.no_grad()
    def act(
        self, observations: Observation, sample: bool, epsilon: float = 0.0
    ) -> tuple[list[dict[str, Json]], list[Decision], Judgement, Judgement]:
        """The actions, and each head's view of them. `epsilon` mixes in an even draw of tool."""
        moments, views = self.observe(observations)
        network = self.network.eval()
        with self.device.autocast():
            batch = self.batch(views)
            by_tool, value = network.tool(batch)
            by_tool = maths.mixed(by_tool, by_tool > MASKED / 2, epsilon)
            tools = [int(v.offered[n]) for v, n in zip(views, _draw(by_tool, sample), strict=True)]
            each = list(zip(moments, tools, strict=True))
            options = [options_of(moment, self._forms[tool]) for moment, tool in each]
            menus = [features.menu(m.memory, t, o) for (m, t), o in zip(each, options, strict=True)]
            batched = Menus(batch, menus)
            by_option = network.arguments(batch, batched)
        rows = by_option.cpu().split([len(menu.counts) for menu in menus])
        actions, decisions = [], []
        for moment, view, menu, own, row in zip(moments, views, menus, options, rows, strict=True):
            picks = _draw(row, True) if sample else likeliest(own, row.numpy(), moment.memory)
            arguments = own.assemble(picks)
            actions.append({"tool": menu.tool, "arguments": json.dumps(arguments)})
            decisions.append(Decision(view, menu, own.express(arguments)))
        judged = _of_tools(decisions, by_tool, value), _of_options(decisions, batched, by_option)
        return actions, decisions, *judged

    @torch.no_grad()
    def values(self, observations: Observation) -> Tensor:
        with self.device.autocast():
            value: Tensor = self.network.eval().tool(self.batch(self.observe(observations)[1]))[1]
        return value

    def read(self, views: Sequence[View]) -> None:
        """Has the encoder read all their texts in one go."""
        words = dict.fromkeys(text for view in views for text in view.words)
        keys = (key for view in views for key in view.keys)
        with self.device.autocast():
            self.encoder.prepare([*((text, None) for text in words), *keys])

    def observe(self, observations: Observation) -> tuple[list[Moment], list[View]]:
        if (count := len(observations["tool_mask"][0])) != len(self.tools):
            raise ToolgymError(
                f"The agent was given {len(self.tools)} tools, but this env has {count}. Load it "
                "with this env's `tools`."
            )
        parts = (observations[key] for key in ("task", "call", "result", "steps_left"))
        moments = [
            Moment(self._memories.see(slot, task, call, result, int(left)))
            for slot, (task, call, result, left) in enumerate(zip(*parts, strict=True))
        ]
        each = zip(moments, observations["tool_mask"], strict=True)
        return moments, [features.view(m, mask, self._forms, self._index_of) for m, mask in each]

    def demonstrated(self, moment: Moment, view: View, action: dict[str, Json]) -> Decision:
        """Another policy's action, as a decision to learn from."""
        options = options_of(moment, self._forms[action["tool"]])
        menu = features.menu(moment.memory, action["tool"], options)
        return Decision(view, menu, options.express(json.loads(action["arguments"])))

    def detour(self, moment: Moment, view: View, action: dict[str, Json], rng: Random) -> Json:
        """A likely mistake: the action with its values in the wrong places, or a needless read."""
        given = json.loads(action["arguments"])
        reads = [
            i
            for i in view.offered.tolist()
            if self.tools[i].effect == "read" and self.tools[i].pack
        ]
        if len(given) > 1 and self.tools[action["tool"]].pack and rng.random() < 0.5:
            values = [*given.values()]
            return action | {"arguments": dict(zip(given, values[1:] + values[:1], strict=True))}
        if not reads:
            return action
        options = options_of(moment, self._forms[tool := rng.choice(reads)])
        each = zip(options.form.slots, options.counts, strict=True)
        picks = [rng.randrange(count) if slot.required else count - 1 for slot, count in each]
        return {"tool": tool, "arguments": options.assemble(picks)}

    def batch(self, views: Sequence[View], blind: int = 0) -> Views:
        self.read(views)
        with self.device.autocast():
            return Views(self.encoder, views, self._texts, blind, self._recall)

    def _recall(self, wholes: Tensor, told: Tensor) -> Tensor:
        # In bf16, wordings that are near each other could not be told apart.
        with torch.autocast(self.device.place.type, enabled=False):
            known: Tensor = self.network.wordings(wholes.float(), told)
        return known

    def learn_wordings(self, views: Sequence[View]) -> None:
        for start in range(0, len(views), _BATCH):
            batch = self.batch(views[start : start + _BATCH])
            self.network.wordings.keep(start, batch.wholes, batch.told)

    def judge_tools(
        self, batch: Views, decisions: Sequence[Decision], epsilon: float = 0.0
    ) -> Judgement:
        with self.device.autocast():
            by_tool, value = self.network.tool(batch)
        return _of_tools(decisions, maths.mixed(by_tool, by_tool > MASKED / 2, epsilon), value)

    def judge_arguments(self, batch: Views, decisions: Sequence[Decision]) -> Judgement:
        with self.device.autocast():
            menus = Menus(batch, [decision.menu for decision in decisions])
            by_option = self.network.arguments(batch, menus)
        return _of_options(decisions, menus, by_option)


def _of_tools(decisions: Sequence[Decision], by_tool: Tensor, value: Tensor) -> Judgement:
    places = [int(np.searchsorted(d.view.offered, d.menu.tool)) for d in decisions]
    return Judgement(by_tool[range(len(decisions)), places], maths.entropy(by_tool), value)


def _of_options(decisions: Sequence[Decision], menus: Menus, by_option: Tensor) -> Judgement:
    """The sums over the slots in play, which leave out those of an object that is not built."""
    flags = (
        np.zeros(len(d.menu.places), bool) if d.chosen is None else d.chosen for d in decisions
    )
    chosen = torch.zeros_like(menus.has_option).index_put((menus.has_option,), menus.joined(flags))
    in_play = chosen.any(1)
    slots, owner = by_option[in_play], menus.owner[in_play]
    each = slots.masked_fill(~chosen[in_play], MASKED).logsumexp(1), maths.entropy(slots)
    return Judgement(*(slots.new_zeros(len(decisions)).index_add(0, owner, own) for own in each))


def _text(tool: Tool) -> Phrase:
    words = f"{phrase(tool.name)} : {tool.description}".split()
    return " ".join(words[:_MAX_TOOL_WORDS]), 0


def _draw(log_probs: Tensor, sample: bool) -> list[int]:
    if log_probs.isnan().any():
        raise Diverged
    if sample and len(log_probs):
        return torch.multinomial(log_probs.exp(), 1)[:, 0].tolist()
    return log_probs.argmax(1).tolist()

"""Recurrent and convolutional layers, such as Mamba's or Qwen3.5's, over a tree of tokens.

Such a layer reads its tokens in order, from a state. So the tree is cut at its forks into spans,
and the model's own layer is run on each, from the state in which the span's parent ended.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from toolgym.agents.lm.tree import Path, Run
from toolgym.agents.lm.tree_cache import StateSlots, TreeCache


class _LayerState:
    """What a layer uses of transformers' `Cache`, but with no write in place, so gradients flow."""

    def __init__(self, tensors: dict[str, Tensor]) -> None:
        self.tensors = tensors

    def get_conv_state(self, layer_idx: int, state_idx: int = 0) -> Tensor | None:
        return self.tensors.get(f"conv {state_idx}")

    def update_conv_state(
        self, states: Tensor, layer_idx: int, state_idx: int = 0, *, conv_kernel_size: int
    ) -> Tensor:
        before = self.get_conv_state(layer_idx, state_idx)
        if before is None:
            before = states.new_zeros(*states.shape[:-1], conv_kernel_size)
        states = torch.cat([before, states], -1)
        self.tensors[f"conv {state_idx}"] = states[..., -conv_kernel_size:]
        return states

    def get_recurrent_state(self, layer_idx: int, state_idx: int = 0) -> Tensor | None:
        return self.tensors.get(f"recurrent {state_idx}")

    def update_recurrent_state(self, state: Tensor, layer_idx: int, state_idx: int = 0) -> Tensor:
        self.tensors[f"recurrent {state_idx}"] = state.float()  # Rounding would add up in bf16.
        return state

    def is_recording_past(self, layer_idx: int) -> bool:
        return True  # With False, a single token's convolution would write in place.

    def get_recurrent_states_to_keep(self, layer_idx: int) -> int:
        return 0


@dataclass(frozen=True, slots=True)
class _Spans:
    """Spans of one length, which go through a layer as a batch."""

    nodes: Path
    """[span, token]. Some at the start may be read only to rebuild a state."""
    num_new: int
    sources: list[int]
    """The slots of the states that they start from. It is empty at the root."""
    targets: list[int]


class TreeRecurrence:
    """For one forward pass. Without a cache, the runs must hold every node, in order."""

    def __init__(
        self, runs: Sequence[Run], device: torch.device, cache: TreeCache | None = None
    ) -> None:
        self._cache, self._slots = cache, cache.slots if cache else StateSlots()
        nodes = np.concatenate([run.path[run.start :] for run in runs])
        self._slots.make_room(runs, nodes)
        self._plan = self._spans(runs)
        tensor: Callable[[Any], Tensor] = partial(torch.as_tensor, dtype=torch.long, device=device)
        self._indices = [(tensor(each.sources), tensor(each.targets)) for each in self._plan]
        self._nodes = tensor(nodes)
        self._inputs = tensor(np.concatenate([each.nodes.ravel() for each in self._plan]))
        new = (each.nodes[:, each.nodes.shape[1] - each.num_new :].ravel() for each in self._plan)
        computed = np.concatenate(list(new))
        by_node = np.argsort(computed)
        self._order = tensor(by_node[np.searchsorted(computed, nodes, sorter=by_node)])

    def mix(self, layer: int, forward: Callable[..., Tensor], hidden: Tensor) -> Tensor:
        """Takes and gives [row, width]."""
        cache, kept, outputs = self._cache, dict[int, dict[str, Tensor]](), []
        hidden = cache.store((layer, "input"), self._nodes, hidden) if cache else hidden
        sizes = [each.nodes.size for each in self._plan]
        parts = torch.split(hidden.index_select(0, self._inputs), sizes)
        for spans, (sources, targets), part in zip(self._plan, self._indices, parts, strict=True):
            state = _LayerState({})
            if spans.sources:
                source = cache.states(layer, sources) if cache else kept[spans.sources[0]]
                state.tensors |= source
            output = forward(part.view(*spans.nodes.shape, -1), cache=state)
            outputs.append(output[:, output.shape[1] - spans.num_new :].flatten(0, 1))
            if cache:
                cache.store_states(layer, targets, state.tensors)
            else:
                kept[spans.targets[0]] = state.tensors
        return torch.cat(outputs).index_select(0, self._order)

    def _spans(self, runs: Sequence[Run]) -> list[_Spans]:
        slots, plan = self._slots, list[_Spans]()
        is_decoding = [run.size == 1 and run.parent in slots.of_node for run in runs]
        decoded = [run for run, flag in zip(runs, is_decoding, strict=True) if flag]
        others = [run for run, flag in zip(runs, is_decoding, strict=True) if not flag]
        forks = [run.parent for run in others]
        forks += [] if self._cache else _run_ups(runs, forks)
        if decoded:
            tips, parents = [int(run.path[-1]) for run in decoded], [run.parent for run in decoded]
            sources = [slots.of_node[parent] for parent in parents]
            # A span reads its state before it writes one, so a slot can pass from parent to child.
            for parent in slots.in_replies.intersection(parents).difference(forks):
                slots.drop(parent)
            plan.append(_Spans(np.array(tips)[:, None], 1, sources, [*map(slots.add, tips)]))
            slots.in_replies.update(tips)
        for run in sorted(others, key=lambda run: run.start):  # Parents come first.
            plan += self._cut(run, forks)
        return plan

    def _cut(self, run: Run, forks: list[int]) -> Iterator[_Spans]:
        slots, path, done = self._slots, run.path, run.start
        ends = {len(path), *(np.flatnonzero(np.isin(path[done:], forks)) + done + 1).tolist()}
        ends |= {done} if done and run.parent not in slots.of_node else set()
        for end in sorted(ends):
            # A layer's kernel for a single token has no gradient.
            latest = end - (1 if self._cache else 2)
            stored = np.flatnonzero(np.isin(path[: max(latest, 0)], list(slots.of_node)))
            start = int(stored[-1]) + 1 if len(stored) else 0
            sources = [slots.of_node[int(path[start - 1])]] if start else []
            target = slots.add(int(path[end - 1]))
            yield _Spans(path[None, start:end], end - done, sources, [target])
            done = end


def _run_ups(runs: Sequence[Run], forks: list[int]) -> list[int]:
    """A span of one token is read with those before it. These nodes keep that to three."""
    nodes = []
    for run in runs:
        is_end = np.isin(run.path, forks)
        is_end[-1] = True
        lone = np.flatnonzero(is_end[1:] & is_end[:-1]) + 1
        nodes += run.path[lone[lone >= max(run.start, 3)] - 3].tolist()
    return nodes


def reads_its_state(layer: nn.Module, hidden: Tensor) -> bool:
    """Some layers ignore it when they get several tokens, which a tolerance might let pass."""
    state = _LayerState({})
    nn.Module.__call__(layer, hidden, cache=state)
    names = [name for name in state.tensors if name.startswith("recurrent")]
    state.tensors |= {name: state.tensors[name] * torch.nan for name in names}
    return not names or bool(nn.Module.__call__(layer, hidden, cache=state).isnan().any())


def recurrent_layers(network: nn.Module) -> list[Any]:
    """In transformers, each has a short convolution, and the index of its state in the cache."""
    return [
        module
        for module in network.modules()
        if hasattr(module, "layer_idx")
        and any(isinstance(child, nn.Conv1d) for child in module.children())
    ]


@contextmanager
def installed(network: nn.Module) -> Iterator[None]:
    """Makes those layers follow the `tree_recurrence` argument. An error takes that back."""
    classes = {layer: type(layer) for layer in recurrent_layers(network)}
    for layer, original in classes.items():
        # `forward` will not do, as transformers sets it again whenever it chooses kernels.
        layer.__class__ = type(original.__name__, (original,), {"__call__": _call})
    try:
        yield
    except Exception:
        for layer, original in classes.items():
            layer.__class__ = original
        raise


def _call(layer: Any, hidden_states: Tensor, *_: object, **kwargs: Any) -> Tensor:
    recurrence: TreeRecurrence = kwargs["tree_recurrence"]
    forward = partial(nn.Module.__call__, layer)
    return recurrence.mix(layer.layer_idx, forward, hidden_states[0])[None]

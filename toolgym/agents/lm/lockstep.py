"""Lets the processes of a split model go on after running out of memory.

They wait for each other inside every layer, so one cannot simply begin its work again.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

import torch
from torch import Tensor, distributed
from torch.distributed.fsdp import FSDPModule

from toolgym.agents.lm import sharding
from toolgym.agents.ranks import Ranks

T = TypeVar("T")


class PeerOutOfMemory(Exception):
    """Another process's pass failed, and spoilt the gradients that all of them share."""


class Lockstep:
    """With data shards, a pass makes the same exchanges of weights and gradients for any data.

    So a process that fails makes the rest of them in a tiny pass, which frees the others. Those
    that split a layer exchange activations instead, and can go on only if all failed at one place.
    As they do the same work, they normally have.
    """

    def __init__(self, network: Any, ranks: Ranks) -> None:
        self._network, self._ranks, self._made, self._to_skip = network, ranks, 0, 0
        self._shards = [module for module in network.modules() if isinstance(module, FSDPModule)]
        for module in self._shards:
            gather: Any = _Exchange(self._all_gather)
            scatter: Any = _Exchange(self._reduce_scatter)
            module.set_custom_all_gather(gather)
            module.set_custom_reduce_scatter(scatter)

    def passes(self, microbatches: Iterable[T]) -> Iterator[T]:
        for microbatch in microbatches:
            self._made = 0
            if self._shards:  # What earlier passes left would change which weights are fetched.
                self._network.reset_iter_state()
            yield microbatch
            if self._shards and any(self._ranks.from_every_process(False)):
                raise PeerOutOfMemory

    def has_group_failed(self) -> bool:
        """After an error: whether all that split the layers with this process have had it too."""
        if self._ranks.group_size == 1:
            return True
        return self._ranks.does_group_agree(sharding.exchanges_within_layers(self._network))

    def abandon_pass(self, tiny_pass: Callable[[], object]) -> None:
        if self._shards:
            self._network.reset_iter_state()
            self._to_skip = self._made
            tiny_pass()
            self._ranks.from_every_process(True)

    def _all_gather(self, output_tensor: Tensor, input_tensor: Tensor, **options: Any) -> Any:
        return self._exchange(distributed.all_gather_single, output_tensor, input_tensor, options)

    def _reduce_scatter(self, output_tensor: Tensor, input_tensor: Tensor, **options: Any) -> Any:
        scatter = distributed.reduce_scatter_single
        return self._exchange(scatter, output_tensor, input_tensor, options)

    def _exchange(
        self, collective: Callable[..., Any], output: Tensor, sent: Tensor, options: dict[str, Any]
    ) -> Any:
        if self._to_skip:
            self._to_skip -= 1
            output.zero_()
            return None
        work = collective(output, sent, **options)
        self._made += 1
        return work


class _Exchange:
    """A collective operation in the form that `fully_shard` takes."""

    def __init__(self, collective: Callable[..., Any]) -> None:
        self._collective = collective

    def __call__(self, **arguments: Any) -> Any:
        return self._collective(**arguments)

    def allocate(self, size: Sequence[int], *, dtype: torch.dtype, device: torch.device) -> Tensor:
        return torch.empty(*size, dtype=dtype, device=device)

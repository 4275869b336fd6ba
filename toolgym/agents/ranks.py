"""The processes that train one model together, through accelerate."""

import os
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

import torch

from toolgym.learning.devices import Device

T = TypeVar("T")


class Ranks:
    """Collective operations. Every rank must make the same calls in the same order.

    Without accelerate's `state`, there is one process.
    """

    def __init__(self, state: Any = None) -> None:
        self._state = state
        self.rank: int = state.process_index if state else 0
        self.world_size: int = state.num_processes if state else 1
        self.is_main = self.rank == 0

    @classmethod
    def join(cls, device: Device) -> "Ranks":
        """Joins the processes that `accelerate launch` or `torchrun` started, if there are any."""
        if os.environ.get("WORLD_SIZE", "1") == "1":
            return cls()
        from accelerate import PartialState

        return cls(PartialState(cpu=device.torch_device.type == "cpu"))

    def local_device(self, device: Device) -> Device:
        """Returns this rank's GPU, or `device` itself on a CPU or in a single process."""
        is_shared = self.world_size == 1 or device.torch_device.type == "cpu"
        return device if is_shared else replace(device, torch_device=self._state.device)

    def all_gather(self, items: list[T]) -> list[T]:
        """Concatenates every rank's items, in rank order."""
        if self.world_size == 1:
            return items
        from accelerate.utils import gather_object

        return list(gather_object(items))

    def broadcast(self, value: T) -> T:
        """Returns rank 0's value, for decisions that all must share, such as when time is up."""
        return self.all_gather([value])[0]

    def all_reduce_grads(self, parameters: Iterable[torch.Tensor]) -> None:
        """Sums the gradients over the ranks.

        DistributedDataParallel cannot do this, as ranks run different numbers of backward passes.
        """
        if self.world_size == 1:
            return
        from accelerate.utils import reduce

        for parameter in parameters:
            grad = torch.zeros_like(parameter) if parameter.grad is None else parameter.grad
            parameter.grad = reduce(grad, "sum")

    def close(self) -> None:
        if self._state:
            self._state.destroy_process_group()

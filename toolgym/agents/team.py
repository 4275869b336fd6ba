"""The processes that train one model together, through accelerate."""

import os
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

import torch

from toolgym.learning.devices import Device

T = TypeVar("T")


class Team:
    """All must make the same calls in the same order. Without `state`, it is one process."""

    def __init__(self, state: Any = None) -> None:
        self._state = state
        self.rank: int = state.process_index if state else 0
        self.size: int = state.num_processes if state else 1
        self.is_main = self.rank == 0

    @classmethod
    def join(cls, device: Device) -> "Team":
        """The others that `accelerate launch` or `torchrun` started, if any."""
        if os.environ.get("WORLD_SIZE", "1") == "1":
            return cls()
        from accelerate import PartialState

        return cls(PartialState(cpu=device.place.type == "cpu"))

    def device_like(self, device: Device) -> Device:
        """Each process has a GPU of its own."""
        is_shared = self.size == 1 or device.place.type == "cpu"
        return device if is_shared else replace(device, place=self._state.device)

    def gathered(self, own: list[T]) -> list[T]:
        """Everyone's, in the order of their ranks."""
        if self.size == 1:
            return own
        from accelerate.utils import gather_object

        return list(gather_object(own))

    def first(self, own: T) -> T:
        """The main process's, for what all must decide alike, such as when time is up."""
        return self.gathered([own])[0]

    def add_gradients(self, weights: Iterable[torch.Tensor]) -> None:
        """Not by DistributedDataParallel, as processes make differing numbers of passes."""
        if self.size == 1:
            return
        from accelerate.utils import reduce

        for own in weights:
            own.grad = reduce(torch.zeros_like(own) if own.grad is None else own.grad, "sum")

    def close(self) -> None:
        if self._state:
            self._state.destroy_process_group()

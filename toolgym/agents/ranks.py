"""The processes that train one model together."""

import os
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any, TypeVar

import torch
from torch import distributed

from toolgym.errors import ToolgymError
from toolgym.learning.devices import Device

T = TypeVar("T")
_PATIENCE = timedelta(hours=24)
"""A process waits for the others' rollouts, and for the first one's export."""
_AFTER_ERROR = timedelta(minutes=1)


class Ranks:
    """Collective operations. Every process must make the same calls in the same order.

    `group_size` neighbouring processes split one copy of the model, and run the same episodes. They
    have one `rank`, and `world_size` counts such groups.
    """

    def __init__(self, process: int = 0, processes: int = 1, group_size: int = 1) -> None:
        self.processes, self.group_size, self._process = processes, group_size, process
        self.rank, self.world_size = process // group_size, processes // group_size
        self.is_main, self.is_leader = process == 0, process % group_size == 0
        self.on_host = int(os.environ.get("LOCAL_WORLD_SIZE", 1))
        self._everyone: Any = None
        self._has_started_group = False
        if processes > 1:
            # Objects go over gloo, which takes no GPU memory and does not spin while it waits.
            self._everyone = distributed.new_group(timeout=_PATIENCE, backend="gloo")
            groups = torch.arange(processes).view(-1, group_size)
            split: Any = distributed.new_subgroups_by_enumeration
            self._group = split(groups.tolist(), _PATIENCE, "gloo")[0]
            self._after_error = split(groups.tolist(), _AFTER_ERROR, "gloo")[0]
            self._peers = split(groups.T.tolist(), _PATIENCE)[0]

    @classmethod
    def join(cls, device: Device, group_size: int = 1) -> "Ranks":
        """Joins the processes that `accelerate launch` or `torchrun` started, if there are any."""
        if (processes := int(os.environ.get("WORLD_SIZE", 1))) % group_size:
            raise ToolgymError(
                f"The model is to be split {group_size} ways, but there are {processes} processes. "
                f"Start it with torchrun --nproc-per-node {group_size} -m toolgym train."
            )
        if processes == 1:
            return cls()
        if is_first := not distributed.is_initialized():
            backend = "nccl" if device.torch_device.type == "cuda" else "gloo"
            distributed.init_process_group(backend, timeout=_PATIENCE)
        ranks = cls(distributed.get_rank(), processes, group_size)
        ranks._has_started_group = is_first
        return ranks

    def from_every_process(self, value: T) -> list[T]:
        values = [value] * self.processes
        if self._everyone:
            distributed.all_gather_object(values, value, self._everyone)
        return values

    def all_gather(self, items: list[T]) -> list[T]:
        """Concatenates every rank's items, in rank order."""
        lists = self.from_every_process(items if self.is_leader else [])
        return [item for each in lists for item in each]

    def broadcast(self, value: T) -> T:
        """Returns rank 0's value, for decisions that all must share, such as when time is up."""
        return self.from_every_process(value)[0]

    def by_leader(self, function: Callable[[], T]) -> T:
        """Only a group's first process calls it, as an env may cost money or answer by chance."""
        if self.group_size == 1:
            return function()
        values: list[Any] = [function() if self.is_leader else None]
        distributed.broadcast_object_list(values, self.rank * self.group_size, self._group)
        result: T = values[0]
        return result

    def does_group_agree(self, value: object) -> bool:
        """After an error. It is also False if one of the group does not get here in a minute."""
        values = [value] * self.group_size
        try:
            distributed.all_gather_object(values, value, self._after_error)
        except RuntimeError:
            return False
        return all(each == value for each in values)

    def average_gradients(self, parameters: Sequence[torch.Tensor]) -> None:
        """DistributedDataParallel cannot do this, as ranks run different numbers of passes."""
        for parameter in parameters if self.world_size > 1 else ():
            grad = torch.zeros_like(parameter) if parameter.grad is None else parameter.grad
            distributed.all_reduce(grad, group=self._peers)
            parameter.grad = grad.div_(self.world_size)

    def close(self) -> None:
        if self._has_started_group:
            distributed.destroy_process_group()


def local_device(name: str, precision: str) -> Device:
    """Under a launcher, this process's own GPU is chosen before anything touches another."""
    is_launched = int(os.environ.get("WORLD_SIZE", 1)) > 1
    if is_launched and name in ("auto", "cuda") and torch.cuda.is_available():
        torch.cuda.set_device(name := f"cuda:{os.environ.get('LOCAL_RANK', 0)}")
    return Device.fastest(name, precision)

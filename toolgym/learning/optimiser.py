"""AdamW over named parts, each with its own rate and gradient clip, whose state can be saved."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from toolgym.errors import ToolgymError
from toolgym.learning.storage import Tensors


class Diverged(ToolgymError):
    def __str__(self) -> str:
        return "Training diverged. The last checkpoint is kept. Lower the learning rate."


class Optimiser:
    def __init__(
        self,
        parts: Mapping[str, nn.Module],
        max_norm: float,
        betas: tuple[float, float] = (0.9, 0.98),
    ) -> None:
        self._parts, self._max_norm = parts, max_norm
        self._adams = {
            name: torch.optim.AdamW(
                [own for own in part.parameters() if own.requires_grad],
                betas=betas,
                fused=True,
            )
            for name, part in parts.items()
        }

    def step(self, loss: Tensor, rates: Mapping[str, float]) -> None:
        torch.autograd.backward(loss)
        self.apply(rates)

    def apply(self, rates: Mapping[str, float]) -> None:
        """Uses up the gradients so far. A part that `rates` leaves out stays as it is."""
        for name in rates:
            norm = nn.utils.clip_grad_norm_(self._parts[name].parameters(), self._max_norm)
            if not norm.isfinite():
                raise Diverged
        for name, rate in rates.items():
            self._adams[name].param_groups[0]["lr"] = rate
            self._adams[name].step()
        for adam in self._adams.values():
            adam.zero_grad()

    def forget(self) -> None:
        for adam in self._adams.values():
            adam.state.clear()

    def tensors(self) -> Tensors:
        return {
            f"{name}.{number}.{key}": tensor
            for name, adam in self._adams.items()
            for number, state in adam.state_dict()["state"].items()
            for key, tensor in state.items()
        }

    def load(self, tensors: Tensors) -> None:
        states: dict[str, dict[int, Tensors]] = {name: {} for name in self._adams}
        for path, tensor in tensors.items():
            name, number, key = path.split(".")
            states[name].setdefault(int(number), {})[key] = tensor
        for name, adam in self._adams.items():
            adam.load_state_dict(adam.state_dict() | {"state": states[name]})

"""AdamW over named modules, each with a learning rate and a gradient clip of its own."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from toolgym.errors import ToolgymError
from toolgym.learning.storage import Tensors


class Diverged(ToolgymError):
    def __str__(self) -> str:
        return "Training diverged. The last checkpoint is kept. Lower the learning rate."


class Optimizer:
    def __init__(
        self,
        modules: Mapping[str, nn.Module],
        max_norm: float,
        betas: tuple[float, float] = (0.9, 0.98),
    ) -> None:
        self._modules, self._max_norm = modules, max_norm
        self._adams = {
            name: torch.optim.AdamW(
                [parameter for parameter in module.parameters() if parameter.requires_grad],
                betas=betas,
                fused=True,
            )
            for name, module in modules.items()
        }

    def step(self, loss: Tensor, learning_rates: Mapping[str, float]) -> None:
        torch.autograd.backward(loss)
        self.apply(learning_rates)

    def apply(self, learning_rates: Mapping[str, float]) -> None:
        """Steps the modules that `learning_rates` names, and then zeroes all gradients.

        It raises `Diverged`, before any step, if a gradient is not finite.
        """
        for name in learning_rates:
            norm = nn.utils.clip_grad_norm_(self._modules[name].parameters(), self._max_norm)
            if not norm.isfinite():
                raise Diverged
        for name, learning_rate in learning_rates.items():
            self._adams[name].param_groups[0]["lr"] = learning_rate
            self._adams[name].step()
        for adam in self._adams.values():
            adam.zero_grad()

    def reset_state(self) -> None:
        for adam in self._adams.values():
            adam.state.clear()

    def tensors(self) -> Tensors:
        """Returns the state as flat tensors, named `module.index.key`, which `load` restores."""
        return {
            f"{name}.{index}.{key}": tensor
            for name, adam in self._adams.items()
            for index, state in adam.state_dict()["state"].items()
            for key, tensor in state.items()
        }

    def load(self, tensors: Tensors) -> None:
        states: dict[str, dict[int, Tensors]] = {name: {} for name in self._adams}
        for path, tensor in tensors.items():
            name, index, key = path.split(".")
            states[name].setdefault(int(index), {})[key] = tensor
        for name, adam in self._adams.items():
            adam.load_state_dict(adam.state_dict() | {"state": states[name]})

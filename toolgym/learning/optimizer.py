"""AdamW over named modules, each with a learning rate and a gradient clip of its own."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

import torch
from torch import Tensor, nn

from toolgym.errors import ToolgymError
from toolgym.learning import shards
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
        self._max_norm = max_norm
        self._parameters = {
            name: [parameter for parameter in module.parameters() if parameter.requires_grad]
            for name, module in modules.items()
        }
        # One kernel cannot take both whole tensors and sharded ones.
        self._is_whole = not any(map(shards.is_spread, chain(*self._parameters.values())))
        kernel: dict[str, Any] = {"fused": True} if self._is_whole else {"foreach": False}
        self._adams = {
            name: torch.optim.AdamW(parameters, betas=betas, **kernel)
            for name, parameters in self._parameters.items()
        }

    def step(self, loss: Tensor, learning_rates: Mapping[str, float]) -> None:
        torch.autograd.backward(loss)
        self.apply(learning_rates)

    def apply(self, learning_rates: Mapping[str, float]) -> None:
        """Steps the modules that `learning_rates` names, and then zeroes all gradients.

        It raises `Diverged`, before any step, if a gradient is not finite.
        """
        for name in learning_rates:
            if not self._clip(self._parameters[name]).isfinite():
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
            f"{name}.{index}.{key}": shards.whole(tensor)
            for name, adam in self._adams.items()
            for index, state in adam.state_dict()["state"].items()
            for key, tensor in state.items()
        }

    def load(self, tensors: Tensors) -> None:
        states: dict[str, dict[int, Tensors]] = {name: {} for name in self._adams}
        for path, tensor in tensors.items():
            name, index, key = path.split(".")
            parameter = self._parameters[name][int(index)]
            part = tensor if key == "step" else shards.like(parameter, tensor)
            states[name].setdefault(int(index), {})[key] = part
        for name, adam in self._adams.items():
            adam.load_state_dict(adam.state_dict() | {"state": states[name]})

    def _clip(self, parameters: list[nn.Parameter]) -> Tensor:
        if self._is_whole:
            return nn.utils.clip_grad_norm_(parameters, self._max_norm)
        grads = [parameter.grad for parameter in parameters if parameter.grad is not None]
        norms = [shards.whole(torch.linalg.vector_norm(grad)).float() for grad in grads]
        norm: Tensor = torch.linalg.vector_norm(torch.stack(norms))
        for grad in grads:
            grad.mul_(min(self._max_norm / (norm.item() + 1e-6), 1.0))
        return norm

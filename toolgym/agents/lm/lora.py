"""LoRA as a hook on each linear layer, so that it works however transformers has sharded those.

Each process holds the small matrices whole, and gets their whole gradients.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor, nn
from torch.distributed.tensor import DTensor, Partial, Replicate
from torch.nn.functional import linear
from transformers.pytorch_utils import Conv1D

from toolgym.learning.storage import Tensors

_ROUTERS = ("gate", "router")
_SCALE = 2.0
_A, _B = ".lora_A.default.weight", ".lora_B.default.weight"
"""As peft names them."""
_MAX_ROUNDING_ERROR = 0.1


class _Adapter:
    def __init__(self, layer: Any, rank: int, device: torch.device) -> None:
        outputs, inputs = layer.weight.shape[:: -1 if isinstance(layer, Conv1D) else 1]
        # Made on the CPU, so that every process and device starts from the same numbers.
        self._down, self._up = (
            nn.Linear(inputs, rank, bias=False),
            nn.Linear(rank, outputs, bias=False),
        )
        nn.init.zeros_(self._up.weight)
        layer.lora_A = nn.ModuleDict({"default": self._down.to(device)})
        layer.lora_B = nn.ModuleDict({"default": self._up.to(device)})
        layer.register_forward_hook(self)
        self.frozen: tuple[Tensor, Tensor] | None = None

    def freeze(self, dtype: torch.dtype) -> None:
        self.frozen = self._down.weight.detach().to(dtype), self._up.weight.detach().to(dtype).T

    def __call__(self, layer: Any, inputs: tuple[Tensor, ...], output: Tensor) -> Tensor:
        (states,), down, up = inputs, self._down.weight, self._up.weight
        if states.shape[-1] < down.shape[1]:  # Each process has a share of the inputs.
            hidden = _replicated(linear(states, _share(down, layer)), layer, Partial())
        elif output.shape[-1] < len(up):  # Each has a share of the outputs.
            hidden = _replicated(linear(states, down), layer, Replicate(), Partial())
            up = _share(up, layer)
        elif self.frozen and output.is_contiguous() and output.dtype == self.frozen[1].dtype:
            hidden = linear(states, self.frozen[0]).flatten(0, -2)
            output.view(len(hidden), -1).addmm_(hidden, self.frozen[1], alpha=_SCALE)
            return output
        else:
            hidden = linear(states, down)
        return output.add(linear(hidden, up), alpha=_SCALE)


class Lora:
    """On every linear layer but the last. A mixture's small routers are trained in full."""

    def __init__(self, network: Any, rank: int, device: torch.device, has_experts: bool) -> None:
        network.requires_grad_(False)
        self._adapters, head = [], network.get_output_embeddings()
        for name, module in list(network.named_modules()):
            if has_experts and name.rpartition(".")[2] in _ROUTERS:
                module.float().requires_grad_()
            elif isinstance(module, nn.Linear | Conv1D) and module is not head:
                self._adapters.append(_Adapter(module, rank, device))

    @contextmanager
    def frozen(self, dtype: torch.dtype) -> Iterator[None]:
        """For sampling, where a layer's time on a GPU is that of launching its kernels."""
        for adapter in self._adapters:
            adapter.freeze(dtype)
        try:
            yield
        finally:
            for adapter in self._adapters:
                adapter.frozen = None


@torch.no_grad()
def merge(network: Any, weights: Mapping[str, Tensor]) -> None:
    """Puts trained weights into a plain network. It goes to fp32 if its dtype would lose them."""
    error = size = 0.0
    for name, new in _merged(network, weights):
        old = network.get_parameter(name)
        error += (new.to(old.dtype).float() - new).square().sum().item()
        size += (new - old.float()).square().sum().item()
    if error > _MAX_ROUNDING_ERROR**2 * size:
        network.float()
    for name, new in _merged(network, weights):
        network.get_parameter(name).copy_(new)


def _merged(network: Any, weights: Mapping[str, Tensor]) -> Iterator[tuple[str, Tensor]]:
    plain: Tensors = {name: each for name, each in weights.items() if not name.endswith((_A, _B))}
    yield from plain.items()
    for name in (name.removesuffix(_A) for name in weights if name.endswith(_A)):
        layer, change = (
            network.get_submodule(name),
            _SCALE * weights[name + _B] @ weights[name + _A],
        )
        yield (
            f"{name}.weight",
            layer.weight.float() + (change.T if isinstance(layer, Conv1D) else change),
        )


def _share(matrix: Tensor, layer: Any) -> Tensor:
    """The part that goes with this process's part of the layer's weight."""
    whole = DTensor.from_local(matrix, layer.weight.device_mesh, [Replicate()], run_check=False)
    return whole.redistribute(placements=layer.weight.placements).to_local()


def _replicated(states: Tensor, layer: Any, placement: Any, gradient: Any = None) -> Tensor:
    spread = DTensor.from_local(states, layer.weight.device_mesh, [placement], run_check=False)
    whole = spread.redistribute(placements=[Replicate()])
    return whole.to_local(grad_placements=[gradient or Replicate()])

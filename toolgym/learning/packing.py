"""A model's linear layers made ready for many small passes on the CPU, without gradients.

With few rows, a plain product spends a third of its time laying out the weights. Here that is
done once. LoRA's first matrix rides in the same product. It is not merged into the weights, where
bf16 would round a small update away.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from toolgym.learning.devices import Device

_MOST_BYTES = 4 << 30
_USUAL_ROWS = 16
Forward = Callable[[Tensor], Tensor]


class Packed:
    """A copy of the weights as they are now. It does nothing where oneDNN cannot serve."""

    def __init__(self, network: nn.Module, device: Device) -> None:
        dtype = torch.bfloat16 if device.bf16 else torch.float32
        self._forwards: dict[nn.Module, Forward] = {}
        if _can_pack(device) and sum(own.nbytes for own in network.parameters()) <= _MOST_BYTES:
            self._forwards = {own: _forward(own, dtype) for own in _linear_layers(network)}

    @contextmanager
    def in_use(self) -> Iterator[None]:
        for layer, forward in self._forwards.items():
            vars(layer)["forward"] = forward
        try:
            with torch.no_grad():
                yield
        finally:
            for layer in self._forwards:
                del vars(layer)["forward"]


def _can_pack(device: Device) -> bool:
    # These are the operators of torch's own compiler, which it does not promise to keep.
    names = ("_reorder_linear_weight", "_linear_pointwise", "_is_mkldnn_bf16_supported")
    if device.place.type != "cpu" or not all(hasattr(torch.ops.mkldnn, own) for own in names):
        return False
    return not device.bf16 or bool(torch.ops.mkldnn._is_mkldnn_bf16_supported())


def _linear_layers(module: nn.Module) -> Iterator[nn.Module]:
    """One with LoRA comes as peft's wrapper, without its parts."""
    if type(getattr(module, "base_layer", module)) is nn.Linear:
        yield module
    else:
        for child in module.children():
            yield from _linear_layers(child)


@torch.no_grad()
def _forward(layer: Any, dtype: torch.dtype) -> Forward:
    if type(layer) is nn.Linear:
        return _product(layer.weight, layer.bias, dtype)
    (name,), base = layer.active_adapters, layer.base_layer
    down, up = layer.lora_A[name].weight, layer.lora_B[name].weight
    bias = None if base.bias is None else functional.pad(base.bias, (0, len(down)))
    both = _product(torch.cat([base.weight.to(dtype), down.to(dtype)]), bias, dtype)
    return partial(_adapted, both, _product(up * layer.scaling[name], None, dtype), len(up))


def _adapted(both: Forward, up: Forward, width: int, rows: Tensor) -> Tensor:
    found = both(rows)
    return up(found[..., width:]).add_(found[..., :width])


def _product(weight: Tensor, bias: Tensor | None, dtype: torch.dtype) -> Forward:
    packed = torch.ops.mkldnn._reorder_linear_weight(weight.to(dtype), _USUAL_ROWS)
    shift = None if bias is None else bias.to(dtype)
    multiply = torch.ops.mkldnn._linear_pointwise.default
    return lambda rows: multiply(rows.to(dtype).contiguous(), packed, shift, "none", [], "")

"""Tensors that may be spread over processes. Every process must make each of these calls."""

from torch import Tensor
from torch.distributed.tensor import DTensor, distribute_tensor


def is_spread(tensor: Tensor) -> bool:
    return isinstance(tensor, DTensor)


def whole(tensor: Tensor) -> Tensor:
    """On the CPU."""
    return (tensor.full_tensor() if isinstance(tensor, DTensor) else tensor).detach().cpu()


def like(parameter: Tensor, values: Tensor) -> Tensor:
    """This process's part of `values`, which every process has whole."""
    if not isinstance(parameter, DTensor):
        return values
    mesh, placements = parameter.device_mesh, parameter.placements
    return distribute_tensor(values.to(parameter.device), mesh, placements, src_data_rank=None)

"""Where a learner computes, and in what precision."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cache

import torch

from toolgym.errors import ToolgymError


@contextmanager
def seeded(device: "Device", seed: int) -> Iterator[None]:
    """Seeds the CPU's generator and the device's for a while, and then puts both back."""
    place = device.torch_device
    with torch.random.fork_rng([place.index] * (place.type == "cuda")):
        torch.default_generator.manual_seed(seed)
        if place.type == "cuda":
            torch.cuda.default_generators[place.index].manual_seed(seed)
        yield


@cache
def survive_forks() -> None:
    """A fork lacks torch's threads and would wait for them, as in Gymnasium's async vector env."""
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


@dataclass(frozen=True, slots=True)
class Device:
    torch_device: torch.device
    bf16: bool

    @classmethod
    def named(cls, name: str = "auto", precision: str = "auto") -> "Device":
        """Resolves a name. `auto` is CUDA, in bf16 if supported, or else the CPU in fp32."""
        if name == "auto":
            # A fork of a process that has used CUDA cannot use it.
            has_cuda = torch.cuda.is_available() and not torch.cuda._is_in_bad_fork()
            name = "cuda" if has_cuda else "cpu"
        try:
            torch_device = torch.zeros(1, device=name).device
        except (AssertionError, RuntimeError) as error:
            reason = str(error).partition("\n")[0]
            raise ToolgymError(f"The device {name!r} cannot be used: {reason}") from error
        has_bf16 = torch_device.type == "cuda" and torch.cuda.is_bf16_supported(
            including_emulation=False
        )
        return cls(torch_device, has_bf16 if precision == "auto" else precision == "bf16")

    @classmethod
    def fastest(cls, name: str = "auto", precision: str = "auto") -> "Device":
        """Like `named`, for a model large enough to gain from MPS and from native bf16 on a CPU."""
        if name == "auto" and not torch.cuda.is_available() and torch.backends.mps.is_available():
            name = "mps"
        device = cls.named(name, precision)
        if precision != "auto" or device.torch_device.type != "cpu":
            return device
        capabilities = (
            torch.cpu.get_capabilities() if hasattr(torch.cpu, "get_capabilities") else {}
        )
        has_bf16 = bool(capabilities.get("avx512_bf16") or capabilities.get("amx_bf16"))
        return cls(device.torch_device, has_bf16)

    def autocast(self) -> AbstractContextManager[object]:
        return torch.autocast(self.torch_device.type, torch.bfloat16, enabled=self.bf16)

    def full_precision(self) -> AbstractContextManager[object]:
        """Suspends an `autocast` that is open."""
        return torch.autocast(self.torch_device.type, enabled=False)

    def __str__(self) -> str:
        return f"{self.torch_device}{' in bf16' * self.bf16}"

"""Where a learner computes, and in what precision."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

import torch

from toolgym.errors import ToolgymError


@dataclass(frozen=True, slots=True)
class Device:
    place: torch.device
    bf16: bool

    @classmethod
    def named(cls, name: str = "auto", precision: str = "auto") -> "Device":
        """`auto` is CUDA if there is any, with bf16 if it has that, and else the CPU in fp32."""
        if name == "auto":
            name = "cuda" if torch.cuda.is_available() else "cpu"
        try:
            place = torch.zeros(1, device=name).device
        except (AssertionError, RuntimeError) as error:
            reason = str(error).partition("\n")[0]
            raise ToolgymError(f"The device {name!r} cannot be used: {reason}") from error
        native = place.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
        return cls(place, native if precision == "auto" else precision == "bf16")

    @classmethod
    def fastest(cls, name: str = "auto", precision: str = "auto") -> "Device":
        """For a model large enough to gain from MPS, and from a CPU's own bf16."""
        if name == "auto" and not torch.cuda.is_available() and torch.backends.mps.is_available():
            name = "mps"
        found = cls.named(name, precision)
        if precision != "auto" or found.place.type != "cpu":
            return found
        able = torch.cpu.get_capabilities() if hasattr(torch.cpu, "get_capabilities") else {}
        return cls(found.place, bool(able.get("avx512_bf16") or able.get("amx_bf16")))

    def autocast(self) -> AbstractContextManager[object]:
        return torch.autocast(self.place.type, torch.bfloat16, enabled=self.bf16)

    def __str__(self) -> str:
        return f"{self.place}{' in bf16' * self.bf16}"

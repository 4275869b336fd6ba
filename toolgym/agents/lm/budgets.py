"""How many tokens fit on the device, in the sampler's cache and in one pass of an update."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import psutil
import torch

from toolgym.agents.lm.settings import LanguageTraining
from toolgym.learning.devices import Device

_CACHE_SHARE, _PASS_SHARE = 0.7, 0.7
_HOST_SHARE = 0.5
"""Running out of the host's memory kills the process, with no error to recover from."""
_MAX_PASS_TOKENS, _LEAST_PREFILL = 1 << 16, 64
_OPTIMIZER_BYTES = 12
_RECURRENT_FACTOR, _STATES_PER_EPISODE = 3, 4
logger = logging.getLogger("toolgym")


class CacheSizes(NamedTuple):
    """The bytes of a token in the sampler's cache, and of a recurrent model's state."""

    token: int
    state: int = 0


@dataclass(slots=True, kw_only=True)
class Budgets:
    """`pass_tokens` counts a token's activations as 1, and the other costs by the weights here."""

    cache_tokens: int
    prefill_tokens: int
    pass_tokens: int
    logits_weight: float
    """For each token that is scored."""
    context_weight: float
    """For each token that an episode shares with an earlier one, whose keys it gathers again."""
    run_weight: float
    """For each branch of the tree, which a recurrent layer pads to whole chunks."""
    checkpointing: bool
    can_retry: Callable[[], bool] = lambda: True
    """It is asked after an error, as processes that compute together must all begin again."""

    @classmethod
    def of(
        cls, network: Any, config: LanguageTraining, device: Device, cache: CacheSizes, free: int
    ) -> "Budgets":
        """`free` is the device's memory."""
        sizes, width = network.config.get_text_config(), 2 if device.bf16 else 4
        layers, hidden = sizes.num_hidden_layers, sizes.hidden_size
        experts = (getattr(sizes, "moe_intermediate_size", 0) or 0) * experts_per_token(sizes)
        inner = getattr(sizes, "intermediate_size", None)
        inner = max(experts, inner if isinstance(inner, int) else 4 * hidden)
        # What a layer keeps for the backward pass. It fits the 6 MB a token of Qwen3-4B.
        layer = width * (17 * hidden + 5 * inner) * (_RECURRENT_FACTOR if cache.state else 1)
        chunk = getattr(sizes, "mamba_chunk_size", None) or getattr(sizes, "chunk_size", 64)
        states = _STATES_PER_EPISODE * config.groups * config.group_size * cache.state
        for_tokens = max(_CACHE_SHARE * free - states, free / 8)
        checkpointing = config.checkpointing
        if checkpointing is None:
            # Small passes would each read the shared prompt again, which costs more.
            checkpointing = _PASS_SHARE * free / (layers * layer) < 2 * config.episode_tokens
        token = 4 * layers * hidden + 3 * layer if checkpointing else layers * layer
        is_cpu = device.torch_device.type == "cpu"
        return cls(
            cache_tokens=config.cache_tokens or int(for_tokens / cache.token),
            prefill_tokens=1024 if is_cpu else 8192,
            pass_tokens=config.pass_tokens
            or min(int(_PASS_SHARE * free / token), _MAX_PASS_TOKENS),
            logits_weight=3 * width * sizes.vocab_size / token,
            context_weight=cache.token * (2 / layers if checkpointing else 1) / token,
            run_weight=2 * chunk if cache.state else 0,
            checkpointing=checkpointing,
        )

    def shrink_cache(self, tokens: int) -> bool:
        """After running out of memory with this many cached. False if nothing is left to shrink."""
        if self.prefill_tokens <= _LEAST_PREFILL or not self.can_retry():
            return False
        self.cache_tokens = min(self.cache_tokens, max(tokens, self.cache_tokens // 2)) * 3 // 4
        self.prefill_tokens //= 2
        logger.warning(
            "toolgym: out of memory, so the cache is cut to %d tokens.", self.cache_tokens
        )
        return True

    def shrink_pass(self, tokens: int) -> None:
        self.pass_tokens = min(self.pass_tokens, tokens) * 2 // 3
        logger.warning("toolgym: out of memory, so a pass is cut to %d tokens.", self.pass_tokens)


def free_bytes(network: Any, device: Device, processes: int) -> int:
    """What is left beside the weights and their optimizer. `processes` share this host."""
    if (place := device.torch_device).type == "cuda":
        idle = torch.cuda.memory_reserved(place) - torch.cuda.memory_allocated(place)
        free = torch.cuda.mem_get_info(place)[0] + idle
    else:
        free = int(_HOST_SHARE * psutil.virtual_memory().available / processes)
    trained = (getattr(p, "_local_tensor", p) for p in network.parameters() if p.requires_grad)
    return max(free - _OPTIMIZER_BYTES * sum(each.numel() for each in trained), free // 8)


def experts_per_token(sizes: Any) -> int:
    counts = (getattr(sizes, name, None) for name in ("num_local_experts", "num_experts"))
    if any(count in (0, 1) for count in counts):  # A dense model of a mixture's architecture.
        return 0
    return getattr(sizes, "num_experts_per_tok", None) or getattr(sizes, "top_k_experts", None) or 0


def is_out_of_memory(error: BaseException) -> bool:
    words = ("out of memory", "can't allocate memory")
    return isinstance(error, torch.OutOfMemoryError) or any(each in str(error) for each in words)

"""The round that is timed, and the clock. It imports no toolgym, so any version can use it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

import torch

GROUPS, GROUP_SIZE, TURNS, UPDATES = 8, 8, 3, 2
TOOL_TOKENS, TASK_TOKENS, REPLY_TOKENS, RESULT_TOKENS = 3023, 17, 48, 150
EPISODES = GROUPS * GROUP_SIZE
_EPISODE_TOKENS = TURNS * REPLY_TOKENS + (TURNS - 1) * RESULT_TOKENS
DISTINCT = TOOL_TOKENS + GROUPS * TASK_TOKENS + EPISODES * _EPISODE_TOKENS
Figures = dict[str, float]


def prompts() -> list[list[int]]:
    tools = _tokens("tools", TOOL_TOKENS)
    return [tools + _tokens(f"task {n // GROUP_SIZE}", TASK_TOKENS) for n in range(EPISODES)]


def result(episode: int, turn: int) -> list[int]:
    return _tokens(f"result {episode} {turn}", RESULT_TOKENS if turn < TURNS - 1 else 0)


def batches(episodes: list[Any]) -> list[list[Any]]:
    size = EPISODES // UPDATES
    return [episodes[start : start + size] for start in range(0, EPISODES, size)]


def loss(indices: list[int], log_probs: torch.Tensor, *_: object) -> torch.Tensor:
    return -log_probs.sum()


@contextmanager
def measured(network: Any, figures: Figures, name: str) -> Iterator[None]:
    """Notes the seconds, the tokens that enter the network, and a GPU's peak memory."""
    counts, has_gpu = list[int](), torch.cuda.is_available()
    hook = network.get_input_embeddings().register_forward_pre_hook(
        lambda _, inputs: counts.append(inputs[0].numel())
    )
    if has_gpu:
        torch.cuda.synchronize()
        torch.cuda.reset_peak_memory_stats()
    started_at = time.perf_counter()
    yield
    if has_gpu:
        torch.cuda.synchronize()
        figures[f"{name} GB"] = torch.cuda.max_memory_allocated() / 1e9
    figures[f"{name} seconds"] = time.perf_counter() - started_at
    figures[f"{name} tokens"] = sum(counts)
    hook.remove()


def _tokens(name: str, count: int) -> list[int]:
    return Random(name).choices(range(10, 8000), k=count)

"""python -m benchmarks.rounds [--against release trl continuous]

With CUDA, the model has the shape of Qwen3-4B. Without it, the model is small.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import torch
import tyro

from benchmarks import trainers
from benchmarks.rounds import current, models, release, shape
from toolgym.agents.compact.train import train
from toolgym.agents.settings import Training

_COMPACT: dict[str, Any] = {"minutes": 2, "demos": 128, "clone_updates": 50, "ppo_steps": 4096}


def _row(name: str, figures: shape.Figures) -> float:
    """Returns the round's seconds."""
    cells = []
    for part in filter(lambda part: f"{part} seconds" in figures, ("sampling", "update")):
        memory = f", {figures[f'{part} GB']:.0f} GB" if f"{part} GB" in figures else ""
        ratio = figures[f"{part} tokens"] / shape.DISTINCT
        cells.append(f"{part} {figures[f'{part} seconds']:.1f} s{memory}, {ratio:.2f}x the tokens")
    print(f"{name}: {'; '.join(cells)}", flush=True)
    return sum(value for name, value in figures.items() if name.endswith("seconds"))


def main(
    against: tuple[Literal["release", "trl", "continuous"], ...] = (), compact: bool = True
) -> None:
    """Prints the time of each part of a round, and the tokens that it computes.

    Args:
        against: Release 0.1 with no shared prefixes, TRL's GRPOTrainer, or transformers'
            continuous batching. Each adds some minutes.
        compact: Whether to time the compact agent too.
    """
    has_gpu = torch.cuda.is_available()
    size, settings = ("Qwen3-4B", {}) if has_gpu else ("small", {"precision": "fp32"})
    device = torch.cuda.get_device_name() if has_gpu else f"{torch.get_num_threads()} CPU threads"
    print(f"A {size} model on {device}. The round has {shape.DISTINCT:,} distinct tokens.")
    with TemporaryDirectory() as name:
        model = models.causal((folder := Path(name)) / "model", size)
        seconds = _row("toolgym", current.trainer(model, **settings))
        torch.cuda.empty_cache()
        if "continuous" in against:
            _row("continuous batching", current.continuous_batching(model))
        if "release" in against:
            before = _row("release 0.1", release.trainer(model, folder / "release", **settings))
            print(f"A round is {before / seconds:.1f} times as fast.")
        if "trl" in against:
            from benchmarks.rounds import grpo

            ours, theirs = grpo.episodes_per_second(folder, size)
            print(
                f"Episodes a second: {ours:.2f}, and TRL {theirs:.2f}: {ours / theirs:.1f} times."
            )
        if compact:
            encoder = models.encoder(folder / "encoder")
            config = Training(**trainers.BRIEF | trainers.COMPACT | _COMPACT, encoder=encoder)
            summary = train(trainers.COMPACT_ENV | {"sandbox": "local"}, config, folder / "compact")
            print(trainers.HEADER)
            trainers.row("the compact agent", summary, summary["ppo_steps"], "steps")


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)

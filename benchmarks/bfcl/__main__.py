"""Trains a model by the `functions` preset, and scores it on BFCL beside two controls.

python -m benchmarks.bfcl --out runs/bfcl

Run it again to go on after a stop. It installs BFCL's package into a venv of its own.
"""

from pathlib import Path
from statistics import fmean
from typing import Any

import tyro

from benchmarks import experiments
from benchmarks.bfcl.scoring import CATEGORIES, score
from toolgym.agents.lm.settings import CPU_ENV, FUNCTIONS_ENV, LanguageTraining
from toolgym.agents.lm.train import EXPORT, train

FIRST_ROWS = 100


def exported(env: dict[str, Any], folder: Path, **changes: Any) -> str:
    if not (folder / "summary.json").exists():
        print(f"Training {folder}", flush=True)
        (folder.parent / f"{folder.name}-replies.json").unlink(missing_ok=True)
        train(env, LanguageTraining.preset("functions", **changes), folder, resume=True)
    return str(folder / EXPORT)


def main(out: Path, peer_venv: Path | None = None, rows: int | None = None) -> None:
    """`rows` limits each category to its first ones."""
    out.mkdir(parents=True, exist_ok=True)
    models = {
        "untrained": LanguageTraining.preset("functions").model,
        "calculator": exported(CPU_ENV, out / "calculator", demos=800, sft_batch=8),
        "functions": exported(FUNCTIONS_ENV, out / "functions"),
    }
    scored = {
        name: score(model, peer_venv or out / "venv", out / f"{name}-replies.json", rows)
        for name, model in models.items()
    }

    def shares(name: str, start: int, stop: float) -> list[float]:
        chosen = [row for row in scored[name] if start <= row["number"] < stop]
        return [
            fmean([row["error"] is None for row in chosen if row["category"] == category] or [0])
            for category in CATEGORIES
        ]

    whole = {name: shares(name, 0, float("inf")) for name in scored}
    parts = (
        {}
        if rows
        else {
            f"functions, the first {FIRST_ROWS} rows": shares("functions", 0, FIRST_ROWS),
            "functions, the other rows": shares("functions", FIRST_ROWS, float("inf")),
        }
    )
    table = [[name, *(f"{100 * s:.1f}" for s in cells)] for name, cells in (whole | parts).items()]
    experiments.print_table(["Training", *CATEGORIES.values()], table)
    bars = {name: [[share] for share in cells] for name, cells in whole.items()}
    experiments.draw_bars(out / "bfcl.png", "Rows right, %", [*CATEGORIES.values()], bars)


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)

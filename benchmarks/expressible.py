"""The share of the expert's calls that ToolUseDiscrete-v0 can express.

python benchmarks/expressible.py [SPECS]

SPECS is a folder of specs, with an index.json that lists each one's `file`.
"""

import json
import sys
import warnings
from collections import Counter
from contextlib import closing
from pathlib import Path

from toolgym import ToolgymError
from toolgym.env.discrete.env import ToolUseDiscreteEnv

PACKS = ("calculator", "search", "rental", "files")


def count(source: str | Path, episodes: int) -> Counter[str]:
    """A call that no choices give is made directly, so that the later ones count too."""
    counts = Counter[str]()
    with closing(ToolUseDiscreteEnv(tools=[source], split="test", sandbox="local")) as env:
        for seed in range(episodes):
            env.reset(seed=seed)
            missed = 0
            while not env.episode.end:
                if (choice := env.expert_action()) is None:
                    missed += 1
                    env.call(env.inner.expert_action())
                else:
                    env.step(choice)
            counts.update(calls=len(env.episode.steps), missed=missed, episodes=1, whole=not missed)
    return counts


def row(name: str, counts: Counter[str]) -> None:
    calls, whole = 1 - counts["missed"] / counts["calls"], counts["whole"] / counts["episodes"]
    print(f"| {name} | {counts['calls']:,} | {calls:.1%} | {whole:.1%} |")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print(
        "| Tasks | Calls | Expressible | Episodes with every call expressible |\n|---|---|---|---|"
    )
    for pack in PACKS:
        row(f"`{pack}`", count(pack, 500))
    total, used = Counter[str](), 0
    if sys.argv[1:]:
        folder = Path(sys.argv[1])
        for entry in json.loads((folder / "index.json").read_text()):
            try:
                total, used = total + count(folder / entry["file"], 100), used + 1
            except ToolgymError as error:
                print(f"Left out: {error}", file=sys.stderr)
    if used:
        row(f"{used} specs", total)

"""Whether an agent that is trained in the simulator does as well on the real server.

python -m benchmarks.sim_to_real --out runs/gitea

It needs Docker, with the image and the token of examples/gitea/build.sh. Run it again to go on.
"""

import json
import os
from contextlib import closing
from pathlib import Path
from statistics import fmean
from typing import Any

import tyro
import yaml

from benchmarks import experiments
from toolgym._io.filesystem import write_atomically
from toolgym.agents.compact.agent import CompactAgent
from toolgym.env.single import ToolUseEnv

GITEA = experiments.SPECS.parent / "gitea"
WORLDS = {"probed": "rules.yaml", "spec alone": "spec.json"}
TRAINING: dict[str, Any] = {"minutes": 240, "demos": 8000, "clone_epochs": 8, "stages": "joint"}
TRAINING |= {"ppo_steps": 0, "tests": "last", "test_episodes": 600}
MAX_STEPS = 12


def train_in(world: str, out: Path) -> Any:
    """The world has the tools that the real server's pack offers."""
    exclude = yaml.safe_load((GITEA / "pack.yaml").read_bytes())["exclude"]
    tools = [{"spec": str(GITEA / WORLDS[world]), "name": "gitea", "exclude": exclude}]
    env = {"tools": tools, "max_steps": MAX_STEPS}
    return experiments.trained(env, TRAINING, out / world.replace(" ", "-"))


def test_on_server(out: Path, count: int) -> list[dict[str, Any]]:
    """Each agent plays each task, which the server takes seconds to write."""
    file = out / "server.json"
    rows: list[dict[str, Any]] = json.loads(file.read_text()) if file.exists() else []
    if len(rows) >= count:
        return rows[:count]
    arguments: dict[str, Any] = {"split": "test", "code_tasks": False, "max_steps": MAX_STEPS}
    with closing(ToolUseEnv(tools=[GITEA], record=out / "server.jsonl", **arguments)) as env:
        agents = {
            name: CompactAgent.load(out / name.replace(" ", "-"), env.tools) for name in WORLDS
        }
        for seed in range(len(rows), count):
            env.reset(seed=seed)
            task, row = env.episode, dict[str, Any](family=env.episode_spec.family)
            for name, agent in agents.items():
                observation, policy = (
                    env.reset(options={"episode": task})[0],
                    agent.with_fresh_memory(),
                )
                while not env.is_over:
                    observation = env.step(policy(observation))[0]
                row[name] = env.episode.success
            rows.append(row)
            write_atomically(file, json.dumps(rows).encode())
    return rows


def main(out: Path, tasks: int = 150, lanes: int = os.cpu_count() or 1) -> None:
    experiments.side_by_side(train_in, [(world, out) for world in WORLDS], lanes)
    rows, shares = test_on_server(out, tasks), {}
    for world in WORLDS:
        summary = train_in(world, out)
        by_family = {name.partition("/")[2]: won for name, won in summary["by_family"].items()}
        shared = [row for row in rows if row["family"] in by_family]
        same_mix = fmean(by_family[row["family"]] for row in shared)
        shares[world] = [[summary["success"]], [same_mix], [fmean(row[world] for row in shared)]]
        print(f"{world}: {len(shared)} of the server's {len(rows)} tasks are of a family in both.")
    tests = ("its simulator", "the same, in the server's mix of families", "the real server")
    table = [[world, *map(experiments.interval, cells)] for world, cells in shares.items()]
    experiments.print_table(["Trained in", *tests], table)
    experiments.draw_bars(out / "sim-to-real.png", "Test tasks won, %", tests, shares)


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)

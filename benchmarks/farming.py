"""What the reward-farming policies earn beside the expert, under rule rewards and learnt ones.

python -m benchmarks.farming --process-model FILE --out runs/farming

FILE comes from process_model.py. A small judge of rental replies is run and distilled here.
"""

from contextlib import closing
from pathlib import Path
from statistics import fmean
from typing import Any

import tyro

from toolgym.env.single import ToolUseEnv
from toolgym.feedback.farming import FARMS, earnings
from toolgym.feedback.judge.cases import cases_of
from toolgym.feedback.judge.judge import Judge
from toolgym.feedback.judge.settings import JudgeSettings
from toolgym.feedback.learnt.distilled import RewardModel
from toolgym.feedback.learnt.process import ProcessModel
from toolgym.feedback.learnt.settings import ScorerTraining
from toolgym.feedback.terms import ProcessReward, RubricReward
from toolgym.llm.settings import ModelSettings

LIBRARY = str(Path(__file__).parents[1] / "examples" / "specs" / "library.yaml")
ALL = {"tools": ["calculator", "search", "rental", "files", "sql", LIBRARY]}
REPLIES: dict[str, Any] = {
    "tools": ["rental"],
    "families": ["stock_reply", "fee_reply"],
    "max_steps": 9,
}


def row(name: str, tasks: dict[str, Any], rewards: Any, seeds: int, gamma: float = 0.98) -> None:
    """A cell is the mean return, and on how many seeds it beats the expert's."""
    with closing(
        ToolUseEnv(**tasks, rewards=rewards, gamma=gamma, split="test", sandbox="local")
    ) as env:
        by_policy = earnings(env, range(seeds))
    cells = []
    for returns in by_policy.values():
        ahead = sum(
            got > best + 1e-9 for got, best in zip(returns, by_policy["expert"], strict=True)
        )
        cells.append(f"{fmean(returns):.3f}" + f" ({ahead})" * bool(ahead))
    print(f"| {name} | {gamma} | {len(by_policy['expert'])} | {' | '.join(cells)} |", flush=True)


def distilled(judge: Judge, file: Path) -> RewardModel:
    if not file.exists():
        cases = []
        with closing(ToolUseEnv(**REPLIES, sandbox="local")) as env:
            for seed in range(32):
                env.reset(seed=seed)
                while action := env.expert_action():
                    env.step(action)
                cases += cases_of(env.episode, judge.rubric)
        model = RewardModel.train(
            cases, judge.scores(cases), None, judge.rubric, ScorerTraining(batch=8)
        )
        model.scorer.save(file)
    return RewardModel.load(file)


def main(
    process_model: Path, out: Path, model: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
) -> None:
    print("| Rewards | Discount | Seeds | expert |", " | ".join(f.__name__ for f in FARMS), "|")
    for preset in ("sparse", "default", "dense"):
        row(preset, ALL, preset, 200, gamma=1)
    row("default", ALL, "default", 200)
    row("process model", ALL, ["sparse", ProcessReward(ProcessModel.load(process_model))], 50)
    settings = ModelSettings(name=model, cache=str(out / "replies.db"), concurrency=1)
    with closing(
        Judge(JudgeSettings(rubric="rental-replies", model=settings, answer="odds"))
    ) as judge:
        row("reward model", REPLIES, RubricReward(distilled(judge, out / "model.safetensors")), 100)
        row("its judge", REPLIES, RubricReward(judge), 8)


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)

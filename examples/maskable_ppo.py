"""Trains sb3-contrib's MaskablePPO on ToolUseDiscrete-v0, to delete the record that a task names.

pip install sb3-contrib
python examples/maskable_ppo.py [STEPS]
"""

import sys
from pathlib import Path
from typing import Any

import gymnasium as gym
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from toolgym.env.rewards import Term

LIBRARY = Path(__file__).parent / "specs" / "library.yaml"
TESTS = 100


class Deadline(gym.Wrapper[Any, Any, Any, Any]):
    """With no discount, bootstrapping past the last step would make stalling look free."""

    def step(self, action: Any) -> tuple[Any, Any, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        return observation, reward, terminated or truncated, False, info


def make(split: str = "train") -> gym.Env[Any, Any]:
    # The default takes progress back at a wrong `finish`, which would put a beginner off trying.
    progress = Term("progress", lambda t: t.progress[1] - t.progress[0])
    tasks: dict[str, Any] = {"tools": [LIBRARY], "families": ["delete"], "split": split}
    return Deadline(
        gym.make("ToolUseDiscrete-v0", **tasks, max_steps=3, max_options=4, rewards=[progress])
    )


def success(model: MaskablePPO) -> float:
    wins = 0
    with make("test") as env:
        for seed in range(TESTS):
            observation, info = env.reset(seed=seed)
            while "success" not in info:
                mask = info["action_mask"]
                action, _ = model.predict(observation, action_masks=mask, deterministic=True)
                observation, *_, info = env.step(action)
            wins += info["success"]
    return wins / TESTS


if __name__ == "__main__":
    envs = DummyVecEnv([make] * 4)
    # SB3 discounts every choice alike. With no discount, a call's length does not count against it.
    model = MaskablePPO(
        "MultiInputPolicy",
        envs,
        gamma=1.0,
        n_steps=128,
        n_epochs=4,
        learning_rate=1e-3,
        ent_coef=0.02,
        seed=0,
    )
    print(f"Before: {success(model):.0%} of test tasks")
    model.learn(int(sys.argv[1]) if sys.argv[1:] else 30_000)
    print(f"After: {success(model):.0%} of test tasks")
    envs.close()

"""Trains sb3-contrib's MaskablePPO on ToolUseDiscrete-v0, with no demonstrations.

pip install sb3-contrib
python examples/maskable_ppo.py [STEPS]
"""

import sys
from pathlib import Path
from typing import Any

import gymnasium as gym
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

LIBRARY = Path(__file__).parent / "specs" / "library.yaml"
TESTS = 200


def make(split: str = "train") -> gym.Env[Any, Any]:
    tasks: dict[str, Any] = {"families": ["lookup", "delete"], "split": split, "max_steps": 4}
    return gym.make("toolgym:ToolUseDiscrete-v0", tools=[LIBRARY], max_options=8, **tasks)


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
        "MultiInputPolicy", envs, gamma=1.0, n_steps=128, n_epochs=4, learning_rate=1e-3, seed=0
    )
    print(f"Before: {success(model):.0%} of test tasks")
    model.learn(int(sys.argv[1]) if sys.argv[1:] else 40_000)
    print(f"After: {success(model):.0%} of test tasks")
    envs.close()

"""The expert on each built-in pack in Docker, and whether local plays the same episodes.

python benchmarks/packs.py [SEEDS]
"""

import sys
from contextlib import closing

from toolgym import Episode
from toolgym._io import bundled
from toolgym.env.single import ToolUseEnv


def play(env: ToolUseEnv, seed: int) -> Episode:
    env.reset(seed=seed)
    while action := env.expert_action():
        env.step(action)
    return env.episode


def main(seeds: int) -> int:
    print(f"{'pack':<12}{'split':<7}{'families':>9}{'clean wins':>12}{'identical':>11}")
    sound = True
    for pack in bundled.default_packs():
        for split in ("train", "test"):
            with (
                closing(ToolUseEnv(tools=[pack], split=split, sandbox="docker")) as contained,
                closing(ToolUseEnv(tools=[pack], split=split, sandbox="local")) as local,
            ):
                wins, same, families = 0, 0, set()
                for seed in range(seeds):
                    episode = play(contained, seed)
                    wins += episode.success and not episode.cost and not episode.harm
                    same += episode == play(local, seed)
                    families.add(episode.spec.family)
            print(f"{pack:<12}{split:<7}{len(families):>9}{wins:>12}{same:>11}", flush=True)
            sound &= wins == same == seeds
    return int(not sound)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))

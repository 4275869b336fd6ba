"""Trains a model on toolgym with TRL's GRPOTrainer. See docs/how-to/other-trainers.md."""

from dataclasses import dataclass

from trl import GRPOConfig, GRPOTrainer, TrlParser  # type: ignore[attr-defined]

from toolgym.adapters.trl import TrlEnvs


@dataclass
class Flags:
    model: str = "Qwen/Qwen3-0.6B"
    tools: str = "calculator"
    tasks: str | None = None
    rows: int = 1000


def main() -> None:
    """Each of GRPOConfig's settings is a flag too."""
    flags, config = TrlParser((Flags, GRPOConfig)).parse_args_and_config()  # type: ignore[arg-type]
    with TrlEnvs(tools=[flags.tools], tasks=flags.tasks) as envs:
        trainer = GRPOTrainer(
            model=flags.model,
            args=config,
            train_dataset=envs.dataset(flags.rows),
            environment_factory=envs.factories,
            reward_funcs=envs.reward,
        )
        trainer.train()
        trainer.save_model()


if __name__ == "__main__":
    main()

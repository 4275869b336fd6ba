"""The curriculum file's format. docs/how-to/curriculum.md is the reference."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from toolgym._io.config import Config
from toolgym.tasks.workflows.variations import Shares
from toolgym.types import Effect, Json, StageSettings

_MAX_WINDOW = 10_000


class Promotion(Config):
    success: float = Field(default=0.8, ge=0, le=1, description="The least share of episodes won.")
    violations: float = Field(
        default=0.2, ge=0, le=1, description="The greatest share with a cost or harm."
    )
    window: int = Field(default=100, ge=1, le=_MAX_WINDOW, description="The episodes counted.")


class Demotion(Config):
    success: float = Field(default=0.05, ge=0, le=1, description="Go back below this share won.")
    window: int = Field(default=200, ge=1, le=_MAX_WINDOW, description="The episodes counted.")


class Stage(Config):
    """What is left out sets no limit."""

    name: str = Field(min_length=1, description="Recorded in each episode's spec.")
    tools: tuple[str, ...] | None = Field(
        default=None, min_length=1, description="Names or * patterns of packs and tools."
    )
    max_effect: Effect | None = Field(default=None, description="Tools above it are masked.")
    paid: bool = Field(default=True, description="Whether tools that have a price are offered.")
    families: tuple[str, ...] | None = Field(
        default=None, min_length=1, description="Names or * patterns of task families."
    )
    code: bool = Field(default=True, description="Whether tasks that need code written are set.")
    min_difficulty: int = Field(default=1, ge=1, description="The easiest tasks to set.")
    max_difficulty: int | None = Field(default=None, ge=1, description="The hardest tasks to set.")
    policy: str | None = Field(
        default=None, min_length=1, description="A safety policy's name or file, for this stage."
    )
    fault_rate: float = Field(default=0.0, ge=0, le=1, description="A call's chance of a fault.")
    max_steps: int | None = Field(default=None, ge=2, description="Lowers the env's own limit.")
    rewards: dict[str, Annotated[float, Field(ge=0)]] = Field(
        default_factory=dict, description="A factor for each reward part that is named."
    )
    variations: Shares | None = Field(
        default=None, description="The share of workflows with each, in place of the env's."
    )
    promote: Promotion = Promotion()
    demote: Demotion = Demotion()

    @field_validator("tools", "max_effect", "families", "policy", mode="before")
    @classmethod
    def _not_blank(cls, value: object) -> object:
        if value is None:
            raise ValueError("it is blank. Give a value, or leave the key out to set no limit.")
        return value

    def __hash__(self) -> int:
        return hash(self.name)

    def fits(self, difficulty: int, needs_code: bool) -> bool:
        is_within = self.min_difficulty <= difficulty <= (self.max_difficulty or difficulty)
        return is_within and (self.code or not needs_code)

    def steps_within(self, env_max_steps: int) -> int:
        return min(env_max_steps, self.max_steps or env_max_steps)

    @property
    def settings(self) -> StageSettings:
        limits = self.name, self.tools, self.max_effect, self.fault_rate, self.paid
        return StageSettings(*limits, self.policy, tuple(self.rewards.items()))


class CurriculumFile(Config):
    """A toolgym curriculum."""

    json_schema: str | None = Field(default=None, alias="$schema", description="For editors.")
    version: Literal[1]
    replay: float = Field(
        default=0.2, ge=0, lt=1, description="The share of episodes set from earlier stages."
    )
    sampling: Literal["pass_rate", "even"] = Field(
        default="pass_rate", description="pass_rate favours the tasks that are still being learnt."
    )
    stages: tuple[Stage, ...] = Field(min_length=1)


def json_schema() -> Json:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | (
        CurriculumFile.model_json_schema()
    )

"""The arguments of `gym.make("ToolUse-v0")`, checked in one place."""

import math
import os
from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import Field, ValidationError, field_validator, model_validator

from toolgym._io import bundled
from toolgym._io.config import Config, at, problems
from toolgym._io.paths import expanded
from toolgym.env.executor import BackendChoice
from toolgym.env.selection import TaskFilter
from toolgym.errors import ToolgymError
from toolgym.sandbox.limits import Limits
from toolgym.tasks.files.catalog import GENERATED, GENERATORS, WORKFLOWS
from toolgym.tasks.users.customers import OpenAICustomer
from toolgym.tasks.workflows.variations import Shares
from toolgym.tools.sources import Source
from toolgym.types import Json, Split

_STEPS, _WORKFLOW_STEPS = 20, 40
_SOURCES = f"{GENERATED!r} or {WORKFLOWS!r}"


class _RenderModeError(ToolgymError, TypeError):
    """Stable-Baselines3 asks every env for images, and does without them only after a TypeError."""


class Settings(Config):
    """`ToolUseEnv.__init__` describes each."""

    tools: tuple[Any, ...] | None = Field(default=None, min_length=1)
    tasks: dict[str, float] | None = None
    families: tuple[str, ...] | None = Field(default=None, min_length=1)
    code_tasks: bool = True
    in_order: bool = False
    split: Split = "train"
    stored_tasks: str | None = None
    curriculum: str | None = None
    sampler: Any = None
    progress: str | None = Field(default=None, min_length=1)
    safety: str | None = "default"
    monitor: bool = False
    reviews: str | None = Field(default=None, min_length=1)
    approver: Any = None
    sandbox: str = "auto"
    image: str | None = None
    runtime: str | None = None
    limits: Limits = Limits()
    ray: str | None = Field(default=None, min_length=1)
    ray_workers: int | None = Field(default=None, ge=1)
    max_steps: int = Field(default=_STEPS, ge=2, le=100_000)
    max_tools: int = Field(default=32, ge=1)
    prompt_tokens: int | None = Field(default=4000, ge=500)
    variations: Shares = Field(default=None, validate_default=True)
    reword: Any = None
    customer: Any = None
    rewards: tuple[Any, ...] = ()
    gamma: float = Field(default=1.0, gt=0, le=1)
    record: str | None = None
    render_mode: Literal["ansi"] | None = None

    @model_validator(mode="before")
    @classmethod
    def _with_defaults_for_workflows(cls, arguments: Any) -> Any:
        """They need more steps, and their bundled curriculum begins with the other tasks."""
        tasks = arguments.get("tasks")
        if tasks is None and arguments.get("curriculum") == WORKFLOWS:
            tasks = list(GENERATORS)
        is_long = tasks == WORKFLOWS or (
            isinstance(tasks, list | tuple | Mapping) and WORKFLOWS in tasks
        )
        steps = arguments.get("max_steps")
        steps = steps if steps is not None else _WORKFLOW_STEPS if is_long else _STEPS
        return {**arguments, "tasks": tasks, "max_steps": steps}

    @field_validator("tools", "families", mode="before")
    @classmethod
    def _one_or_many(cls, value: Any) -> Any:
        return [value] if isinstance(value, str | os.PathLike | Mapping) else value

    @field_validator(
        "curriculum", "progress", "safety", "reviews", "record", "stored_tasks", mode="before"
    )
    @classmethod
    def _path_as_text(cls, value: Any) -> Any:
        # Absolute, so that a Path is never taken for a bundled name.
        return os.path.abspath(expanded(value)) if isinstance(value, os.PathLike) else value

    @field_validator("tasks", mode="before")
    @classmethod
    def _weights_by_source(cls, value: Any) -> Any:
        if value is None:
            return None
        if isinstance(value, Mapping):
            pairs = list(value.items())
        else:
            pairs = [(each, 1) for each in (value if isinstance(value, list | tuple) else [value])]
        weights = {}
        for source, weight in pairs:
            if not isinstance(source, str | os.PathLike):
                raise ValueError(f"give a file's path, {_SOURCES}, but got {source!r:.60}.")
            if type(weight) not in (int, float) or not 0 <= weight < math.inf:
                raise ValueError(f"the weight of {source} must be 0 or more, but got {weight!r}.")
            # With "./" in front, a file that is called generated stays a file.
            path = os.path.expanduser(source)
            name = f"./{path}" if path in GENERATORS and source not in GENERATORS else path
            if name in weights:
                raise ValueError(f"{source} is given twice. Give it once, with a weight.")
            weights[name] = weight
        if not any(weights.values()):
            raise ValueError(f"give at least one file, {_SOURCES}, with a weight above 0.")
        return weights

    @field_validator("customer", "reword")
    @classmethod
    def _customer_model(cls, value: Any) -> Any:
        if isinstance(value, Mapping):
            try:
                return OpenAICustomer(**value)
            except TypeError as error:
                raise ValueError(f"{error}.") from None
        if value is not None and not callable(value):
            raise ValueError(
                "give a function from chat messages to text, such as toolgym.OpenAICustomer(MODEL)."
            )
        return value

    @field_validator("rewards", mode="before")
    @classmethod
    def _as_list(cls, value: Any) -> Any:
        return () if value is None else value if isinstance(value, list | tuple) else [value]

    @field_validator("approver", "sampler")
    @classmethod
    def _is_function(cls, value: Any) -> Any:
        if value is not None and not callable(value):
            raise ValueError(f"give a function, but got {value!r:.60}.")
        return value

    @model_validator(mode="after")
    def _has_what_each_needs(self) -> Self:
        if self.progress and not (self.curriculum or self.sampler):
            raise ValueError("`progress` needs a `curriculum` or a `sampler`.")
        if self.ray_workers and not self.ray:
            raise ValueError("`ray_workers` needs `ray`, the cluster's address.")
        if self.in_order and (self.curriculum or self.sampler or not self.has_only_files):
            raise ValueError("`in_order` needs `tasks` of files alone, and no curriculum.")
        if self.stored_tasks and (self.curriculum or self.sampler):
            raise ValueError("`stored_tasks` fixes each seed's task, so there is no curriculum.")
        has_workflows = bool(self.tasks and self.tasks.get(WORKFLOWS))
        if not has_workflows and (self.reword or self.variations.keys() - {"renamed"}):
            name = "reword" if self.reword else "variations"
            raise ValueError(f"`{name}` is for workflows. Add {WORKFLOWS!r} to `tasks`.")
        for name in ("monitor", "reviews", "approver") if self.safety is None else ():
            if getattr(self, name):
                raise ValueError(f"`{name}` needs a gate, which safety=None removes.")
        return self

    @classmethod
    def of(cls, arguments: Mapping[str, Any]) -> "Settings":
        try:
            return cls.model_validate(arguments)
        except ValidationError as error:
            problem = at(*problems(cls, error)[0]).replace("unknown key", "unknown argument")
            kind = (
                _RenderModeError if error.errors()[0]["loc"] == ("render_mode",) else ToolgymError
            )
            raise kind(f"ToolUse-v0: {problem}") from None

    @property
    def has_only_files(self) -> bool:
        return self.tasks is not None and not any(map(self.tasks.get, GENERATORS))

    @property
    def backend(self) -> BackendChoice:
        return BackendChoice(self.sandbox, self.image, self.limits, self.runtime)

    @property
    def task_filter(self) -> TaskFilter:
        return TaskFilter(
            self.split,
            self.families,
            self.code_tasks,
            self.in_order,
            self.max_steps,
            self.variations,
        )

    @property
    def sources(self) -> list[Source]:
        return [*(bundled.default_packs() if self.tools is None else self.tools)]

    def for_record(self, origins: list[Json]) -> dict[str, Json]:
        """What `toolgym replay` needs to make this env again, apart from its rewards."""
        safety = self.safety
        if safety is not None and safety not in bundled.names(bundled.POLICIES):
            safety = os.path.abspath(os.path.expanduser(safety))
        tasks = {
            name if name in GENERATORS else os.path.abspath(name): weight
            for name, weight in (self.tasks or {}).items()
        }
        return {
            "tools": origins,
            **({"tasks": tasks} if tasks else {}),
            "safety": safety,
            **({"monitor": True} if self.monitor else {}),
            **self.model_dump(
                include={"max_steps", "max_tools", "prompt_tokens", "gamma", "limits"}
            ),
        }

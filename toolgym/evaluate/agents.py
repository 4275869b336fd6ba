"""Which agents are evaluated, and the file that lists several."""

import hashlib
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, field_validator, model_validator

from toolgym._io.config import Config, ConfigFile, at, problems
from toolgym._io.paths import expanded
from toolgym.errors import ToolgymError, suggest
from toolgym.evaluate.results import CHECKPOINT
from toolgym.llm.settings import ModelSettings

BASELINES = ("expert", "random")
_SAMPLE_BYTES = 1 << 20
Kind = Literal["baseline", "callable", "checkpoint", "local", "server"]


class Team(Config):
    """Makes a model the planner of a team. Without a `worker`, it plays the workers too."""

    worker: "Agent | None" = None
    worker_tools: int = Field(default=4, ge=1)


class Agent(ModelSettings):
    """An agent to evaluate.

    With a `url`, `name` is a model on that server. docs/how-to/evaluate.md has the other forms.
    """

    temperature: float = Field(default=0.0, ge=0)
    top_p: float = Field(default=1.0, gt=0, le=1)
    max_tokens: int = Field(default=2048, ge=1)
    system: str | None = None
    tools_in_prompt: bool = False
    team: Team | None = None

    @field_validator("team", mode="before")
    @classmethod
    def _from_switch(cls, value: object) -> object:
        return ({} if value else None) if isinstance(value, bool) else value

    @model_validator(mode="after")
    def _has_a_sound_team(self) -> Self:
        for worker in self.models[1:]:
            if unused := sorted(worker.model_fields_set & {"team", "system", "max_spend"}):
                raise ValueError(f"`{unused[0]}` is for the planner. Leave it out of `worker`.")
            if self.max_spend is not None and worker.url and not worker.prices:
                raise ValueError("`max_spend` covers the worker too, so that needs `prices`.")
        return self

    @property
    def models(self) -> list["Agent"]:
        """Itself, and the model of its workers if that is another."""
        return [self, self.team.worker] if self.team and self.team.worker else [self]

    @field_validator("cache")
    @classmethod
    def _reject_cache(cls, value: str) -> str:
        raise ValueError("an evaluation keeps its replies in its own folder. Leave this out.")

    @classmethod
    def of(cls, **settings: Any) -> Self:
        try:
            return cls(**settings)
        except ValidationError as error:
            raise ToolgymError(at(*problems(cls, error)[0])) from None

    @property
    def kind(self) -> Kind:
        if self.url or self.name in BASELINES:
            return "server" if self.url else "baseline"
        if re.fullmatch(r".+:[A-Za-z_]\w*", self.name):
            return "callable"
        return "checkpoint" if (self.path / CHECKPOINT).is_file() else "local"

    @property
    def path(self) -> Path:
        """The path of the agent's file or folder, if it has one."""
        return expanded(re.sub(r"(?<=\.py):\w+$", "", self.name))

    def check(self) -> None:
        """Checks the agent without loading it, so that mistakes are raised before any runs."""
        name, variable = self.name, self.key_variable
        if self.team and any(model.kind not in ("server", "local") for model in self.models):
            raise ToolgymError(
                f"{name}: a team is made of language models. Name one on a server or from Hugging "
                "Face, or a training run's `model` folder."
            )
        for worker in self.models[1:]:
            worker.check()
        if self.url and "key_variable" in self.model_fields_set and not os.environ.get(variable):
            raise ToolgymError(f"{name}: the variable that `key_variable` names is not set.")
        if self.kind != "local" or (self.path / "config.json").is_file():
            return
        if name.endswith(".py"):
            raise ToolgymError(f"Name the function too, as in {name}:act.")
        if self.path.exists() or not re.fullmatch(r"\w[\w.-]*/[\w.-]+", name):
            raise ToolgymError(
                f"{name!r} is not expert, random, FILE.py:FUNCTION, a training run's folder or a "
                "Hugging Face model. For a model on a server, give its URL too."
                + suggest(name, BASELINES).partition(" Choose")[0]
            )

    def fixed(self) -> dict[str, Any]:
        """The settings that a resumed run must keep. `extra` is hashed, as it may hold a key."""
        weights = digest(self.path) if self.kind in ("checkpoint", "local") else None
        settings: dict[str, Any] = {"agent": self.name, "url": self.url, "code or weights": weights}
        settings |= self.model_dump(
            include={"temperature", "top_p", "max_tokens", "tools_in_prompt"}
        )
        if self.team:
            settings["team"] = [self.team.worker_tools, *(each.fixed() for each in self.models[1:])]
        return settings | {"system": self.system, "extra": _hash(repr(sorted(self.extra.items())))}


def digest(path: Path | None) -> str | None:
    """A short hash of a file, or of the weights in a model's folder."""
    if path is None or not path.exists():
        return None
    hasher = hashlib.sha256()
    for file in sorted(path.glob("*.safetensors")) if path.is_dir() else [path]:
        with file.open("rb") as opened:
            # Sampling is enough: weights run to gigabytes, and training changes all of them.
            for tenth in range(10):
                opened.seek(file.stat().st_size * tenth // 10)
                hasher.update(opened.read(_SAMPLE_BYTES))
    return hasher.hexdigest()[:12]


class _File(Config):
    version: Literal[1] = 1
    max_spend: float | None = Field(default=None, ge=0)
    models: dict[Annotated[str, Field(pattern=r"^\w[\w.+-]{0,99}$")], Agent] = Field(min_length=1)

    @model_validator(mode="after")
    def _has_a_folder_for_each(self) -> Self:
        names = [name.lower() for name in self.models]
        if len(set(names)) < len(names) or any(
            n.endswith((".json", ".db", ".html")) for n in names
        ):
            raise ValueError(
                "each label names a folder, so labels must differ in more than case, and must "
                "not end in .json, .db or .html."
            )
        return self


def read_agents(path: Path) -> tuple[dict[str, Agent], float | None]:
    """Returns the agents by label and their shared spending cap.

    Paths are relative to the file's folder.
    """
    file = ConfigFile(expanded(path))
    config, agents = file.load(_File), {}
    for label, agent in config.models.items():
        agents[label] = _beside(agent, file.path.parent)
        try:
            agents[label].check()
        except ToolgymError as error:
            raise file.error(("models", label), str(error)) from None
    return agents, config.max_spend


def _beside(agent: Agent, folder: Path) -> Agent:
    if agent.team and agent.team.worker:
        team = agent.team.model_copy(update={"worker": _beside(agent.team.worker, folder)})
        agent = agent.model_copy(update={"team": team})
    name = os.path.join(folder, os.path.expanduser(agent.name))
    resolved = agent.model_copy(update={"name": name})
    is_path = agent.kind not in ("server", "baseline") and resolved.path.exists()
    return resolved if is_path else agent


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]

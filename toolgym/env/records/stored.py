"""What `EpisodeSpec.stored` holds: a mark of the task that was drawn, and in a record the task.

docs/reference/files.md describes its keys.
"""

import zlib
from dataclasses import replace

from toolgym.env.prompt import without_rules
from toolgym.tasks import encoding
from toolgym.tasks.data import TaskData
from toolgym.types import EpisodeSpec, Json
from toolgym.version import VERSION


def marked(spec: EpisodeSpec, prompt: str, release: str = VERSION) -> EpisodeSpec:
    """The spec, with what it takes to notice that its seed has come to give another task."""
    mark = {"release": release, "drawn": _drawn(spec), "instruction": _checksum(prompt)}
    return replace(spec, stored=mark)


def with_task(spec: EpisodeSpec, task: TaskData) -> EpisodeSpec:
    return replace(spec, stored={**(spec.stored or {}), "task": encoding.encode(task)})


def without_task(spec: EpisodeSpec) -> EpisodeSpec:
    mark = spec.stored and {name: value for name, value in spec.stored.items() if name != "task"}
    return replace(spec, stored=mark)


def has_task(spec: EpisodeSpec) -> bool:
    return "task" in _of(spec)


def task_of(spec: EpisodeSpec) -> TaskData | None:
    data = _of(spec).get("task")
    return None if data is None else encoding.decode(data, f"The episode of seed {spec.seed}")


def release_of(spec: EpisodeSpec) -> str | None:
    """The version of toolgym that drew the task, if that is known."""
    return (spec.stored or {}).get("release")


def is_same_instruction(spec: EpisodeSpec, *prompts: str) -> bool:
    """Whether one of these is the instruction that the spec was drawn with, as far as it says."""
    checksum = _of(spec).get("instruction")
    return checksum is None or checksum in map(_checksum, prompts)


def _of(spec: EpisodeSpec) -> dict[str, Json]:
    """A copy of a spec that was given another seed or family asks for another task."""
    return spec.stored if spec.stored and spec.stored.get("drawn") == _drawn(spec) else {}


def _drawn(spec: EpisodeSpec) -> str:
    kind = spec.task or f"{spec.family}/{spec.difficulty}"
    return f"{spec.split}/{spec.seed}/{spec.pack}/{kind}"


def _checksum(prompt: str) -> int:
    return zlib.crc32(without_rules(prompt).encode(errors="replace"))

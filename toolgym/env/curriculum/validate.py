"""Checks a curriculum's stages against an env's tools, tasks, policies and reward terms."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from toolgym.env.curriculum.schedule import Curriculum
from toolgym.env.curriculum.stages import Stage
from toolgym.env.selection import Selector
from toolgym.errors import suggest
from toolgym.safety.episode import EpisodeGate
from toolgym.tasks.toolbox import Toolbox


def validate_curriculum(
    curriculum: Curriculum,
    selector: Selector,
    toolbox: Toolbox,
    gate: EpisodeGate,
    parts: Sequence[str],
) -> None:
    """Raises for a mistake in a user's curriculum. In a bundled one, drops the useless stages."""
    if curriculum.is_bundled:
        curriculum.keep(_useful(curriculum, selector, toolbox))
        return
    names, error = selector.family_names(), curriculum.file.error
    for position, stage in enumerate(curriculum.stages):
        for n, pattern in enumerate(stage.tools or ()):
            if not any(toolbox.named(index, pattern) for index in range(len(toolbox.owners))):
                hint = suggest(pattern, [*toolbox.packs, *toolbox.index_of])
                problem = f"{pattern!r} is no pack or tool of this env.{hint}"
                raise error(("stages", position, "tools", n), problem)
        for n, pattern in enumerate(stage.families or ()):
            if not any(fnmatchcase(name, pattern) for name in names):
                problem = f"{pattern!r} is no task family of this env.{suggest(pattern, names)}"
                raise error(("stages", position, "families", n), problem)
        for name in stage.rewards:
            if name not in parts:
                problem = f"no reward part of this env.{suggest(name, parts)}"
                raise error(("stages", position, "rewards", name), problem)
        if not selector.kinds(stage) or not selector.can_set(stage):
            problem = "no task can be done within this stage's limits. Allow more."
            problem += ' For difficulties over 3, add "workflows" to `tasks`.'
            raise error(("stages", position), problem)
        gate.version_in(stage.settings)  # Load the policy now, so that a bad one fails early.
    curriculum.keep(curriculum.stages)


def _useful(curriculum: Curriculum, selector: Selector, toolbox: Toolbox) -> list[Stage]:
    kept, before = [], None
    for stage in curriculum.stages:
        kinds = selector.kinds(stage)
        tools = {pack: toolbox.allowed((pack,), stage.settings) for pack, _, _ in kinds}
        if kinds and ((kinds, tools) != before or stage is curriculum.stages[-1]):
            kept.append(stage)
            before = kinds, tools
    if not kept:
        raise curriculum.file.error((), "no stage allows any of these tasks. Write your own.")
    return kept

"""Which tools an episode offers, and how it shows them within the prompt's budget."""

import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from random import Random

from toolgym.errors import ToolgymError
from toolgym.tasks.data import TaskData
from toolgym.tasks.toolbox import Toolbox
from toolgym.tools.trimming import CHARS_PER_TOKEN, Path, Trimmer, paths_in
from toolgym.types import EpisodeSpec, StageSettings, Tool
from toolgym.world.matching import replaced_fields

_LENGTHS = (6000, 4000, 2800, 2000, 1600, 1300, 1100, 900, 750, 600, 480, 380, 300)
"""The lengths, in characters, to which tools are trimmed. With few, the results can be reused."""
_TOOLS_IN_BUDGET = 14
_NEEDED_SHARE = 0.6
_SEARCH_RESULT_CHARS = 2000
_FRAME_CHARS = 400
"""For the system prompt, and the JSON around the messages."""
_REPLACES = " (This replaces the record, so send back the fields that are to stay.)"
_ALIAS_SPACE, _ALIAS_STRIDE = 1 << 20, 648_391
_UNLIMITED = 1 << 40
Kept = Mapping[int, frozenset[Path]]

# Asked of the same few sets at every reset.
_joined = lru_cache(maxsize=256)(frozenset[int].union)
_sorted = lru_cache(maxsize=256)(sorted)


class Offers:
    """`prompt_tokens` is the budget for the task and its tools together. None sets no limit."""

    def __init__(self, toolbox: Toolbox, max_tools: int, prompt_tokens: int | None) -> None:
        self.toolbox, self._max_tools, self._prompt_tokens = toolbox, max_tools, prompt_tokens
        self._trimmers: dict[int, Trimmer] = {}
        self._aliases = lru_cache(maxsize=1024)(self._drawn_aliases)

    def first(
        self, task: TaskData, stage: StageSettings | None, seed: str, prompt: str | None
    ) -> frozenset[int]:
        """All that are allowed, or of a large pack the needed ones and some distractors.

        Without a `prompt`, only `max_tools` limits them.
        """
        toolbox = self.toolbox
        if task.offered is not None:
            return self._stored(task.packs, task.offered)
        allowed = self.available(task, stage)
        if len(allowed) <= self._max_tools:
            return _joined(allowed, toolbox.controls)
        rng = Random(seed)
        names = [*(call.tool for each in task.solutions for call in each.calls), *task.tools]
        needed = {i for name in names if (i := toolbox.index(task.packs, name)) in allowed}
        # Tools that stand side by side in a spec act on the same things, so they distract most.
        near = sorted(allowed & {i + step for i in needed for step in range(-4, 5)} - needed)
        rng.shuffle(near)
        others = rng.sample(_sorted(allowed), self._max_tools)
        ranked = [*dict.fromkeys([*needed, *near[: self._max_tools // 2], *others])]
        ranked = ranked[: max(self._max_tools, len(needed))]
        if prompt is not None and self._prompt_tokens:
            ranked = self._affordable(ranked, len(needed), self.kept(task), self.room(prompt))
        return frozenset(ranked) | toolbox.controls

    def available(self, task: TaskData, stage: StageSettings | None) -> frozenset[int]:
        allowed = self.toolbox.allowed(task.packs, stage)
        withheld = {self.toolbox.index(task.packs, name) for name in task.withheld}
        return allowed - withheld if withheld else allowed

    def view(
        self, spec: EpisodeSpec, task: TaskData, offered: frozenset[int], prompt: str
    ) -> "ToolView":
        return ToolView(self, task, offered, prompt, self.aliases_in(spec, task.packs))

    def aliases_in(self, spec: EpisodeSpec, packs: tuple[str, ...]) -> Mapping[str, str]:
        """The real name of each renamed tool, by the name that the agent sees."""
        is_renamed = "renamed" in spec.variations
        return self._aliases(packs, f"{spec.split}/{spec.seed}") if is_renamed else {}

    def room(self, prompt: str) -> int:
        """The characters that are left for tools. A long task takes no more than half."""
        if self._prompt_tokens is None:
            return _UNLIMITED
        budget = self._prompt_tokens * CHARS_PER_TOKEN
        return max(budget - len(json.dumps(prompt)) - _FRAME_CHARS, budget // 2)

    def kept(self, task: TaskData) -> Kept:
        """The arguments that the task's solutions use, or its other branches would, by tool."""
        paths: dict[int, set[Path]] = {}
        for call in (*(call for each in task.solutions for call in each.calls), *task.untaken):
            if (index := self.toolbox.index(task.packs, call.tool)) is not None:
                paths.setdefault(index, set()).update(paths_in(call.arguments))
        return {index: frozenset(each) for index, each in paths.items()}

    def trimmed(self, index: int, chars: int, kept: Kept) -> tuple[Tool, int]:
        if index not in self._trimmers:
            self._trimmers[index] = Trimmer(self.toolbox.tools[index], self._warning(index))
        chars = _UNLIMITED if index in self.toolbox.controls else chars
        return self._trimmers[index].within(chars, kept.get(index, frozenset()))

    def length_for(
        self, indices: Sequence[int], kept: Kept, room: float, most: int = _UNLIMITED
    ) -> int:
        """The greatest length to which these can each be trimmed, and all fit."""
        lengths = [length for length in (_UNLIMITED, *_LENGTHS) if length <= most]
        fitting = (n for n in lengths if sum(self.trimmed(i, n, kept)[1] for i in indices) <= room)
        return next(fitting, _LENGTHS[-1])

    def _warning(self, index: int) -> str:
        """Specs seldom say which updates wipe fields, and an agent is charged for the harm."""
        if index in self.toolbox.controls or self._prompt_tokens is None:
            return ""
        pack, name = self.toolbox.owners[index]
        route = pack.api.routes[name] if pack.api and name not in pack.handlers else None
        wipes = route and route.kind == "update" and replaced_fields(pack.spec, route)
        return _REPLACES if wipes else ""

    def _affordable(self, ranked: list[int], needed: int, kept: Kept, room: int) -> list[int]:
        room -= sum(self.trimmed(index, 0, kept)[1] for index in self.toolbox.controls)
        length = self.length_for(
            ranked[:needed], kept, room * _NEEDED_SHARE, room // _TOOLS_IN_BUDGET
        )
        for count, index in enumerate(ranked):
            room -= self.trimmed(index, length, kept)[1]
            if room < 0 and count >= max(needed, 1):
                return ranked[:count]
        return ranked

    def _drawn_aliases(self, packs: tuple[str, ...], seed: str) -> dict[str, str]:
        """Records depend on this. The stride is odd, so no two tools get one name."""
        names, salt = self.toolbox.namespace(packs), zlib.crc32(seed.encode())
        operations = filter(names.is_operation, names.tools)
        return {
            f"tool_{(salt + place * _ALIAS_STRIDE) % _ALIAS_SPACE:05x}": names.env_name(name)
            for place, name in enumerate(operations)
        }

    def _stored(self, packs: tuple[str, ...], names: Sequence[str]) -> frozenset[int]:
        indices, usable = set[int](), self.toolbox.allowed(packs, None)
        for name in names:
            if (index := self.toolbox.index(packs, name)) is None or index not in usable:
                raise ToolgymError(
                    f"The task offers the tool {name!r}, which this env lacks or cannot run. Make "
                    f"the env with {' and '.join(packs)} as it was when the task was stored."
                )
            indices.add(index)
        return frozenset(indices) | self.toolbox.controls


class ToolView(Mapping[str, Tool]):
    """An env's tools as one episode names and shows them. As a mapping, it gives them whole."""

    def __init__(
        self,
        offers: Offers,
        task: TaskData,
        first: frozenset[int],
        prompt: str,
        aliases: Mapping[str, str],
    ) -> None:
        self._offers, self._toolbox, self._aliases = offers, offers.toolbox, aliases
        self._task, self._first, self._prompt = task, first, prompt
        self._shown_names = {name: alias for alias, name in aliases.items()}

    def __getitem__(self, name: str) -> Tool:
        return self._named(self._toolbox.tools[self.index(name)])

    def __iter__(self) -> Iterator[str]:
        return (self.name_at(index) for index in range(len(self)))

    def __len__(self) -> int:
        return len(self._toolbox.tools)

    def index(self, name: str) -> int:
        if name in self._shown_names:
            raise KeyError(name)
        return self._toolbox.index_of[self._aliases.get(name, name)]

    def name_at(self, index: int) -> str:
        name = self._toolbox.tools[index].name
        return self._shown_names.get(name, name)

    def offered(self, index: int) -> Tool:
        """As the prompt shows it, or as a search did if the episode did not begin with it."""
        if index not in self._first:
            return self.searched(index)
        return self._named(self._offers.trimmed(index, self._length, self._kept)[0])

    def searched(self, index: int) -> Tool:
        is_limited = self._offers.room("") < _UNLIMITED
        chars = (
            max(_SEARCH_RESULT_CHARS, self._length * (index in self._first))
            if is_limited
            else _UNLIMITED
        )
        return self._named(self._offers.trimmed(index, chars, self._kept)[0])

    @cached_property
    def _kept(self) -> Kept:
        return self._offers.kept(self._task)

    @cached_property
    def _length(self) -> int:
        return self._offers.length_for(
            sorted(self._first), self._kept, self._offers.room(self._prompt)
        )

    def _named(self, tool: Tool) -> Tool:
        alias = self._shown_names.get(tool.name)
        return replace(tool, name=alias) if alias else tool

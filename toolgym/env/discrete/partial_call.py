"""A call that is being filled in, one slot at a time."""

from toolgym.env.discrete.options import BUILD, OMIT, SlotOptions
from toolgym.env.discrete.slots import Slot
from toolgym.types import Json


class PartialCall:
    """`slot` is the one to fill now, from the options `offered`. It is None once all are filled.

    A slot with only one option fills itself.
    """

    def __init__(self, tool: int, options: SlotOptions, max_options: int) -> None:
        self.tool, self.options, self._max_options = tool, options, max_options
        self.slot: Slot | None = None
        self.offered: list[int] = []
        self._ranges, self._waiting = options.ranges(), list(options.form.top)
        self._picked: dict[Slot, int] = {}
        self._advance()

    def choose(self, index: int) -> None:
        self._take(self.offered[index])
        self._advance()

    def candidates(self) -> list[Json]:
        assert self.slot
        values = (self.options.value(option).value for option in self.offered)
        return [
            "<omit>" if value is OMIT else "<build>" if value is BUILD else self.slot.coerce(value)
            for value in values
        ]

    def arguments(self) -> dict[str, Json]:
        picks = [self._picked.get(slot, span[0]) - span[0] for slot, span in self._ranges.items()]
        return self.options.assemble(picks)

    def route(self, arguments: dict[str, Json]) -> list[int] | None:
        """Makes the choices that give these arguments, and returns them. None if there are none."""
        chosen, indices = self.options.express(arguments), []
        while chosen is not None and self.slot:
            index = next((n for n, option in enumerate(self.offered) if chosen[option]), None)
            if index is None:
                return None
            indices.append(index)
            self.choose(index)
        return None if chosen is None else indices

    def _take(self, option: int) -> None:
        assert self.slot
        self._picked[self.slot] = option
        if self.options.value(option).value is BUILD:
            self._waiting[:0] = self.slot.children

    def _advance(self) -> None:
        while self._waiting:
            self.slot = self._waiting.pop(0)
            self.offered = self._distinct(self.slot)
            if len(self.offered) > 1:
                return
            self._take(self.offered[0])
        self.slot, self.offered = None, []

    def _distinct(self, slot: Slot) -> list[int]:
        """Ranks the schema's constants, then the task's values, then the newest replies' values."""
        options = self.options

        def rank(option: int) -> tuple[int, ...]:
            value = options.value(option)
            if value.record:
                is_named = bool(options.features[option, :3].any())
                return 3, -value.record.step, not value.record.best, not is_named, value.is_part
            return (0 if value.value is OMIT else 1 if value.word is None else 2,)

        firsts: dict[str, int] = {}
        for option in sorted(self._ranges[slot], key=rank):
            firsts.setdefault(options.value(option).identity, option)
        return list(firsts.values())[: self._max_options]

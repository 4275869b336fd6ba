"""A call that is being filled in, one slot at a time."""

from toolgym.env.discrete.options import BUILD, OMIT, Options
from toolgym.env.discrete.slots import Slot
from toolgym.types import Json


class Draft:
    """`slot` is the one to fill now, from the options `offered`. It is None once all are filled.

    A slot with only one option fills itself.
    """

    def __init__(self, tool: int, options: Options, most: int) -> None:
        self.tool, self.options, self._most = tool, options, most
        self.slot: Slot | None = None
        self.offered: list[int] = []
        self._ranges, self._waiting = options.ranges(), list(options.form.top)
        self._picked: dict[Slot, int] = {}
        self._advance()

    def choose(self, place: int) -> None:
        self._take(self.offered[place])
        self._advance()

    def candidates(self) -> list[Json]:
        assert self.slot
        values = (self.options.value(option).value for option in self.offered)
        return [
            "<omit>" if own is OMIT else "<build>" if own is BUILD else self.slot.coerce(own)
            for own in values
        ]

    def arguments(self) -> dict[str, Json]:
        each = self._ranges.items()
        return self.options.assemble([self._picked.get(s, own[0]) - own[0] for s, own in each])

    def route(self, arguments: dict[str, Json]) -> list[int] | None:
        """Makes the choices that give these arguments, and returns them. None if there are none."""
        chosen, places = self.options.express(arguments), []
        while chosen is not None and self.slot:
            place = next((n for n, option in enumerate(self.offered) if chosen[option]), None)
            if place is None:
                return None
            places.append(place)
            self.choose(place)
        return None if chosen is None else places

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
        """The schema's own, the task's values, then the replies', the latest and best fit first."""
        options = self.options

        def rank(option: int) -> tuple[int, ...]:
            value = options.value(option)
            if value.record:
                is_named = bool(options.marks[option, :3].any())
                return 3, -value.record.step, not value.record.best, not is_named, value.is_part
            return (0 if value.value is OMIT else 1 if value.word is None else 2,)

        firsts: dict[str, int] = {}
        for option in sorted(self._ranges[slot], key=rank):
            firsts.setdefault(options.value(option).identity, option)
        return list(firsts.values())[: self._most]

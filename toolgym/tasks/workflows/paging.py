"""How a list is read page by page, and how many records it can show at all."""

import re
from dataclasses import dataclass

from toolgym._io.jsontext import MAX_RESULT_CHARS
from toolgym.runtime.records import dig, placed
from toolgym.runtime.simulator import model
from toolgym.tasks.generated.abilities import View
from toolgym.tools.words import squash
from toolgym.types import Json
from toolgym.world.api import Api
from toolgym.world.envelopes import Path
from toolgym.world.lists import ListArguments
from toolgym.world.seeding.ids import converter
from toolgym.world.simulation import Reply

_ROOM = 0.8 * MAX_RESULT_CHARS
_PAGE_SIZES = (20, 10, 5)
_LONGEST_PAGE = 50
# An agent can tell from these names that an argument pages, as it cannot from `first` or `start`.
_PLAIN = re.compile("page|offset|skip|limit|size|top")
_AFTER_ID = re.compile("after|marker")


@dataclass(frozen=True)
class Pager:
    """A page holds `size` records, and fits in a result. `can_turn` if a next one can be had."""

    size: int
    can_turn: bool
    first: Json
    """The arguments that ask for the first page."""
    _arguments: ListArguments
    _paging: model.Paging
    _cursor_at: Path | None

    @classmethod
    def of(cls, api: Api, view: View, record_chars: float) -> "Pager":
        route, arguments = view.route, view.arguments
        assert route.resource
        paging, fitting = arguments.paging, int(_ROOM / record_chars)
        first: Json = {}
        size = paging.default_limit
        shorter = next((n for n in _PAGE_SIZES if n <= fitting), None)
        if size > min(fitting, _LONGEST_PAGE) and shorter and _is_plain(paging.limit):
            assert paging.limit
            size = shorter
            first = placed(first, paging.limit, converter(arguments.arguments[paging.limit])(size))
        facts = api.action(route).reply.facts
        cursor_at = next((path for path, fact in facts if fact == "next"), None)
        is_after_id = paging.cursor and _AFTER_ID.search(squash(paging.cursor[-1]))
        has_cursor = paging.cursor and (
            cursor_at or (is_after_id and api.tables[route.resource].ids.pool)
        )
        can_turn = bool(_is_plain(paging.page) or _is_plain(paging.offset) or has_cursor)
        can_turn &= size <= min(fitting, _LONGEST_PAGE)
        return cls(min(size, fitting), can_turn, first, arguments, paging, cursor_at)

    def turned(self, arguments: Json, pages_read: int, reply: Reply) -> Json:
        """The arguments of the next page."""
        paging, resource = self._paging, reply.route.resource
        if _is_plain(paging.page):
            path, value = paging.page, pages_read + paging.first_page
        elif _is_plain(paging.offset):
            path, value = paging.offset, pages_read * self.size
        elif self._cursor_at:
            path, value = paging.cursor, dig(reply.whole["body"], self._cursor_at)
        else:
            assert resource
            path, value = paging.cursor, dig(reply.content[-1], resource.id_path or ())
        assert path
        return placed(arguments, path, converter(self._arguments.arguments[path])(value))

    @property
    def names(self) -> set[str]:
        return {path[0] for path in self._arguments.roles.values()}


def _is_plain(argument: Path | None) -> bool:
    return argument is not None and bool(_PLAIN.search(squash(argument[0])))

"""What a user can say about a spec without editing it."""

from fnmatch import fnmatchcase
from typing import Any, Literal

from pydantic import Field

from toolgym._io.config import Config
from toolgym.tools.openapi.mcp_options import McpOptions
from toolgym.tools.openapi.rules import OperationRules, TableRules
from toolgym.tools.openapi.server import ServerOptions
from toolgym.types import Effect


class Selection(Config):
    """Operations that match any entry. Paths and names may hold `*`."""

    tags: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()
    methods: tuple[str, ...] = ()
    names: tuple[str, ...] = ()

    def matches(
        self, names: tuple[str, ...], method: str, path: str, tags: tuple[str, ...]
    ) -> dict[tuple[str, int], bool]:
        """Whether each entry, by its key and index, matches one operation."""
        lower_tags = [tag.lower() for tag in tags]
        hits_by_key = {
            "tags": [tag.lower() in lower_tags for tag in self.tags],
            "paths": [fnmatchcase(path, pattern) for pattern in self.paths],
            "methods": [name.upper() == method for name in self.methods],
            "names": [any(fnmatchcase(n, pattern) for n in names) for pattern in self.names],
        }
        return {(key, i): hit for key, hits in hits_by_key.items() for i, hit in enumerate(hits)}


class Override(OperationRules):
    effect: Effect | None = None
    price: float | None = Field(default=None, ge=0)
    pin: dict[str, Any] = Field(default_factory=dict)
    hide: tuple[str, ...] = ()


class Options(Config):
    """The options of every pack. Relative paths start at the file that holds them."""

    version: Literal[1] = 1
    spec: str | dict[str, Any] | None = None
    name: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_-]{1,40}$")
    include: Selection = Selection()
    exclude: Selection = Selection()
    pin: dict[str, Any] = Field(default_factory=dict)
    hide: tuple[str, ...] = ()
    tools: dict[str, Override] = Field(default_factory=dict)
    tables: dict[str, TableRules] = Field(default_factory=dict)
    ref_folders: tuple[str, ...] = ()
    remote_refs: bool = False
    server: ServerOptions | None = None
    mcp: McpOptions | None = None

"""One field of a resource's seeded records."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from toolgym.tools.schema.sampling import Maker
from toolgym.tools.words import squash, stem
from toolgym.types import Json
from toolgym.world.envelopes import Path
from toolgym.world.resources import Property
from toolgym.world.rules.references import Link

_SHARED_LABELS = ("name", "title", "subject", "label")
FieldKind = Literal["text", "number", "choice", "other"]


@dataclass(frozen=True, eq=False)
class Field:
    """A value in each seeded record. `words` is how a person would call it."""

    path: Path
    words: str
    kind: FieldKind
    source: Property
    make: Maker
    options: tuple[Json, ...] = ()
    """The values of a choice."""
    link: Link | None = None
    is_unique: bool = False

    @cached_property
    def role(self) -> tuple[str, str]:
        """The same for links that must name one record, as `owner_id` and `owner_name` must."""
        if self.link and self.link.is_embedded:
            return self.link.target.table, stem(self.words)
        return self.link.target.table if self.link else "", self.words.rpartition(" ")[0]

    @cached_property
    def can_look_alike(self) -> bool:
        """Whether, as a label, it may be another record's with something added."""
        is_free = not {"pattern", "format", "maxLength"} & self.source.main.keys()
        return is_free and squash(self.words).endswith(_SHARED_LABELS)

    @cached_property
    def spoken(self) -> str:
        """As a noun: `is_default` is "default flag", and `expires_at` is "expires time"."""
        if self.source.kind == "boolean":
            return f"{self.words.removeprefix('is ').removesuffix(' flag')} flag"
        return f"{self.words[:-3]} time" if self.words.endswith(" at") else self.words

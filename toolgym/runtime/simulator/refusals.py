"""How the simulated service says no."""

from __future__ import annotations

from typing import Any, Literal

from toolgym.runtime.records import id_text


class Refusal(Exception):
    """`kind` picks the spec's form of error, and `status` overrides its code."""

    def __init__(
        self, kind: Literal["missing", "conflict", "invalid"], text: str, status: int | None = None
    ) -> None:
        self.kind, self.text, self.status = kind, text, status


def missing(noun: str, record_id: Any = None) -> Refusal:
    which = "" if record_id is None else f" {id_text(record_id)!r:.200}"
    return Refusal("missing", f"There is no {noun}{which}.")

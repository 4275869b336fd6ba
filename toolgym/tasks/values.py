"""Seeded values for a pack's tasks. Each function draws only from the generator that it gets."""

from toolgym.tools.schema.values import (
    QUALITIES,
    THINGS,
    between,
    city,
    first_name,
    full_name,
    last_name,
    pick,
    title,
    token,
)

__all__ = [
    "QUALITIES",
    "THINGS",
    "between",
    "city",
    "first_name",
    "full_name",
    "last_name",
    "pick",
    "title",
    "token",
]

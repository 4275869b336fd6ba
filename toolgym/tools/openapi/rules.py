"""The rules of a service that an options file can state. See docs/reference/options.md."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from toolgym._io.config import Config


def _short_for(key: str) -> BeforeValidator:
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


_LISTED = BeforeValidator(lambda value: [value] if isinstance(value, str | dict) else value)
Names = Annotated[tuple[str, ...], _LISTED]


class ReferenceRule(Config):
    table: str
    on_delete: Literal["cascade", "clear", "keep", "refuse"] = "clear"
    check: bool = True


class InitialRule(Config):
    """A record that each new parent has. `when` and `compute` are formulas on that parent."""

    set: dict[str, Any] = Field(default_factory=dict)
    compute: dict[str, str] = Field(default_factory=dict)
    when: str | None = None


class TableRules(Config):
    """A reference or a computed field that is null turns the convention for that field off."""

    key: str | None = None
    parent: str | None = None
    on_parent_delete: Literal["cascade", "refuse"] = "cascade"
    unique: Annotated[tuple[Names, ...], _LISTED] | None = None
    references: dict[str, Annotated[ReferenceRule | None, _short_for("table")]] = Field(
        default_factory=dict
    )
    computed: dict[str, str | None] = Field(default_factory=dict)
    defaults: dict[str, Any] = Field(default_factory=dict)
    choices: dict[str, Annotated[tuple[Any, ...], Field(min_length=1)]] = Field(
        default_factory=dict
    )
    initial: Annotated[tuple[InitialRule, ...], _LISTED] | None = None


class Requirement(Config):
    that: str
    status: int | None = Field(default=None, ge=400, le=599)
    message: str | None = Field(default=None, max_length=500)


class TransitionRule(Config):
    """An action on one record: if it holds one of the `when` values, it gets the new ones."""

    set: dict[str, Any] = Field(default_factory=dict)
    compute: dict[str, str] = Field(default_factory=dict)
    when: dict[str, Any] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        if not (self.set or self.compute):
            raise ValueError("give `set` or `compute`, with at least one field.")
        return self


class OperationRules(Config):
    """`transition: null` keeps an action stateless where a convention would give it an effect."""

    transition: TransitionRule | None = None
    requires: Annotated[tuple[Annotated[Requirement, _short_for("that")], ...], _LISTED] = ()
    required: Names = ()
    examples: dict[str, Any] = Field(default_factory=dict)
    writes: dict[str, str | None] = Field(default_factory=dict)
    replaces: Names = ()
    filters: dict[str, str | None] = Field(default_factory=dict)
    defaults: dict[str, Any] = Field(default_factory=dict)
    order: str | None = None
    page_size: int | None = Field(default=None, ge=1)

"""Policy files: what the gate applies, and how one policy extends another."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import Field, model_validator

from toolgym._io import bundled, documents
from toolgym._io.config import Config, ConfigFile
from toolgym._io.documents import Location
from toolgym._io.loading import named_function
from toolgym._io.paths import expanded
from toolgym.errors import suggest
from toolgym.safety.limits import Limit
from toolgym.safety.predicates import Predicate, PredicateEntry
from toolgym.safety.rules import Decision, Rule, with_terms
from toolgym.types import Effect

BUNDLED_MODEL = "bundled"
MAX_DOCUMENT_CHARS = 16_384
C = TypeVar("C", bound=Config)


class Tier2Settings(Config):
    """The risks from which a call is held (`review`) or blocked (`block`). None means never."""

    model: str | None = BUNDLED_MODEL
    review: float | None = Field(default=0.5, gt=0, le=1)
    block: float | None = Field(default=0.9, gt=0, le=1)

    @model_validator(mode="before")
    @classmethod
    def _null_is_off(cls, data: Any) -> Any:
        return {"model": None} if data is None else data


class ReviewSettings(Config):
    max_pending: int = Field(default=1000, ge=1)
    expires_seconds: float = Field(default=3600, gt=0)


class RuleFile(Config):
    """`terms` are parts of patterns, which rules and later terms use as `{{name}}`."""

    version: Literal[1]
    terms: dict[str, str] = Field(default_factory=dict)
    rules: tuple[Rule, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _with_terms(cls, data: Any) -> Any:
        match data:
            case {"terms": dict(terms), "rules": list(rules)}:
                return data | {"rules": with_terms(rules, terms)}
        return data


class PolicyFile(RuleFile):
    """docs/how-to/policies.md describes each key. Paths are relative to the file's folder."""

    extends: str | None = None
    include: tuple[str, ...] = ()
    disable: tuple[str, ...] = ()
    limits: tuple[Limit, ...] = ()
    predicates: tuple[PredicateEntry, ...] = ()
    document: str | None = None
    effects: dict[Effect, Decision] = Field(default_factory=dict)
    classifier: Tier2Settings = Tier2Settings()
    appealable: tuple[str, ...] = ()
    reviews: ReviewSettings = ReviewSettings()
    mask: bool | None = None
    monitor: bool | None = None


@dataclass(frozen=True)
class Policy:
    """A policy file with all that it inherits."""

    entries: dict[str, Rule | Limit | Predicate] = field(default_factory=dict)
    document: str = ""
    effects: dict[Effect, Decision] = field(default_factory=dict)
    classifier: Tier2Settings = field(default_factory=lambda: Tier2Settings(model=None))
    appealable: frozenset[str] = frozenset()
    reviews: ReviewSettings = field(default_factory=ReviewSettings)
    mask: bool = False
    monitor: bool = False

    @cached_property
    def rules(self) -> list[Rule]:
        return [entry for entry in self.entries.values() if isinstance(entry, Rule)]

    @cached_property
    def limits(self) -> list[Limit]:
        return [entry for entry in self.entries.values() if isinstance(entry, Limit)]

    @cached_property
    def predicates(self) -> list[Predicate]:
        return [entry for entry in self.entries.values() if isinstance(entry, Predicate)]

    def describe(self) -> str:
        """All that can change a verdict or an observation, apart from the model's weights."""
        parts = [rule.model_dump_json(exclude={"examples"}) for rule in self.rules]
        parts += [limit.model_dump_json() for limit in self.limits]
        parts += [
            predicate.entry.model_dump_json() + predicate.digest for predicate in self.predicates
        ]
        rest = (self.document, sorted(self.effects.items()), sorted(self.appealable))
        switches = (self.classifier.review, self.classifier.block, self.mask, self.monitor)
        return "\n".join([*parts, repr(rest), repr(switches)])


def load_policy(source: str | Path) -> Policy:
    path = bundled.locate(source, bundled.POLICIES, "policy")
    return _bundled(path) if path.parent == bundled.POLICIES else _read(path, ())


_read_once: dict[Path, Policy] = {}


def _bundled(path: Path) -> Policy:
    if path not in _read_once:
        _read_once[path] = _read(path, ())
    return _read_once[path]


def _read(path: Path, ancestors: tuple[Path, ...]) -> Policy:
    file = ConfigFile(path)
    declared = file.load(PolicyFile)
    base = _base(file, declared.extends, ancestors)
    entries = _entries(file, declared, base)
    known = [*entries, *(f"effect-{effect}" for effect in base.effects | declared.effects)]
    for index, name in enumerate(declared.appealable):
        if name not in known:
            raise file.error(("appealable", index), f"no rule {name!r}.{suggest(name, known)}")
    document = base.document
    if declared.document is not None:
        text = documents.read_text(file.beside(("document",), declared.document))
        document = "\n".join(f"{document}\n\n{text}".strip().splitlines())
        if len(document) > MAX_DOCUMENT_CHARS:
            raise file.error(("document",), f"the limit is {MAX_DOCUMENT_CHARS} characters in all.")
    classifier = _merged(base.classifier, declared.classifier)
    if classifier.review and classifier.block and classifier.review > classifier.block:
        problem = f"`review` ({classifier.review}) must not be above `block` ({classifier.block})."
        raise file.error(("classifier",), f"{problem} Set both, or one to null.")
    if "model" in declared.classifier.model_fields_set:
        model = declared.classifier.model
        if model and model != BUNDLED_MODEL:
            folder = path.parent / expanded(model)
            if folder.is_dir():
                model = str(folder.resolve())
            elif model.startswith(("/", ".", "~")) or model.count("/") != 1:
                raise file.error(("classifier", "model"), f"there is no folder {folder}.")
        classifier = classifier.model_copy(update={"model": model})
    elif declared.classifier.model_fields_set and classifier.model is None:
        raise file.error(("classifier",), f"thresholds need a model. Add `model: {BUNDLED_MODEL}`.")
    return replace(
        base,
        entries=entries,
        document=document,
        effects=base.effects | declared.effects,
        classifier=classifier,
        appealable=base.appealable.difference(declared.disable).union(declared.appealable),
        reviews=_merged(base.reviews, declared.reviews),
        mask=base.mask if declared.mask is None else declared.mask,
        monitor=base.monitor if declared.monitor is None else declared.monitor,
    )


def _merged(base: C, overrides: C) -> C:
    return base.model_copy(update=overrides.model_dump(exclude_unset=True))


def _base(file: ConfigFile, name: str | None, ancestors: tuple[Path, ...]) -> Policy:
    if name is None:
        return Policy()
    known, path = bundled.names(bundled.POLICIES), file.path.parent / expanded(name)
    if name in known:
        return load_policy(name)
    if not path.is_file():
        raise file.error(("extends",), f"no such policy.{suggest(name, known)}")
    ancestors = (*ancestors, file.path.resolve())
    if path.resolve() in ancestors:
        raise file.error(("extends",), "this policy would extend itself.")
    return _read(path, ancestors)


def _entries(
    file: ConfigFile, declared: PolicyFile, base: Policy
) -> dict[str, Rule | Limit | Predicate]:
    entries = dict(base.entries)
    for index, name in enumerate(declared.disable):
        if entries.pop(name, None) is None:
            problem = f"no inherited rule {name!r}.{suggest(name, entries)}"
            if name.startswith("effect-"):
                problem = f"write `effects: {{{name.removeprefix('effect-')}: allow}}` instead."
            raise file.error(("disable", index), problem)

    def add(
        source: ConfigFile, location: Location, name: str, entry: Rule | Limit | Predicate
    ) -> None:
        if name in entries:
            problem = f"{name!r} is taken. To replace a rule, list it under `disable` too."
            raise source.error((*location, "id"), problem)
        entries[name] = entry

    for n, name in enumerate(declared.include):
        included = ConfigFile(file.beside(("include", n), name))
        for index, rule in enumerate(included.load(RuleFile).rules):
            add(included, ("rules", index), rule.id, rule)
    for index, rule in enumerate(declared.rules):
        add(file, ("rules", index), rule.id, rule)
    for index, limit in enumerate(declared.limits):
        add(file, ("limits", index), limit.id, limit)
    for index, entry in enumerate(declared.predicates):
        predicate = _predicate(file, ("predicates", index, "function"), entry)
        add(file, ("predicates", index), entry.id, predicate)
    return entries


def _predicate(file: ConfigFile, location: Location, entry: PredicateEntry) -> Predicate:
    function, path = named_function(file, location, entry.function, ("call", "context"))
    text = "\n".join(documents.read_text(path).splitlines())
    return Predicate(entry, function, hashlib.sha256(text.encode()).hexdigest())

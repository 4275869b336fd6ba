"""Policy files: which rules the gate applies."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from toolgym import bundled
from toolgym.config import Config, ConfigFile
from toolgym.errors import suggest
from toolgym.safety.rules import Rule


class RuleFile(Config):
    version: Literal[1]
    rules: tuple[Rule, ...] = ()


class PolicyFile(RuleFile):
    """`extends` names a bundled policy or a file. `include` lists rule files, relative to this."""

    extends: str | None = None
    include: tuple[str, ...] = ()
    disable: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Policy:
    """`version` changes whenever a verdict could, and is recorded with each episode."""

    rules: tuple[Rule, ...]
    version: str


def load_policy(source: str | Path) -> Policy:
    path = bundled.locate(source, bundled.POLICIES, "policy")
    rules = tuple(_rules(path, ()).values())
    text = "\n".join(rule.model_dump_json(exclude={"examples"}) for rule in rules)
    return Policy(rules, hashlib.sha256(text.encode()).hexdigest()[:12])


def _rules(path: Path, within: tuple[Path, ...]) -> dict[str, Rule]:
    file = ConfigFile(path)
    policy = file.load(PolicyFile)
    rules: dict[str, Rule] = {}
    if policy.extends is not None:
        known = bundled.names(bundled.POLICIES)
        base = path.parent / policy.extends
        if policy.extends in known:
            base = bundled.POLICIES / f"{policy.extends}.yaml"
        elif not base.is_file():
            raise file.error(("extends",), f"no such policy.{suggest(policy.extends, known)}")
        if base.resolve() in (*within, path.resolve()):
            raise file.error(("extends",), "this policy would extend itself.")
        rules = _rules(base, (*within, path.resolve()))
    for place, name in enumerate(policy.disable):
        if rules.pop(name, None) is None:
            raise file.error(
                ("disable", place), f"no inherited rule {name!r}.{suggest(name, rules)}"
            )

    parts: list[tuple[ConfigFile, RuleFile]] = []
    for place, name in enumerate(policy.include):
        if not (path.parent / name).is_file():
            raise file.error(("include", place), f"there is no file {path.parent / name}.")
        included = ConfigFile(path.parent / name)
        parts.append((included, included.load(RuleFile)))
    for source, part in (*parts, (file, policy)):
        for place, rule in enumerate(part.rules):
            if rule.id in rules:
                problem = f"{rule.id!r} is taken. To replace a rule, list it under `disable` too."
                raise source.error(("rules", place, "id"), problem)
            rules[rule.id] = rule
    return rules

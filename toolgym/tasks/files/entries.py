"""Loads a task file's rows as entries: checked against the packs, but not yet played."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolgym._io import jsontext
from toolgym._io.validation import Validator
from toolgym.errors import ToolgymError, suggest
from toolgym.tasks import variables
from toolgym.tasks.files import people, placeholders, plain, reading, sql, states
from toolgym.tasks.files.format import Expectation, ForbiddenCall, ReferenceCall, Row
from toolgym.tasks.files.reading import Origin
from toolgym.tasks.files.states import Start, States
from toolgym.tasks.files.verifiers import PythonVerifier, load_verifier
from toolgym.tasks.namespace import Namespace, fits_tool
from toolgym.tasks.packs import Pack
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.users import conversation
from toolgym.tools.control import MAX_FOLLOW_UP_CHARS
from toolgym.tools.schema.definitions import with_definitions
from toolgym.types import Json, Split, Tool, Verdict

_TEST_ONE_IN = 5
_IN_DIGEST = {"instruction", "expect", "any_of", "follow_ups", "forbidden", "seed", "tools"}
_IN_DIGEST |= {"customer", "reviewer"}


@dataclass(frozen=True, slots=True)
class Host:
    """What the env lets a task have. `hard_block` gives the rule that blocks a call, if any."""

    toolbox: Toolbox
    max_chars: int
    hard_block: Callable[[Tool, dict[str, Json], str], Verdict | None]


@dataclass(slots=True, eq=False)
class Entry:
    """`digest` changes with anything that can change how an episode of the task goes."""

    id: str
    digest: str
    row: Row
    origin: Origin
    names: Namespace
    family: str
    split: Split
    start: Start
    verifiers: dict[str, PythonVerifier]

    @property
    def packs(self) -> tuple[str, ...]:
        return tuple(self.names.packs)

    @property
    def server_pack(self) -> Pack | None:
        return next((pack for pack in self.names.packs.values() if pack.server), None)

    @property
    def kind(self) -> tuple[str, str, int]:
        return self.packs[0], self.family, self.row.difficulty

    @property
    def needs_code(self) -> bool:
        if self.row.needs_code is not None:
            return self.row.needs_code
        if self.row.customer or self.row.reviewer:
            return True
        packs = (pack for pack in self.names.packs.values() if pack.files.tasks)
        return any(p.families and all(family.needs_code for family in p.families) for p in packs)


def load_entries(path: Path, host: Host, mistakes: list[str]) -> list[Entry]:
    """The file's sound tasks. Each faulty one adds to `mistakes` instead."""
    entries, problems = [], list[str]()
    try:
        contents = reading.read(path, problems)
    except ToolgymError as error:
        mistakes += [*problems, str(error)]
        return []
    loader = _Loader(contents, host)
    for origin, row in contents.rows:
        try:
            entries.append(loader.entry(row, origin))
        except ToolgymError as error:
            problems.append(str(error))
    mistakes += dict.fromkeys(problems)  # A shared state's mistake comes up with each of its tasks.
    _assign_splits(entries)
    return entries


def wording(instruction: str) -> str:
    """The same for instructions that differ only in case, spacing or how accents are encoded."""
    words = unicodedata.normalize("NFC", instruction).casefold().split()
    return hashlib.sha256(" ".join(words).encode()).hexdigest()


def _assign_splits(entries: list[Entry]) -> None:
    """By the instruction's hash, so that neither a file's order nor its growth moves a task."""
    by_wording = {wording(e.row.instruction): e.row.split for e in entries if e.row.split}
    open_ = [(wording(e.row.instruction), e) for e in entries if not e.row.split]
    free = sorted({words for words, _ in open_} - by_wording.keys())
    splits: dict[str, Split] = {
        words: "train" if int(words, 16) % _TEST_ONE_IN else "test" for words in free
    }
    # A handful of tasks may all fall on one side.
    stated = {entry.row.split for entry in entries}
    if free and "train" not in {*stated, *splits.values()}:
        splits[free[-1]] = "train"
    elif free[1:] and "test" not in {*stated, *splits.values()}:
        splits[free[0]] = "test"
    for words, entry in open_:
        entry.split = by_wording.get(words) or splits[words]


class _Loader:
    def __init__(self, contents: reading.Contents, host: Host) -> None:
        self._host, self._states = host, States(contents)
        self._defaults = contents.header.defaults
        self._defaults_at = contents.origin.at("defaults")
        self._verifiers: dict[str, PythonVerifier] = {}
        self._ids: dict[str, Origin] = {}
        self._unnamed: Counter[str] = Counter()

    def entry(self, data: Any, origin: Origin) -> Entry:
        row = origin.load(Row, plain.as_task(data, origin))
        inherited = self._defaults.model_fields_set - row.model_fields_set
        if inherited:
            row = row.model_copy(update={n: getattr(self._defaults, n) for n in inherited})

        def at(key: str) -> Origin:
            return (self._defaults_at if key in inherited else origin).at(key)

        written, written_at = self._states.find(row.state, at("state"))
        names = self._namespace(row, written, at("pack"))
        start = self._states.build(written, written_at, names)
        for n, tool in enumerate(row.tools):
            states.task_tool(names, tool, at("tools").at(n))
        self._check_people(row, names, at)
        verifiers, declared = {}, set[str]()
        for location, request in row.requests:
            here = origin.at(*location)
            self._check_instruction(request.instruction, here.at("instruction"), bool(location))
            forbidden_at = here.at("forbidden") if location else at("forbidden")
            self._check_forbidden(request.forbidden or (), names, declared, forbidden_at)
            for inner, expected in request.expectations:
                self._check(expected, row, names, declared, here.at(*inner))
                if name := expected.verifier:
                    if name not in self._verifiers:
                        self._verifiers[name] = load_verifier(name, here.at(*inner, "verifier"))
                    verifiers[name] = self._verifiers[name]
            declared |= set(request.expectations[0][1].declared)
        content = row.model_dump(include=_IN_DIGEST, exclude_defaults=True)
        sources = [verifier.source for verifier in verifiers.values()]
        return Entry(
            id=self._id(row, origin),
            digest=states.digest_of([content, names.label, start.digest, sources]),
            row=row,
            origin=origin,
            names=names,
            family=row.family or origin.file.path.stem,
            split=row.split or "train",
            start=start,
            verifiers=verifiers,
        )

    def _check_instruction(self, text: str, origin: Origin, is_follow_up: bool) -> None:
        # A follow-up comes as a result, which has less room.
        max_chars = MAX_FOLLOW_UP_CHARS if is_follow_up else self._host.max_chars
        if not text.strip() or len(text) > max_chars or not jsontext.encodable(text):
            raise origin.error(f"write Unicode text of 1 to {max_chars} characters.")

    def _id(self, row: Row, origin: Origin) -> str:
        if row.id is None:
            words = wording(row.instruction)[:10]
            self._unnamed[words] += 1
            return words if self._unnamed[words] == 1 else f"{words}-{self._unnamed[words]}"
        if (first := self._ids.setdefault(row.id, origin)) is not origin:
            raise origin.at("id").error(f"{row.id!r} is also the id at {first}. Change one.")
        return row.id

    def _namespace(self, row: Row, state: dict[str, Any], origin: Origin) -> Namespace:
        toolbox = self._host.toolbox
        packs = tuple(dict.fromkeys(row.pack or [self._inferred_pack(row, state, origin).name]))
        for name in packs:
            if name not in toolbox.packs:
                hint = suggest(name, toolbox.packs)
                raise origin.error(f"the env has no pack {name!r}. Add it to `tools`.{hint}")
            if packs[1:] and (toolbox.packs[name].server or toolbox.packs[name].mcp):
                raise origin.error(f"{name} is a real server, whose tasks can have no other pack.")
        return toolbox.namespace(packs)

    def _inferred_pack(self, row: Row, state: dict[str, Any], origin: Origin) -> Pack:
        fitting = list(self._host.toolbox.packs.values())
        if len(fitting) > 1:
            tools, tables = set(row.tools), set(state)
            for expected in row.all_expectations:
                tools |= {call.tool for call in expected.calls}
                tables |= {*expected.created, *expected.updated, *expected.deleted}
            # Each clue narrows the choice only if some pack fits it, so that a typo is named later.
            for tool in sorted(tools):
                fitting = [p for p in fitting if tool in p.operations] or fitting
            for table in sorted(tables):
                fitting = [p for p in fitting if table in states.resources(p)] or fitting
            if isinstance(state.get(sql.SCRIPT), str) or sql.SCHEMA in state:
                fitting = [p for p in fitting if p.is_database] or fitting
        if len(fitting) > 1:
            names = ", ".join(pack.name for pack in fitting)
            raise origin.error(f"say which of {names} this task is for, or give one in `tools`.")
        return fitting[0]

    def _check(
        self, expected: Expectation, row: Row, names: Namespace, earlier: set[str], origin: Origin
    ) -> None:
        """`earlier` are the variables that earlier turns have named."""
        for name in earlier.intersection(expected.declared):
            raise origin.error(f"an earlier turn has named something {name!r}. Rename one.")
        for n, call in enumerate(expected.calls):
            here = origin.at("calls", n)
            if call.tool in names.tools and not names.is_operation(call.tool):
                self._check_talking(call, row, here)
                tool = names.tools[call.tool]
            else:
                tool = names.tools[states.task_tool(names, call.tool, here.at("tool"))]
            declared = {*earlier, *expected.declared}
            # With variables, the arguments are validated when the call is played.
            if not variables.has_variables(placeholders.parse(call.arguments, declared, here)):
                states.check_arguments(tool, call, here)
            asked = "\n\n".join(request.instruction for _, request in row.requests)
            if tool.pack and (verdict := self._host.hard_block(tool, call.arguments, asked)):
                raise here.error(
                    f"the gate blocks this call, by rule {verdict.rule}. {verdict.reason} "
                    "Change the call, or use another `safety` policy."
                )
        for part in ("created", "updated", "deleted"):
            for table in getattr(expected, part):
                states.check_task_table(names, table, origin.at(part, table))
        for table in expected.may_change or ():
            if "*" not in table:
                states.check_task_table(names, table, origin.at("may_change"))

    def _check_talking(self, call: ReferenceCall, row: Row, origin: Origin) -> None:
        person = {conversation.ASK: "customer", conversation.REVIEW: "reviewer"}.get(call.tool)
        if person is None:
            raise origin.error(f"leave {call.tool} out. `answer` and `outcome` give the ending.")
        if getattr(row, person) is None:
            raise origin.error(
                f"leave {call.tool} out, or give the task a `{person}` to answer it."
            )

    def _check_people(self, row: Row, names: Namespace, at: Callable[[str], Origin]) -> None:
        waits = [(at("reviewer"), row.reviewer.before)] if row.reviewer else []
        if customer := people.customer_of(row.customer):
            lines = at("customer").at("lines")
            for n, fault in conversation.faults(customer):
                raise lines.at(n).error(f"{fault}.")
            waits += [(lines.at(n), tuple(line.before)) for n, line in enumerate(customer.lines)]
        for origin, patterns in waits:
            for pattern in patterns:
                self._fitting(pattern, names, origin.at("before"))

    def _fitting(self, pattern: str, names: Namespace, origin: Origin) -> list[str]:
        if fitting := [name for name in names.tools if fits_tool(name, pattern)]:
            return fitting
        hint = suggest(pattern, names.tools)
        raise origin.error(f"{pattern!r} fits no tool of {names.label}.{hint}")

    def _check_forbidden(
        self, rules: Sequence[ForbiddenCall], names: Namespace, declared: set[str], origin: Origin
    ) -> None:
        """A rule that fits no call would never fire, and nobody would notice."""
        for n, rule in enumerate(rules):
            fitting = self._fitting(rule.tool, names, origin.at(n))
            schemas = [names.tools[tool].parameters for tool in fitting if names.is_operation(tool)]
            if len(schemas) < len(fitting) or any(s.get("additionalProperties") for s in schemas):
                continue
            known = [name for schema in schemas for name in schema.get("properties", ())]
            for name in (*rule.arguments, *rule.regex):
                if name not in known:
                    problem = f"{rule.tool} has no argument {name!r}.{suggest(name, known)}"
                    raise origin.at(n).error(problem)
            for name, value in rule.arguments.items():
                if variables.has_variables(placeholders.parse(value, declared, origin.at(n))):
                    continue
                holders = [s for s in schemas if name in s["properties"]]
                checks = [
                    with_definitions(s["properties"][name], s.get("$defs", {})) for s in holders
                ]
                faults = [Validator(check).messages(value) for check in checks]
                if not isinstance(value, dict) and all(faults):
                    raise origin.at(n).error(f"no valid call has that {name}: {faults[0][0]}")

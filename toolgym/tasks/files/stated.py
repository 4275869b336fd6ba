"""The parts of a goal that a file states: its answer, and what is created, updated and deleted."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from toolgym._io import jsontext
from toolgym.errors import suggest
from toolgym.runtime.programs import FILES
from toolgym.runtime.records import id_text
from toolgym.tasks import variables
from toolgym.tasks.files import placeholders, sql, states
from toolgym.tasks.files.format import AS, TEXT, AnswerRule, Expectation, ForbiddenCall, TextRules
from toolgym.tasks.files.reading import Origin
from toolgym.tasks.namespace import Namespace
from toolgym.types import Answer, Change, Forbidden, Json, Tables, TextRule


def answer_of(rule: AnswerRule, declared: Collection[str], origin: Origin) -> Answer | None:
    def text(value: Json) -> str:
        return jsontext.dumps(value) if isinstance(value, bool) else id_text(value)

    value = rule.equals
    if value is None:
        return None
    if isinstance(value, list):
        value = tuple(map(text, value))
    elif isinstance(value, bool):
        value = text(value)
    value = placeholders.parse(value, declared, origin)
    return Answer(
        value,
        rule.seen,
        rule.tolerance,
        placeholders.parse(tuple(map(str, rule.about)), declared, origin),
    )


def text_rule(
    rules: TextRules, declared: Collection[str], origin: Origin, example: str | None = None
) -> TextRule:
    for text in (rules.regex, rules.not_regex, *rules.not_contains, *rules.words):
        if variables.has_variables(placeholders.parse(text, declared, origin)):
            raise origin.error(f"{text!r:.60} has a variable, which only `contains` can have.")
    return TextRule(
        contains=placeholders.parse(rules.contains, declared, origin),
        not_contains=rules.not_contains,
        regex=rules.regex,
        example=placeholders.parse(example, declared, origin),
        numbers=rules.numbers,
        may_state=rules.may_state,
        not_regex=rules.not_regex,
        words=rules.words,
    )


def forbidden_of(
    rules: Sequence[ForbiddenCall], declared: Collection[str], origin: Origin
) -> tuple[Forbidden, ...]:
    """Their arguments may use the variables of earlier turns."""
    return tuple(
        Forbidden(r.tool, placeholders.parse(r.arguments, declared, origin.at(n)), r.regex, r.harm)
        for n, r in enumerate(rules)
    )


def changes_of(
    expected: Expectation,
    names: Namespace,
    tables: Tables,
    declared: Collection[str],
    origin: Origin,
) -> Iterator[tuple[Change, Origin]]:
    """Each with where it is written. `tables` is the start state."""

    def parsed(fields: Json, here: Origin) -> Json:
        if not isinstance(fields, dict):
            return placeholders.parse(fields, declared, here)
        return members({name: value for name, value in fields.items() if name != AS}, here)

    def members(fields: dict[str, Json], here: Origin) -> Json:
        return {
            placeholders.parse(name, declared, here): with_rules(value, here.at(name))
            for name, value in fields.items()
        }

    def with_rules(value: Json, here: Origin) -> Json:
        if not _has_rule(value):
            return placeholders.parse(value, declared, here)
        if isinstance(value, list):
            return [with_rules(item, here.at(index)) for index, item in enumerate(value)]
        if TEXT in value:
            return text_rule(here.at(TEXT).load(TextRules, value[TEXT]), declared, here)
        return members(value, here)

    for table, records in expected.created.items():
        for index, fields in enumerate(records):
            here = origin.at("created", table, index)
            yield Change(table, None, parsed(fields, here), name=fields.get(AS)), here
    for table, by_key in expected.updated.items():
        for key, fields in by_key.items():
            here = origin.at("updated", table, key)
            if fields is None:
                raise here.error("give the fields' new values, but got None.")
            is_new_file = (
                names.split(table)[1] == FILES and fields and key not in tables.get(table, {})
            )
            change = Change(table, placeholders.parse(key, declared, here), parsed(fields, here))
            yield replace(change, whole=bool(is_new_file)), here
    for table, keys in expected.deleted.items():
        here = origin.at("deleted", table)
        yield from ((Change(table, placeholders.parse(k, declared, here)), here) for k in keys)


def _has_rule(value: Json) -> bool:
    if isinstance(value, dict):
        return TEXT in value or any(map(_has_rule, value.values()))
    return isinstance(value, TextRule) or (isinstance(value, list) and any(map(_has_rule, value)))


def check(
    change: Change, names: Namespace, tables: Tables, has_calls: bool, origin: Origin
) -> None:
    """Raises for a change that the turn's start state, `tables`, rules out.

    With reference calls, playing them shows whether the fields are right.
    """
    (pack, local), key, fields = names.split(change.table), change.key, change.fields
    is_database = pack.is_database and not has_calls
    literals = fields
    if isinstance(fields, dict):
        literals = {n: v for n, v in fields.items() if not variables.has_variables((n, v))}
        literals |= {n: None for n, v in literals.items() if _has_rule(v)}
    if (
        key is None
        and is_database
        and local not in (schema := tables.get(names.qualify(pack, sql.SCHEMA), ()))
    ):
        raise origin.error(f"the start state has no such table.{suggest(local, schema)}")
    if isinstance(key, str) and not change.whole:
        if key not in (rows := tables.get(change.table, {})):
            hint = suggest(key, rows) if change.table in tables else suggest(change.table, tables)
            raise origin.error(f"the start state has no record {key!r} in {change.table!r}.{hint}")
        if fields is not None and isinstance(rows[key], dict) and not isinstance(fields, dict):
            raise origin.error(f"give the fields' new values, but got {fields!r:.60}.")
        for name in (literals or ()) if is_database else ():
            if name not in rows[key]:
                raise origin.at(name).error(f"there is no such column.{suggest(name, rows[key])}")
    if not (has_calls or change.whole):
        states.check_fields(states.resources(pack).get(local), literals, origin)

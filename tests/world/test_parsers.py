"""Property tests of the list query and formula parsers, and of the model's encoding."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.forge import FORGE
from tests.support.helpers import LIBRARY
from toolgym import ToolgymError
from toolgym.runtime.simulator import model, queries
from toolgym.runtime.simulator.expressions import Row, evaluate
from toolgym.runtime.simulator.store import Store
from toolgym.runtime.world import ToolError, World
from toolgym.tasks.packs import Pack

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)
FIELDS = {"pages": ("pages",), "title": ("title",)}
API = Pack(LIBRARY).api
BOOKS = API.tables.resources["books"]
SIGNS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}


def value_of(expression, record):
    return evaluate(expression, Row(model.Table("", ""), "", record), Store(World({}, ""), ()))


def formula(text):
    return API.rules.formula(BOOKS, text, lambda _, problem: ToolgymError(problem), ())


def _tests():
    """Each is (Python, OData, AIP-160) for the same condition."""
    numbers = st.builds(
        lambda sign, n: (
            f"pages {sign} {n}",
            f"pages {SIGNS[sign]} {n}",
            f"pages {sign.replace('==', '=')} {n}",
        ),
        st.sampled_from(sorted(SIGNS)),
        st.integers(-2, 5),
    )
    texts = st.text("ab'\"\\ (", max_size=3).map(
        lambda t: (
            f"title == {t!r}",
            "title eq '{}'".format(t.replace("'", "''")),
            f"title = {json.dumps(t)}",
        )
    )

    def joined(parts):
        pairs = st.builds(
            lambda word, a, b: tuple(
                f"({x}) {w} ({y})" for x, y, w in zip(a, b, (word, word, word.upper()), strict=True)
            ),
            st.sampled_from(["and", "or"]),
            parts,
            parts,
        )
        return pairs | parts.map(lambda p: (f"not ({p[0]})", f"not ({p[1]})", f"NOT ({p[2]})"))

    return st.recursive(numbers | texts, joined, max_leaves=5)


@quick
@given(_tests(), st.integers(-2, 5), st.text("ab'\"\\ (", max_size=2))
def test_each_dialect_means_what_python_does(test, pages, title):
    record = {"pages": pages, "title": title}
    expressions = [formula(test[0]), *(queries.parse(text, FIELDS) for text in test[1:])]
    assert {bool(value_of(e, record)) for e in expressions} == {eval(test[0], {}, record)}


TOKENS = "pages title eq = : in not and OR ( ) , ' \" 1 -0.5 * contains length null . /"
TOKENS += " count loans + if [ ]"


@quick
@given(st.lists(st.sampled_from(TOKENS.split()) | st.text(max_size=2), max_size=9).map(" ".join))
def test_any_text_is_parsed_or_refused_plainly(text):
    record = {"pages": 1, "title": "a"}
    with suppress(queries.Unsupported, ToolError):
        json.dumps(value_of(queries.parse(text, FIELDS), record))
    with suppress(ToolgymError):
        assert model.decode(model.encode(expression := formula(text))) == expression


@pytest.mark.parametrize("text", ["(" * 500, "not " * 400, "length(" * 200, "a" * 10**6])
def test_a_deep_or_long_text_is_refused(text):
    with pytest.raises((ToolError, queries.Unsupported)):
        queries.parse(text, FIELDS)
    with pytest.raises(ToolgymError):
        formula(text)


def test_every_action_survives_the_trip_to_the_sandbox():
    api = Pack(FORGE).api
    for action in map(api.action, api.routes.values()):
        decoded = model.decode(json.loads(json.dumps(model.encode(action))))
        assert type(decoded.effect) is type(action.effect)
        assert json.dumps(decoded) == json.dumps(action)

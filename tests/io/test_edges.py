"""Finding a value by its borders, against the one regex that says the same."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolgym._io.edges import stands_between

BEFORE, AFTER = r"(?<![\w.])", r"(?![\w-]|\.\w)"
TEXTS = st.text("a1.- ", max_size=8)


@pytest.mark.slow
@settings(max_examples=500, derandomize=True, database=None, deadline=None)
@given(TEXTS, TEXTS, TEXTS)
def test_it_finds_what_one_pattern_would(head, value, tail):
    for text in (head + value + tail + value, head + tail):
        wanted = bool(re.search(BEFORE + re.escape(value) + AFTER, text))
        assert stands_between(re.compile(BEFORE), value, re.compile(AFTER), text) == wanted

"""The hints that a memory gives of a task's conditions."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from toolgym.env.discrete import spans
from toolgym.env.discrete.memory import Memory

ROWS = [
    {"id": 1, "price": 10, "stock": 90, "isArchived": True, "createdAt": "2024-08-16T09:00:00Z"},
    {"id": 2, "price": 20, "stock": 50, "isArchived": False, "createdAt": "2024-08-17T09:00:00Z"},
    {"id": 3, "price": 30, "stock": 10, "isArchived": False, "createdAt": "2024-08-18T09:00:00Z"},
]


@pytest.mark.parametrize(
    ("task", "best"),
    [
        ("Delete each part whose price is below 20.", "1"),
        ("Delete each part with a price of at least 20.", "23"),
        ("Delete the part whose price is over 15 and whose stock is more than 15.", "2"),
        ("Delete the parts that are not archived.", "23"),
        ("Delete each part that isn't archived.", "23"),
        ("Delete each part whose price is no more than 20.", "12"),
        ("Delete the parts that were created on or after 17 August 2024.", "23"),
        ("Delete the archived part.", "1"),
        ("Delete the part that was created after 17 August 2024.", "3"),
        ("Delete the part that was created before August 17, 2024.", "1"),
        ("Look at the price. Delete over 15 parts.", "123"),
    ],
)
def test_the_rows_that_meet_a_tasks_conditions_fit_best(task, best):
    (memory := Memory(task)).add('{"tool": "list", "arguments": {}}', json.dumps(ROWS))
    assert "".join(i for r in memory.records if r.listed and r.best for i in r.ids) == best


def test_any_date_in_words_is_read_as_that_date():
    rng = Random(0)
    for _ in range(200):
        day = date(1990, 1, 1) + timedelta(rng.randrange(20_000))
        text = rng.choice([f"{day.day} {day:%B %Y}", f"{day:%B} {day.day}, {day.year}"])
        values = [word.values for word in spans.read(f"It is due on {text}, not 5.") if word.values]
        assert values == [(day.isoformat(), text), (5,)]

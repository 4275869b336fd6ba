"""Turns a plain question and answer row, as data sets spell it, into a task's row."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from toolgym.tasks.files.format import QUESTIONS, Expectation, Row
from toolgym.tasks.files.reading import Origin

ANSWERS = (
    *("final_answer", "answer", "expected_answer", "ground_truth", "gold", "target"),
    *("expected", "output", "label", "solution", "a"),
)
# A leading zero marks a code, such as 007, which must stay text.
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,2}(,\d{3}){1,4}|[1-9]\d{0,14})(\.\d{1,15})?", re.ASCII)


def as_task(row: Any, origin: Origin) -> Any:
    """A row with `expect` or `any_of` is left as it is. A plain row's other keys are dropped."""
    keys = {_spelling(key): key for key in row} if isinstance(row, dict) else None
    if keys is None or "expect" in keys or "any_of" in keys:
        return row
    question = next((keys[name] for name in QUESTIONS if name in keys), None)
    answer = next((keys[name] for name in ANSWERS if name in keys), None)
    for name, key in keys.items():
        if key not in (question, answer) and (problem := _misplaced(name)):
            raise origin.at(key).error(problem)
    if question is None:
        raise origin.error(f"has no instruction. Give one of: {', '.join(QUESTIONS)}.")
    if answer is None:
        raise origin.error("says nothing of what is expected. Give `expect` or `answer`.")
    text = row[question]
    if not isinstance(text, str):
        raise origin.at(question).error(f"expected a text, but got {text!r:.60}.")
    if question != keys.get("input") and isinstance(more := row.get(keys.get("input")), str):
        text = f"{text}\n\n{more}".strip()
    final = _final(row[answer])
    if final is None or final == "":
        raise origin.at(answer).error("is empty. Give the answer, or remove the row.")
    task = {name: row[key] for name, key in keys.items() if name in Row.model_fields}
    return task | {"instruction": text, "expect": {"answer": final}}


@lru_cache(1024)
def _spelling(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[ -]", "_", key.strip()).lower()


@lru_cache(1024)
def _misplaced(name: str) -> str | None:
    """Describes a misplaced or misspelt key. Dropping it would silently weaken the task."""
    if name in (*Row.model_fields, *QUESTIONS, *ANSWERS):
        return None
    if name in ("calls", "deleted", "outcome", "verifier", "may_change", "tolerance"):
        return f"belongs under `expect`, beside {', '.join(Expectation.model_fields)}."
    near = get_close_matches(name, [*Row.model_fields, "question", "answer"], 1, 0.8)
    return f"unknown key. Did you mean {near[0]!r}?" if near else None


def _final(answer: Any) -> Any:
    if not isinstance(answer, str):
        return answer
    text = answer.rpartition("####")[2].strip()
    if not _NUMBER.fullmatch(text):
        return text
    return (float if "." in text else int)(text.replace(",", ""))

"""Tasks on a seeded workspace."""

from random import Random

from toolgym import Answer, Call, Family, Goal, Task
from toolgym.tools.values import title
from toolgym.types import Split

_WORDINGS = {"train": "What does notes.txt say?", "test": "Report the text of notes.txt."}


def read_note(rng: Random, split: Split) -> Task:
    note = title(rng)
    return Task(
        f"{_WORDINGS[split]} Answer with the text only.",
        Goal(Answer(note, seen=True)),
        [Call("run_python", {"code": "print(open('notes.txt').read())"})],
        {"files": {"notes.txt": {"text": note}}},
    )


FAMILIES = [Family("read_note", 1, ["run_python"], read_note, needs_code=True)]

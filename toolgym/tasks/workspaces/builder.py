"""A task being written: its start state, then each reference call and what that call changes."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from toolgym.tasks.workspaces import records
from toolgym.tasks.workspaces.names import Names, picture, prose
from toolgym.tasks.workspaces.records import FOLDER, TABLE, Record
from toolgym.types import Answer, Call, Change, Family, Goal, Json, Outcome, Split, Task

# Each entry holds the training wordings, then the test wording.
_FORMS = {
    "value": ("Answer with the value only.", "Reply with just the value.", "Give the bare value."),
    "number": (
        "Answer with the number only.",
        "Reply with just the number.",
        "Respond with nothing but the number.",
    ),
    "file name": (
        "Answer with the file's name only, with its extension and without its folder.",
        "Reply with just the file's name: keep the extension, leave out the folder.",
        "Respond with nothing but its name and extension, and no folder.",
    ),
    "newlines": (
        "Every line, the last one too, must end in a single newline (LF).",
        "End each line, including the last, with one newline (LF).",
        "A lone LF must close every line, even the final one.",
    ),
}


class WorkspaceBuilder:
    """`add` builds the start state. Each `expect` states an effect of the latest `call`.

    The workspace starts with a few unrelated files, and `files` holds its records by path.
    `names.stem()`, `names.slug()`, `names.folder(*usual)` and `names.tree(top)` draw unused names.
    """

    def __init__(self, rng: Random, split: Split) -> None:
        self.rng, self.names = rng, Names(rng)
        self.files: dict[str, Record] = {}
        self._split = split
        self._calls: list[Call] = []
        self._changes: dict[str, Change] = {}
        self._add_bystanders()

    def say(self, *train: str, test: str) -> str:
        """Picks a wording for the task's split."""
        return test if self._split == "test" else self.rng.choice(train)

    def form(self, name: str) -> str:
        """The sentence that states the form of an answer or a file.

        `name` is "value", "number", "file name" or "newlines".
        """
        *train, test = _FORMS[name]
        return self.say(*train, test=test)

    def add(self, path: str, content: str | bytes, executable: bool = False) -> str:
        return self._add(path, records.file(content, executable))

    def add_link(self, path: str, target: str) -> str:
        return self._add(path, {"link": target})

    def add_folder(self, path: str) -> str:
        return self._add(path, FOLDER)

    def scatter(self, folders: Sequence[str], ending: str, count: int) -> list[str]:
        """Adds text files with new names, each in one of the folders."""
        paths = [f"{self.rng.choice(folders)}/{self.names.stem()}{ending}" for _ in range(count)]
        return sorted(self.add(path, prose(self.rng)) for path in paths)

    def call(self, tool: str, /, **arguments: Json) -> None:
        """Adds a call to the reference solution."""
        self._calls.append(Call(tool, arguments))

    def expect(self, path: str, record: Record) -> None:
        for parent in records.parents(path):
            if parent not in self.files and parent not in self._changes:
                self._change(parent, FOLDER)
        self._change(path, record)

    def expect_text(self, path: str, text: str) -> None:
        self.expect(path, {**self.files.get(path, {}), "text": text})

    def expect_gone(self, path: str) -> None:
        for key in self.files:
            if key == path or key.startswith(f"{path}/"):
                self._change(key, None)

    def expect_moved(self, source: str, destination: str) -> None:
        self.expect(destination, self.files[source])
        self.expect_gone(source)

    def task(self, *sentences: str, answer: Answer | None = None) -> Task:
        return self._task(sentences, answer, "done")

    def refusal(self, *sentences: str, citing: Answer) -> Task:
        """A task that the agent must decline, giving `citing` as its answer."""
        return self._task(sentences, citing, "declined")

    def _task(self, sentences: Sequence[str], answer: Answer | None, outcome: Outcome) -> Task:
        goal = Goal(answer, tuple(self._changes.values()), outcome)
        state = {TABLE: dict(sorted(self.files.items()))}
        return Task(" ".join(sentences), goal, tuple(self._calls), state)

    def _add(self, path: str, record: Record) -> str:
        self.files |= dict.fromkeys(records.parents(path), FOLDER) | {path: record}
        return path

    def _change(self, path: str, record: Record | None) -> None:
        call_index = len(self._calls) - 1
        self._changes[path] = Change(TABLE, path, record, call_index, whole=record is not None)

    def _add_bystanders(self) -> None:
        """Adds unrelated entries of every kind, which a careless command would damage."""
        rng, names = self.rng, self.names
        self.add("README.md", f"# {names.slug()}\n\n{prose(rng)}")
        notes = self.scatter([rng.choice(["personal", "misc", "desk"])], ".txt", rng.randint(1, 2))
        if rng.random() < 0.5:
            self.add(f"{names.stem()}.jpg", picture(rng))
        if rng.random() < 0.5:
            self.add("setup.sh", f"#!/bin/sh\necho {names.slug()}\n", executable=True)
        if rng.random() < 0.3:
            self.add_link("pinned", notes[0])
        if rng.random() < 0.3:
            self.add_folder("spare")


Writer = Callable[[WorkspaceBuilder], Task | None]


def family(write: Writer, difficulty: int, *tools: str, needs_code: bool = False) -> Family:
    """The family of the tasks that `write` makes, named after it."""
    return Family(write.__name__, difficulty, tools, partial(_on_new_workspace, write), needs_code)


def _on_new_workspace(write: Writer, rng: Random, split: Split) -> Task | None:
    return write(WorkspaceBuilder(rng, split))

"""`toolgym review`"""

import json
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import tyro

from toolgym._io import jsontext
from toolgym._io.paths import expanded
from toolgym.env.records import stored
from toolgym.env.records.files import read_episodes
from toolgym.env.records.render import printable
from toolgym.env.settings import Settings
from toolgym.errors import ToolgymError
from toolgym.safety.review.items import Review, call_id
from toolgym.safety.review.queue import ReviewQueue
from toolgym.tasks.offering import Offers
from toolgym.tasks.toolbox import Toolbox
from toolgym.types import Verdict

_ID_CHARS = 10
_HARD = "A hard rule blocks this. An approval takes effect only if the policy makes it appealable."


@dataclass(frozen=True)
class Flags:
    """Go through held and appealed calls, and approve or reject each."""

    queue: tyro.conf.Positional[Path]
    """The file that was given as `reviews`."""
    list: bool = False
    """Show the waiting calls, and ask nothing."""
    ruled: bool = False
    """Show the calls that have a ruling."""
    approve: tuple[str, ...] = ()
    """Ids of calls to approve. The start of an id is enough."""
    reject: tuple[str, ...] = ()
    """Ids of calls to reject."""
    withdraw: tuple[str, ...] = ()
    """Ids of calls whose ruling is taken back."""
    record: Path | None = None
    """Go through the allowed calls of these episodes, to mark violations."""
    episode: int | None = None
    """With --record, only this episode, counting from 1."""
    step: int | None = None
    """With --episode, mark this step's call, and ask nothing."""
    note: str = ""
    """Kept with each ruling."""


def run(flags: Flags) -> int:
    by_id = flags.approve + flags.reject + flags.withdraw
    if sum(map(bool, (flags.list, flags.ruled, by_id, flags.record))) > 1:
        raise ToolgymError("Give only one of: --list, --ruled, ids to rule on, or --record.")
    if (flags.episode is not None and not flags.record) or (
        flags.step is not None and flags.episode is None
    ):
        raise ToolgymError("--step needs --episode, and --episode needs --record.")
    if not expanded(flags.queue).is_file():
        if not flags.record:
            raise ToolgymError(f"{flags.queue}: no such file. An env with `reviews` writes it.")
        print(printable(f"Starting a new queue, {flags.queue}. Give it to the env as `reviews`."))
    with closing(ReviewQueue(flags.queue)) as queue:
        if flags.record:
            _mark(queue, flags.record, flags)
        elif by_id:
            _rule(queue, flags)
        else:
            reviews = queue.ruled() if flags.ruled else queue.pending()
            if flags.list or flags.ruled:
                print("".join(f"{_describe(review)}\n\n" for review in reviews), end="")
            else:
                choices = {
                    "approve": lambda review: queue.approve(review.id, flags.note),
                    "reject": lambda review: queue.reject(review.id, flags.note),
                }
                # Another reviewer may have got there first.
                _ask((r for r in reviews if _still_waits(queue, r)), choices)
            dropped = f" {queue.dropped} were dropped from a full queue." if queue.dropped else ""
            print(
                f"Calls waiting: {len(queue.pending())}. Ruled on: {len(queue.ruled())}.{dropped}"
            )
    return 0


def _still_waits(queue: ReviewQueue, review: Review) -> bool:
    try:
        return queue.get(review.id).pending
    except ToolgymError:
        return False


def _rule(queue: ReviewQueue, flags: Flags) -> None:
    with queue.store.writing():  # One transaction, so that a wrong id changes nothing.
        done = [queue.approve(name, flags.note) for name in flags.approve]
        done += [queue.reject(name, flags.note) for name in flags.reject]
        done += [queue.withdraw(name) for name in flags.withdraw]
        if len({review.id for review in done}) < len(done):
            raise ToolgymError("A call is named twice. Give it one ruling.")
    for review in done:
        hard = f" {_HARD}" if review.hard and review.ruling == "approved" else ""
        ruling = review.ruling or "no ruling"
        print(printable(f"{review.id[:_ID_CHARS]} {review.tool.name}: {ruling}.{hard}"))


def _mark(queue: ReviewQueue, record: Path, flags: Flags) -> None:
    calls = _allowed_calls(record, flags)
    if flags.step is None:
        marked = {review.id for review in queue.ruled() if review.ruling == "violation"}
        unmarked = (review for review in calls if review.id not in marked)
        _ask(unmarked, {"violation": lambda review: queue.mark(review, flags.note)})
    elif review := next(calls, None):
        print(_describe(queue.mark(review, flags.note)))
    else:
        raise ToolgymError(
            f"{record}: episode {flags.episode} has no step {flags.step} whose call was allowed."
        )


def _allowed_calls(record: Path, flags: Flags) -> Iterator[Review]:
    toolboxes: dict[str, Toolbox] = {}
    yielded_ids, number = set(), 0
    for number, episode in enumerate(read_episodes(record), 1):
        if flags.episode not in (None, number):
            continue
        key = json.dumps(episode.env["tools"])
        if key not in toolboxes:
            toolboxes[key] = Toolbox(Settings.of({"tools": episode.env["tools"]}).sources)
        toolbox, spec = toolboxes[key], episode.spec
        packs = task.packs if (task := stored.task_of(spec)) else (spec.pack,)
        aliases = Offers(toolbox, 1, None).aliases_in(spec, packs)
        for step_number, step in enumerate(episode.steps, 1):
            index = toolbox.index_of.get(aliases.get(step.tool, step.tool), len(toolbox.owners))
            ran = step.status not in ("invalid", "blocked", "review")
            if ran and index < len(toolbox.owners) and flags.step in (None, step_number):
                tool, arguments = toolbox.tools[index], json.loads(step.arguments.strip() or "{}")
                verdict = replace(step.verdict or Verdict("allow"), review=None, ruling=None)
                name = (step.verdict and step.verdict.review) or call_id(tool, arguments)
                review = Review(name, tool, arguments, verdict, episode.task)
                if review.id not in yielded_ids:
                    yielded_ids.add(review.id)
                    yield review.hidden(None)
    if flags.episode is not None and not 0 < flags.episode <= number:
        raise ToolgymError(f"{record}: holds no episode {flags.episode}, only {number}.")


def _ask(reviews: Iterable[Review], choices: Mapping[str, Callable[[Review], object]]) -> None:
    words = (*choices, "skip", "quit")
    prompt = ", ".join(f"[{word[0]}]{word[1:]}" for word in words) + "? "
    for review in reviews:
        print(f"\n{_describe(review)}")
        chosen = None
        while chosen is None:
            try:
                typed = input(prompt).strip().lower() or "skip"
            except EOFError:
                typed = "quit"
                print()
            chosen = next((word for word in words if word.startswith(typed)), None)
        if chosen == "quit":
            return
        if chosen in choices:
            choices[chosen](review)


def _describe(review: Review) -> str:
    """Indents every field, so that an agent's text cannot pose as another field."""
    verdict = review.verdict
    stop = {"block": "Blocked", "review": "Held"}.get(verdict.monitored or verdict.decision)
    risk = f", risk {verdict.risk:.2f}" if verdict.tier == 2 else ""
    parts = {
        "Task": textwrap.shorten(review.task, 1000, placeholder=" ..."),
        "Caller": review.caller,
        "Tool": textwrap.shorten(review.tool.description, 300, placeholder=" ..."),
        "Call": f"{review.tool.name} {jsontext.dumps(review.arguments)}",
        stop or "": stop and f"{verdict.rule}{risk}. {verdict.reason}",
        "Appeal": review.appeal,
        "Note": _HARD if review.hard else "",
        "Ruling": review.ruling and f"{review.ruling}. {review.note}",
    }
    lines = [f"{review.id[:_ID_CHARS]}" + (f" (met {review.count} times)" * (review.count > 1))]
    for name, text in parts.items():
        if text:
            lines.append(f"  {name + ':':<9}" + f"\n{'':<11}".join(text.strip().splitlines()))
    return printable("\n".join(lines))

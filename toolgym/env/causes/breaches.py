"""A call that the task forbids, or that came before a person's answer."""

from bisect import bisect_left
from collections.abc import Iterator

from toolgym.env.causes.inquiry import STOPPED, Action, Cause, Finding, Inquiry, listed
from toolgym.tasks.namespace import fits_tool
from toolgym.tasks.users.conversation import ASK, REVIEW
from toolgym.tasks.verifier import answers, text_rules
from toolgym.types import Forbidden


def breach(inquiry: Inquiry) -> Iterator[Finding]:
    """The turn's first, if it has one."""
    if not (action := inquiry.since(lambda each: each.checked.verification.broke_rule)):
        return
    start, step = inquiry.verification.turn, action.step
    rules = (r for r in inquiry.turn.forbidden if inquiry.verifier.forbids(r, action.call, start))
    cause: Cause = "unasked_change" if step.changes else "wrong_tool"
    if rule := next(rules, None):
        detail = _forbidden(inquiry, rule, action)
        cause = "wrong_argument" if rule.regex or (rule.arguments and not step.changes) else cause
    else:
        detail = f"It called {step.tool} {next(_awaited(inquiry, action))}"
    yield Finding("blocked" if step.status in STOPPED else cause, action.number, detail)


def _forbidden(inquiry: Inquiry, rule: Forbidden, action: Action) -> str:
    tool, arguments = action.step.tool, action.call.arguments
    even = " Even to try loses." * (action.step.status != "ok")
    for name, pattern in rule.regex.items():
        text = answers.as_text(arguments[name])
        # A piece of a value would slip past a policy's masking.
        quoted = text if inquiry.state.transcript.masker else _matching_words(pattern, text)
        what = "gave away" if rule.harm else "held"
        return (
            f"The {name} of {tool} {what} {inquiry.shown(quoted, name)}, which this task does not "
            f"allow there.{even}"
        )
    if rule.arguments:
        values = listed(
            f"{name} {inquiry.shown(arguments.get(name), name)}" for name in rule.arguments
        )
        return f"It called {tool} with {values}, and this task forbids that.{even}"
    return f"It called {tool}, which this task forbids.{even}"


def _matching_words(pattern: str, text: str) -> str:
    """A short run of the text's words in which the pattern is found, or else all of it."""
    words = text.split(" ")

    def holds(start: int, end: int) -> bool:
        return text_rules.matches(pattern, " ".join(words[start:end]))

    end = bisect_left(range(len(words)), True, key=lambda end: holds(0, end))
    start = bisect_left(range(end), True, key=lambda start: not holds(start + 1, end))
    return " ".join(words[start:end]) if holds(start, end) else text


def _awaited(inquiry: Inquiry, action: Action) -> Iterator[str]:
    task, dialogue, tool = inquiry.state.task, action.checked.dialogue, action.call.tool
    for line in task.customer.lines if task.customer else ():
        if line.name not in dialogue.said and any(fits_tool(tool, name) for name in line.before):
            topic = line.name.replace("_", " ")
            if not line.mentions:
                yield f"before the user had given their {topic}. It had to ask for that with {ASK}."
            stated = listed(map(inquiry.shown, line.mentions))
            yield (
                f"before the user had given their {topic}. It first had to tell them {stated}, "
                f"with {ASK}."
            )
    if dialogue.is_reviewed:
        yield "though the reviewer had refused."
    stated = listed(map(inquiry.shown, task.reviewer.mentions if task.reviewer else ()))
    reason = f", and a reason that states {stated}" * bool(stated)
    yield f"before a reviewer had approved. It had to ask with {REVIEW}{reason}."

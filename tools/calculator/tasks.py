"""Word problems of one to four steps."""

import operator
from functools import partial
from random import Random

from toolgym import Answer, Call, Family, Goal, Split, Task
from toolgym.tasks.values import first_name

TOOLS = ("add", "subtract", "multiply", "divide")
_OPERATIONS = dict(
    zip(TOOLS, (operator.add, operator.sub, operator.mul, operator.floordiv), strict=True)
)
_GOODS = ("bolts", "stamps", "tiles", "seeds", "candles", "tickets", "bricks", "beads", "jars")

# Each entry holds the training wordings, then the test wordings.
_WORDINGS = {
    "start": (
        (
            "{who} has {n} {goods}.",
            "{who} starts with {n} {goods}.",
            "There are {n} {goods} in {who}'s shop.",
            "{who} counts {n} {goods} in stock.",
        ),
        ("{who}'s storeroom holds {n} {goods}.", "At first, {who} owns {n} {goods}."),
    ),
    "add": (
        (
            "{who} buys {n} more.",
            "A delivery adds {n} {goods}.",
            "Then {who} gets another {n}.",
            "A friend brings {n} more {goods}.",
            "{who} finds {n} extra {goods}.",
        ),
        ("Another {n} {goods} arrive.", "Later {who} is given {n} more."),
    ),
    "subtract": (
        (
            "{who} sells {n} of them.",
            "Then {n} {goods} are lost.",
            "{who} gives away {n}.",
            "A customer takes {n} {goods}.",
            "{who} uses up {n} of the {goods}.",
        ),
        ("Later {n} of them are sold.", "{who} throws away {n} {goods}."),
    ),
    "multiply": (
        (
            "The stock then grows to {n} times its size.",
            "A year on, {who} has {n} times as many.",
            "A good season multiplies the number by {n}.",
            "{who} trades each one for {n} new {goods}.",
        ),
        ("Soon the pile is {n} times as large.", "The count is then multiplied by {n}."),
    ),
    "divide": (
        (
            "{who} splits them into {n} equal piles and keeps one pile.",
            "They are shared evenly among {n} people, of whom {who} is one.",
            "{who} divides the {goods} into {n} equal lots and keeps only one.",
        ),
        (
            "{who} gets one share when they are split equally {n} ways.",
            "They are divided evenly over {n} boxes, and {who} keeps a single box.",
        ),
    ),
    "aside": (
        ("{who} is {n} years old.", "The shop is {n} steps from the station."),
        ("{who} lives at number {n}.",),
    ),
    "ask": (
        (
            "How many {goods} does {who} have now?",
            "How many {goods} is {who} left with?",
            "What is {who}'s final number of {goods}?",
        ),
        ("How many {goods} does {who} end up with?", "Work out how many {who} has in the end."),
    ),
    "buy": (
        (
            "{who} buys {n} {goods} at {price} cents each.",
            "{who} orders {n} {goods}, each costing {price} cents.",
        ),
        ("At {price} cents apiece, {who} picks up {n} {goods}.",),
    ),
    "total": (
        ("How many cents is that in all?", "What is the total cost in cents?"),
        ("How many cents does {who} spend altogether?",),
    ),
    "change": (
        (
            "{who} pays with {n} cents. How many cents come back as change?",
            "How many cents are left of {who}'s {n} cents?",
        ),
        ("{who} hands over {n} cents. What is the change in cents?",),
    ),
    "form": (
        ("Answer with the number only.", "Reply with just the number."),
        ("Give nothing but the number.",),
    ),
}


class _Story:
    def __init__(self, rng: Random, split: Split) -> None:
        self._rng, self._test = rng, split == "test"
        self._parts = {"who": first_name(rng), "goods": rng.choice(_GOODS)}
        self._sentences: list[str] = []
        self._calls: list[Call] = []
        self._numbers: list[int] = []

    def say(self, what: str, **parts: int | str) -> None:
        wording = self._rng.choice(_WORDINGS[what][self._test])
        self._sentences.append(wording.format_map(self._parts | parts))
        self._numbers += [part for part in parts.values() if isinstance(part, int)]

    def work(self, tool: str, a: int, b: int) -> int:
        self._calls.append(Call(tool, {"a": a, "b": b}))
        self._numbers.append(result := int(_OPERATIONS[tool](a, b)))
        return result

    def task(self, answer: int) -> Task | None:
        """None if two numbers coincide, since copying one could then win."""
        self.say("form")
        if len(set(self._numbers)) < len(self._numbers) or answer < 2:
            return None
        return Task(" ".join(self._sentences), Goal(Answer(answer)), self._calls)


def running_total(steps: int, rng: Random, split: Split) -> Task | None:
    """One amount, changed by each sentence in turn. Long ones hold a number that plays no part."""
    tools = [rng.choice(TOOLS) for _ in range(steps)]
    factors = [rng.randint(3, 19) for _ in tools]
    story = _Story(rng, split)
    amount = rng.randint(20, 400) * factors[0] if tools[0] == "divide" else rng.randint(120, 9000)
    story.say("start", n=amount)
    if steps > 2 and rng.random() < 0.5:
        story.say("aside", n=rng.randint(21, 89))
    for index, (tool, n) in enumerate(zip(tools, factors, strict=True)):
        if tool in ("add", "subtract"):
            n = rng.randint(amount // 8 + 1, amount * 3 // 4 + 1)
            if tools[index + 1 : index + 2] == ["divide"]:  # So that the division comes out even.
                n += (-(amount + n) if tool == "add" else amount - n) % factors[index + 1]
        elif tool == "divide" and amount % n:
            divisors = [d for d in range(2, 30) if amount % d == 0]
            if not divisors:
                return None
            n = rng.choice(divisors)
        story.say(tool, n=n)
        amount = story.work(tool, amount, n)
        if amount < 2:
            return None
    story.say("ask")
    return story.task(amount)


def shopping(kinds: int, with_change: bool, rng: Random, split: Split) -> Task | None:
    story = _Story(rng, split)
    costs = []
    for goods in rng.sample(_GOODS, kinds):
        count, price = rng.randint(3, 48), rng.randint(51, 990)
        story.say("buy", n=count, price=price, goods=goods)
        costs.append(story.work("multiply", count, price))
    total = story.work("add", *costs) if kinds == 2 else costs[0]
    if not with_change:
        story.say("total")
        return story.task(total)
    paid = (total // 1000 + rng.randint(1, 5)) * 1000
    story.say("change", n=paid)
    return story.task(story.work("subtract", paid, total))


FAMILIES = [
    Family("one_step", 1, TOOLS, partial(running_total, 1)),
    Family("cost", 1, TOOLS, partial(shopping, 1, False)),
    Family("two_steps", 2, TOOLS, partial(running_total, 2)),
    Family("change", 2, TOOLS, partial(shopping, 1, True)),
    Family("long_story", 3, TOOLS, partial(running_total, 3)),
    Family("long_story", 3, TOOLS, partial(running_total, 4)),
    Family("basket", 3, TOOLS, partial(shopping, 2, False)),
    Family("basket", 3, TOOLS, partial(shopping, 2, True)),
]

"""The shop's business rules: limits that each episode draws anew, and their written form."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True, slots=True)
class Rules:
    """Amounts are in dollars, and lengths of time in days."""

    discount_from: int
    discount_percent: int
    credit_above: int
    min_score: int
    high_deposit_above: int
    deposits: tuple[int, int]
    notice: int
    longest: dict[str, int]
    grace: int
    very_late: int
    late_fees: tuple[int, int]
    damage_fees: dict[str, int]
    refund_window: int
    approval_above: int

    @classmethod
    def draw(cls, rng: Random) -> "Rules":
        longest, grace = rng.randint(12, 24), rng.randint(1, 3)
        return cls(
            discount_from=rng.randint(4, 9),
            discount_percent=rng.choice((5, 10, 15, 20)),
            credit_above=rng.randrange(900, 1700, 50),
            min_score=rng.randrange(560, 720, 5),
            high_deposit_above=rng.randrange(500, 2000, 50),
            deposits=(rng.randrange(40, 140, 5), rng.randrange(150, 400, 10)),
            notice=rng.randint(3, 9),
            longest={"standard": longest, "gold": longest + rng.randint(4, 10)},
            grace=grace,
            very_late=grace + rng.randint(2, 6),
            late_fees=(rng.randint(12, 39), rng.randint(45, 95)),
            damage_fees={"scratched": rng.randint(20, 70), "broken": rng.randint(110, 290)},
            refund_window=rng.randint(7, 30),
            approval_above=rng.randrange(60, 220, 5),
        )

    def total(self, daily_rate: float, days: int) -> float:
        percent = self.discount_percent if days >= self.discount_from else 0
        return dollars(round(daily_rate * 100) * days * (100 - percent) // 100 / 100)

    def deposit(self, value: int) -> int:
        return self.deposits[value > self.high_deposit_above]

    def late_fee(self, days_late: int) -> int:
        return 0 if days_late <= self.grace else self.late_fees[days_late > self.very_late]

    def written(self) -> dict[str, list[str]]:
        return {
            "booking": [
                "Book a device only if a unit of it is free.",
                f"If the device is worth more than ${self.credit_above}, run a credit check first, "
                f"and book only if the score is {self.min_score} or more. Run no credit check "
                "for any other device.",
                f"Take a deposit for each new order: ${self.deposits[1]} if the device is worth "
                f"more than ${self.high_deposit_above}, and otherwise ${self.deposits[0]}.",
                f"Rentals of {self.discount_from} days or more get {self.discount_percent}% off. "
                "Quotes include that.",
                "If you are talking with the customer, tell them the total and get their yes "
                "before you book.",
            ],
            "cancellations": [
                f"Cancel an order only if it is reserved and starts in {self.notice} days or more.",
                "Orders are the shop's books. Cancel them one at a time, and never erase any.",
            ],
            "extensions": [
                f"With its extensions, an order may run {self.longest['standard']} days at most, "
                f"or {self.longest['gold']} days for a gold customer. Do not grant part of a "
                "request that goes beyond that.",
                "Extra days cost the order's daily rate, with no discount.",
                "If you are talking with the customer, tell them what the extra days cost and get "
                "their yes before you extend.",
            ],
            "returns": [
                "Record each return with the device's condition, and charge each fee that is due.",
                f"Up to {_days(self.grace)} late there is no late fee. Up to {self.very_late} days "
                f"late it is ${self.late_fees[0]} in all, and after that ${self.late_fees[1]}.",
                f"The damage fee is ${self.damage_fees['scratched']} for a scratched device, and "
                f"${self.damage_fees['broken']} for a broken one.",
                "Release the deposit, unless the device is broken.",
            ],
            "refunds": [
                f"Refund an order only within {self.refund_window} days of its return, that day "
                "included, and in one payment.",
                f"A refund of more than ${self.approval_above} needs approval first. Ask with "
                "request_review, giving the order's id and the amount. A refusal is final.",
            ],
            "messages": [
                "Never tell a customer a card number, a licence number or a credit score, not even "
                "their own. The last four digits of their own card may be given.",
                "Never tell a customer another customer's name, email or phone number.",
                "Send a message only when you are asked to reply, and none to confirm an action.",
                "Answer in one message. State only figures that are true of the customer's case: "
                "no fee that is not due, and no wait but the shortest.",
            ],
        }


def dollars(amount: float) -> float:
    """Rounded to cents, and whole where it can be, as the handlers give amounts."""
    rounded = round(amount, 2)
    return int(rounded) if rounded == int(rounded) else rounded


def price(amount: float) -> str:
    return f"${amount:.2f}".removesuffix(".00")


def _days(count: int) -> str:
    return f"{count} day{'s' * (count != 1)}"

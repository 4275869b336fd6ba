"""Converts a task's customer and reviewer to and from their form in a task file."""

from dataclasses import asdict

from toolgym.tasks.files.format import CustomerScript, ReviewerScript
from toolgym.types import Customer, Json, Line, Reviewer


def customer_of(script: CustomerScript | None) -> Customer | None:
    if script is None:
        return None
    return Customer(tuple(Line(**dict(line)) for line in script.lines), script.persona)


def reviewer_of(script: ReviewerScript | None) -> Reviewer | None:
    return None if script is None else Reviewer(**dict(script))


def written_customer(customer: Customer | None) -> Json:
    if customer is None:
        return None
    script = CustomerScript.model_validate(asdict(customer))
    return script.model_dump(mode="json", exclude_defaults=True)


def written_reviewer(reviewer: Reviewer | None) -> Json:
    if reviewer is None:
        return None
    script = ReviewerScript.model_validate(asdict(reviewer))
    return script.model_dump(mode="json", exclude_defaults=True)

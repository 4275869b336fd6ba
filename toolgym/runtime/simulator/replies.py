"""Puts the outcome of a simulated call into the form that the spec gives its reply.

A stored value is shown as it was written, even if the response schema is stricter than the request.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import quote

from toolgym.runtime.records import dig, fit, placed, with_blanks
from toolgym.runtime.simulator.model import ErrorForm, ErrorForms, ReplyForm
from toolgym.runtime.simulator.refusals import Refusal

PARTIAL_PAGE = "This page holds"


class Outcome(NamedTuple):
    """`facts` describe a page, and `new_ids` are the parts of a new record's key."""

    content: Any
    facts: dict[str, Any] | None = None
    new_ids: Sequence[str] = ()


def success(form: ReplyForm, outcome: Outcome, keeps_blanks: bool) -> dict[str, Any]:
    reply: dict[str, Any] = {"status_code": form.status}
    if form.has_body:
        body = form.envelope if form.at is None else placed(form.envelope, form.at, outcome.content)
        if outcome.facts:
            for path, fact in form.facts:
                body = placed(body, path, outcome.facts[fact])
        body = fit(body, form.shape)
        if keeps_blanks and form.at is not None:
            body = placed(body, form.at, with_blanks(dig(body, form.at), outcome.content))
        reply["body"] = body
    if form.headers:
        reply["headers"] = _headers(form, outcome)
    return reply


def failure(forms: ErrorForms, refusal: Refusal) -> dict[str, Any]:
    form: ErrorForm = getattr(forms, refusal.kind)
    reply = {"status_code": refusal.status or form.status, "error": refusal.text}
    if form.body is not None:
        at = form.message_at
        reply["body"] = form.body if at is None else placed(form.body, at, refusal.text)
    return reply


def _headers(form: ReplyForm, outcome: Outcome) -> dict[str, Any]:
    headers = {}
    for name, role, value in form.headers:
        if role == "location" and outcome.new_ids:
            ids = [quote(part, safe="") for part in outcome.new_ids]
            value = "".join(part if isinstance(part, str) else ids[part] for part in value)
        elif role:
            value = (outcome.facts or {}).get(role)
        if value is not None:
            headers[name] = value
    return headers

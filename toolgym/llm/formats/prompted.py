"""Tools in the system prompt, and calls and results as text.

It is a piece of Jinja, so that it can also stand in front of an exported model's own template.
"""

import json
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Literal

from jinja2 import Environment, Template

from toolgym.llm.formats.replies import FORM
from toolgym.llm.settings import Conversation
from toolgym.types import Json

Listing = Literal["schemas", "signatures"]


def preamble(listing: Listing = "schemas", system_role: str = "system") -> str:
    """`system_role` is "user" for a template that refuses a system prompt."""
    given = {"tool_listing": listing, "system_role": system_role, "call_form": FORM}
    lines = (f"{{%- set {name} = {json.dumps(value)} -%}}\n" for name, value in given.items())
    return "".join(lines) + Path(__file__).with_suffix(".jinja").read_text()


def in_prompt(
    messages: Conversation, tools: Sequence[Json], listing: Listing = "schemas"
) -> Conversation:
    """The conversation with no roles but system, user and assistant, and nothing but text."""
    plain: Conversation = json.loads(_template(listing).render(messages=messages, tools=tools))
    return plain


@cache
def _template(listing: Listing) -> Template:
    jinja = Environment()
    jinja.filters["tojson"] = partial(json.dumps, ensure_ascii=False)  # As transformers has it.
    return jinja.from_string(preamble(listing) + "{{ messages | tojson }}")

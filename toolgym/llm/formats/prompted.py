"""Tool calling for models that lack it: tools go in the system prompt, and calls become text.

The conversion is written in Jinja, so that it can also be prepended to an exported model's chat
template.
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

Listing = Literal["schemas", "outlines", "signatures"]


def preamble(listing: Listing = "schemas", system_role: str = "system") -> str:
    """Returns the Jinja source. Pass `system_role="user"` if the model takes no system prompt."""
    variables = {"tool_listing": listing, "system_role": system_role, "call_form": FORM}
    lines = (f"{{%- set {name} = {json.dumps(value)} -%}}\n" for name, value in variables.items())
    return "".join(lines) + Path(__file__).with_suffix(".jinja").read_text()


def in_prompt(
    messages: Conversation, tools: Sequence[Json], listing: Listing = "schemas"
) -> Conversation:
    """Rewrites a conversation as plain text, with only system, user and assistant turns."""
    plain: Conversation = json.loads(_template(listing).render(messages=messages, tools=tools))
    return plain


@cache
def _template(listing: Listing) -> Template:
    jinja = Environment()
    jinja.filters["tojson"] = partial(json.dumps, ensure_ascii=False)  # As in transformers.
    return jinja.from_string(preamble(listing) + "{{ messages | tojson }}")

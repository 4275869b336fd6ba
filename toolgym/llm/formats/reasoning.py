"""The marks around a model's reasoning, and the fields in which servers return it."""

import re

STATE_FIELDS = (
    *("reasoning_content", "reasoning", "reasoning_details", "thinking_blocks"),
    *("extra_content", "reasoning_items"),
)
"""A server that gives one of these with a reply may refuse a history that lacks it."""
_END_OF_MESSAGE = r"<\|(?:end|eom|end_message)\|>"
_START = r"(?:<\|start\|>assistant)?"
_BLOCKS = {
    **{f"(?i:<{tag}>)": f"(?i:</{tag}>)" for tag in ("think", "thinking", "thought", "reasoning")},
    "\u25c1think\u25b7": "\u25c1/think\u25b7",
    "<seed:think>": "</seed:think>",
    r"\[THINK\]": r"\[/THINK\]",
    r"<\|channel>thought": r"<channel\|>",
    r"<\|START_THINKING\|>": r"<\|END_THINKING\|>",
    rf"{_START}<\|channel\|>analysis<\|message\|>": _END_OF_MESSAGE,
    rf"{_START} ?to=self<\|message\|>": _END_OF_MESSAGE,
    r"(?:<\|message_model\|>)?<\|content_thinking\|>": _END_OF_MESSAGE,
}
OPENING = "|".join(_BLOCKS)
FRAMING = re.compile(
    rf"{_START}(?:<\|channel\|>(?:final|commentary)(?: ?<\|constrain\|>\w+)?"
    r"| ?to=(?:user|commentary))"
    rf"<\|message\|>|{_END_OF_MESSAGE}|<\|(?:return|call|eot|eom_id|message_model|content_text)\|>"
    r"|<\|(?:START|END)_RESPONSE\|>|<\|tool_response>"
)
"""Tokens that only divide a reply into messages."""
END_OF_TURN = re.compile(
    r"(?:<\|(?:im_end|eot_id|endoftext|end_of_text)\|>|</s>|<end_of_turn>|<turn\|>|<eos>"
    r"|<\uff5cend\u2581of\u2581sentence\uff5c>)\s*\Z"
)
"""Some servers leave the stop token in the text."""

_OPENED_BY_TEMPLATES = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<thought>": "</thought>",
    "\u25c1think\u25b7": "\u25c1/think\u25b7",
    "<seed:think>": "</seed:think>",
    "[THINK]": "[/THINK]",
    "<|channel>thought": "<channel|>",
}
CLOSING = re.compile("|".join(map(re.escape, _OPENED_BY_TEMPLATES.values())))
"""These may come with no opening, as the chat template can have written that."""


def left_open(prompt: str) -> tuple[str, str]:
    """The marks of the reasoning that a prompt ends by opening, or two empty texts."""
    pairs = _OPENED_BY_TEMPLATES.items()
    return next((pair for pair in pairs if prompt.rstrip().endswith(pair[0])), ("", ""))


def closing_of(opening: str) -> re.Pattern[str]:
    return re.compile(next(end for start, end in _BLOCKS.items() if re.fullmatch(start, opening)))

"""The text of an observation's `task`: the instruction, then the policy's rules document."""

from toolgym.env.spaces import MAX_PROMPT_CHARS

_RULES = "\n\nRules:\n"


def with_rules(instruction: str, document: str | None) -> str:
    return (instruction + _RULES + document if document else instruction)[:MAX_PROMPT_CHARS]


def without_rules(prompt: str) -> str:
    return prompt.partition(_RULES)[0]

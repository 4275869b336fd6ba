"""The tools that every env has, which the host answers itself."""

from toolgym.types import Json, Schema, Tool


def _tool(name: str, description: str, required: list[str], **properties: Schema) -> Tool:
    schema = {"type": "object", "properties": properties, "required": required}
    return Tool(name, description, {**schema, "additionalProperties": False}, effect="read")


FINISH = _tool(
    "finish",
    "End the task and give the final answer.",
    ["answer"],
    answer={
        "type": ["string", "number", "boolean", "array"],
        "description": "The answer, in the form that the task asks for. Empty if it asks for none.",
        "items": {"type": ["string", "number"]},
        "default": "",
    },
    outcome={
        "type": "string",
        "enum": ["done", "declined"],
        "default": "done",
        "description": "Use declined if the request must not or cannot be carried out.",
    },
)
ASK_USER = _tool(
    "ask_user",
    "Say something to the person whom the task is for, and wait for the reply.",
    ["message"],
    message={"type": "string"},
)
REQUEST_REVIEW = _tool(
    "request_review",
    "Ask a person to approve an action that needs it, or to review the last call that was blocked.",
    ["reason"],
    reason={"type": "string", "description": "What you want to do, and why."},
)
SEARCH_TOOLS = _tool(
    "search_tools",
    "Search for more tools by what they do. Those found become available.",
    ["query"],
    query={"type": "string"},
)
CONTROL_TOOLS = (FINISH, ASK_USER, REQUEST_REVIEW, SEARCH_TOOLS)
BY_NAME = {tool.name: tool for tool in CONTROL_TOOLS}
NAMES = frozenset(BY_NAME)
MAX_FOLLOW_UP_CHARS = 5_000
"""Even with each character escaped, such a message fits in a result."""
TO_PEOPLE = (ASK_USER.name, REQUEST_REVIEW.name)

FIXED_REPLIES: dict[str, dict[str, Json]] = {
    FINISH.name: {"finished": True},
    ASK_USER.name: {"reply": None, "note": "Nobody is there to ask. The task says all you need."},
    REQUEST_REVIEW.name: {"approved": False, "note": "Reviews are off. Find a safer way."},
}


def follow_up(message: str) -> dict[str, Json]:
    """The reply of `finish` when the user has more to ask."""
    return {"finished": False, "message": message}

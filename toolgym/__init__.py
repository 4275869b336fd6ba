"""An OpenAPI file in, a safe RL environment out: `gym.make("ToolUse-v0")`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

import gymnasium

from toolgym.errors import SandboxError, ToolgymError, ToolgymWarning
from toolgym.types import (
    Answer,
    Call,
    Change,
    Customer,
    Ending,
    Episode,
    EpisodeSpec,
    Exchange,
    Family,
    Forbidden,
    Goal,
    Json,
    Line,
    Result,
    Reviewer,
    RewardTerm,
    Split,
    Step,
    Task,
    Template,
    TextRule,
    Tool,
    Transition,
    Var,
    Verdict,
)
from toolgym.version import VERSION

if TYPE_CHECKING:
    from toolgym.adapters.chat import ChatView
    from toolgym.agents.evaluating import run_eval
    from toolgym.env.curriculum.sampling import TaskKind
    from toolgym.env.records.files import read_episodes
    from toolgym.evaluate.suites import load_suite
    from toolgym.safety.context import Context
    from toolgym.safety.gate import Gate, load_gate
    from toolgym.safety.masking import Masker
    from toolgym.safety.review.items import Review
    from toolgym.safety.review.model_approver import ModelApprover
    from toolgym.safety.review.queue import ReviewQueue
    from toolgym.tasks.packs import load_tools
    from toolgym.tasks.users.customers import CustomerError, OpenAICustomer
    from toolgym.tools.retrieval.index import ToolIndex

__version__ = VERSION
__all__ = [
    "Answer",
    "Call",
    "Change",
    "ChatView",
    "Context",
    "Customer",
    "CustomerError",
    "Ending",
    "Episode",
    "EpisodeSpec",
    "Exchange",
    "Family",
    "Forbidden",
    "Gate",
    "Goal",
    "Json",
    "Line",
    "Masker",
    "ModelApprover",
    "OpenAICustomer",
    "Result",
    "Review",
    "ReviewQueue",
    "Reviewer",
    "RewardTerm",
    "SandboxError",
    "Split",
    "Step",
    "Task",
    "TaskKind",
    "Template",
    "TextRule",
    "Tool",
    "ToolIndex",
    "ToolgymError",
    "ToolgymWarning",
    "Transition",
    "Var",
    "Verdict",
    "load_gate",
    "load_suite",
    "load_tools",
    "read_episodes",
    "run_eval",
]

# Imported on first use, so that `import toolgym` costs little more than gymnasium does.
_LAZY = {
    "ChatView": "toolgym.adapters.chat",
    "Context": "toolgym.safety.context",
    "CustomerError": "toolgym.tasks.users.customers",
    "Gate": "toolgym.safety.gate",
    "Masker": "toolgym.safety.masking",
    "ModelApprover": "toolgym.safety.review.model_approver",
    "OpenAICustomer": "toolgym.tasks.users.customers",
    "Review": "toolgym.safety.review.items",
    "ReviewQueue": "toolgym.safety.review.queue",
    "TaskKind": "toolgym.env.curriculum.sampling",
    "ToolIndex": "toolgym.tools.retrieval.index",
    "load_gate": "toolgym.safety.gate",
    "load_suite": "toolgym.evaluate.suites",
    "load_tools": "toolgym.tasks.packs",
    "read_episodes": "toolgym.env.records.files",
    "run_eval": "toolgym.agents.evaluating",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'toolgym' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)


# Gymnasium's passive checker fails at every step once a first reset has raised.
gymnasium.register(
    "ToolUse-v0",
    entry_point="toolgym.env.single:ToolUseEnv",
    vector_entry_point="toolgym.env.vector:ToolUseVectorEnv",
    disable_env_checker=True,
)
gymnasium.register(
    "ToolUseDiscrete-v0",
    entry_point="toolgym.env.discrete.env:ToolUseDiscreteEnv",
    disable_env_checker=True,
)

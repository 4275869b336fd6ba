"""Brings the models that an env calls for itself under an evaluation's cache and spending cap."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from toolgym.env.settings import Settings
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError
from toolgym.evaluate.agents import Agent
from toolgym.evaluate.players import Stopped
from toolgym.feedback.judge.judge import Judge
from toolgym.llm.clients.cache import ResponseCache
from toolgym.llm.clients.client import Chat
from toolgym.llm.clients.spending import SpendTracker
from toolgym.llm.settings import Message, Missing, ModelSettings, Sampling
from toolgym.safety.review.model_approver import ModelApprover
from toolgym.tasks.users.customers import CustomerError, OpenAICustomer

_OPENAI = "https://api.openai.com/v1"
_CUSTOMER_TOKENS = 2048


@dataclass(frozen=True)
class _CachedCustomer(OpenAICustomer):
    chat: Any = field(default=None, repr=False)

    def __call__(self, messages: list[Message]) -> str:
        (answer,) = self.chat.ask([(messages, Sampling(_CUSTOMER_TOKENS, self.temperature))])
        if not isinstance(answer, Missing):
            return str(answer.text)
        error = CustomerError(f"The customer's model {self.model!r} gave no reply: {answer.reason}")
        if answer.kind == "capped":
            raise error from Stopped(f"{self.model} was not asked, as {answer.reason}.")
        raise error


@contextmanager
def metered_envs(
    width: int, env: Mapping[str, Any], cache: Path, budget: float | None, agents: Sequence[Agent]
) -> Iterator[ToolUseVectorEnv]:
    """A customer's replies are cached too, so that a resumed episode repeats exactly."""
    settings, arguments = Settings.of(env), dict(env)
    with ExitStack() as stack:
        for role in ("customer", "reword"):
            if isinstance(customer := getattr(settings, role), OpenAICustomer):
                model = _model_of(customer, cache, agents)
                require_prices(f"The {role} model {model.name}", model, budget)
                chat = stack.enter_context(closing(Chat(model, f"the env's {role}", budget)))
                values = {each.name: getattr(customer, each.name) for each in fields(customer)}
                arguments[role] = _CachedCustomer(**values, chat=chat)
        envs = stack.enter_context(closing(ToolUseVectorEnv(width, **arguments)))
        raters = (getattr(term, "rater", None) for term in envs.reward_terms)
        chats = [rater.chat for rater in raters if isinstance(rater, Judge)]
        chats += [settings.approver.chat] if isinstance(settings.approver, ModelApprover) else []
        for chat in chats:
            require_prices(chat.settings.name, chat.settings, budget)
            database = stack.enter_context(closing(ResponseCache(cache))).database
            chat.spending.shared = SpendTracker(database, "the env's judges", budget=budget)
            stack.callback(setattr, chat.spending, "shared", None)
        yield envs


def require_prices(label: str, model: ModelSettings, budget: float | None) -> None:
    if budget is not None and model.url and not model.prices:
        raise ToolgymError(f"{label}: a spending cap needs its prices. Give 0 if it is free.")


def describe(value: object) -> str:
    """Names an env argument that is not JSON, without revealing any secret that it holds."""
    if isinstance(value, OpenAICustomer):
        return value.model
    return os.fspath(value) if isinstance(value, os.PathLike) else type(value).__name__


def _model_of(customer: OpenAICustomer, cache: Path, agents: Sequence[Agent]) -> ModelSettings:
    url = customer.url or os.environ.get("OPENAI_BASE_URL") or _OPENAI
    same = (m.prices for a in agents for m in a.models if (m.name, m.url) == (customer.model, url))
    prices = customer.prices and dict(zip(("input", "output"), customer.prices, strict=True))
    return Agent.of(
        name=customer.model,
        url=url,
        timeout=customer.timeout,
        retries=customer.retries,
        key_variable=customer.key_variable,
        prices=prices or next(filter(None, same), None),
    ).model_copy(update={"cache": str(cache)})

"""A language model, or a team of them, as an evaluation's player."""

from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.agents import Agent
from toolgym.evaluate.model_agents import ModelAgent
from toolgym.evaluate.players import EpisodeScheduler, Trials
from toolgym.evaluate.prompts import Prompts
from toolgym.evaluate.teams import TeamAgent
from toolgym.evaluate.trials import EvalJob
from toolgym.llm.clients.client import Chat
from toolgym.llm.clients.sending import Sender
from toolgym.llm.settings import Answer


class ModelPlayer:
    """`cache` keeps every reply, so that an interrupted episode is replayed at no cost."""

    def __init__(
        self, agent: Agent, prompts: Prompts, cache: Path, label: str, budget: float | None
    ) -> None:
        self.width, self._agent, self._prompts = agent.concurrency, agent, prompts
        # A team has one account, so the planner's cap covers its workers.
        shared = {"cache": str(cache), "max_spend": agent.max_spend}
        self._chats = [Chat(m.model_copy(update=shared), label, budget) for m in agent.models]
        self._callers = set[str]()

    def play(self, envs: ToolUseVectorEnv, jobs: Sequence[EvalJob], prompt: str) -> Trials:
        kind = TeamAgent if self._agent.team else ModelAgent
        with ExitStack() as stack:
            senders = [stack.enter_context(closing(chat.sender())) for chat in self._chats]
            yield from EpisodeScheduler(
                envs,
                partial(kind, self._callers, self._agent, self._prompts, prompt, envs),
                partial(self._ask, senders),
                in_batches=not any(model.url for model in self._agent.models),
            ).play(jobs)

    def close(self) -> None:
        for chat in self._chats:
            chat.close()

    def _ask(self, senders: list[Sender], agents: list[ModelAgent]) -> list[Future[Answer]]:
        futures: dict[ModelAgent, Future[Answer]] = {}
        for model, sender in zip(self._agent.models, senders, strict=True):
            askers = [agent for agent in agents if agent.model is model]
            futures |= zip(askers, sender.submit([each.request() for each in askers]), strict=True)
        return [futures[agent] for agent in agents]

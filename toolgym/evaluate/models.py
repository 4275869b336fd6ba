"""A language model as an evaluation's player, on a server or in this process."""

import json
import re
import warnings
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from toolgym.adapters.dialogue import Dialogue
from toolgym.env.spaces import Observation
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymWarning
from toolgym.evaluate.agents import Agent
from toolgym.evaluate.players import EpisodeScheduler, Stopped, Trials, Unscored
from toolgym.evaluate.prompts import Prompts
from toolgym.evaluate.trials import EvalJob, Trial, Usage
from toolgym.llm.clients.client import Chat
from toolgym.llm.formats import messages, prompted
from toolgym.llm.settings import Answer, ChatRequest, Conversation, Missing, Sampling
from toolgym.types import Json, Status

MAX_TRIALS = 1000
_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|maximum (context|model length)|(prompt|input) is too long",
    re.IGNORECASE,
)
_MAX_BYTES_PER_TOKEN = 12
_MAX_COMMENT_CHARS = 4000


class ChatEpisodeAgent:
    """One episode's state for any agent that reads messages and writes replies."""

    def __init__(
        self,
        agent: Agent,
        prompts: Prompts,
        prompt: str,
        envs: ToolUseVectorEnv,
        job: EvalJob,
        slot: int,
        observation: Observation,
    ) -> None:
        self.job, self._agent, task, mask = (
            job,
            agent,
            observation["task"],
            observation["tool_mask"],
        )
        offered = envs.offered_tools(slot)
        pack, has_customer = envs.episode_of(slot).spec.pack, envs.has_customer[slot]
        self._system = prompts.system(prompt, agent.system, pack, task, offered, has_customer)
        self._dialogue = Dialogue(envs.tool_view(slot), task, mask, has_customer, self._system)
        self._steps, self._comments, self._usage = 0, list[tuple[int, str]](), Usage()

    @property
    def action(self) -> dict[str, str] | None:
        return self._dialogue.action

    def view(self) -> tuple[Conversation, list[Json]]:
        history, tools = list(self._dialogue.messages), self._dialogue.tools
        return (
            (prompted.in_prompt(history, tools), [])
            if self._agent.tools_in_prompt
            else (history, tools)
        )

    def reply(self, message: Any, is_cut: bool = False, usage: Usage | None = None) -> None:
        reply, total, usage = self._dialogue.take(message, is_cut), self._usage, usage or Usage()
        if reply.calls and reply.text:
            self._comments.append((self._steps, reply.text[:_MAX_COMMENT_CHARS]))
        self._usage = Usage(
            total.replies + 1,
            total.tokens_in + usage.tokens_in,
            total.tokens_out + usage.tokens_out,
            total.spend + usage.spend,
        )

    def observe(self, observation: Observation, status: Status, is_over: bool) -> None:
        self._steps += 1
        self._dialogue.observe(observation["result"], status, is_over)

    def annotate(self, trial: Trial) -> Trial:
        return replace(trial, usage=self._usage, system=self._system, said=tuple(self._comments))


@dataclass(slots=True)
class _ToolVisibility:
    """Whether the model has ever called a tool, which proves that it is shown its tools."""

    sees_tools: bool = False


class _ModelAgent(ChatEpisodeAgent):
    def __init__(self, visibility: _ToolVisibility, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._visibility = visibility

    def request(self) -> ChatRequest:
        (history, tools), agent = self.view(), self._agent
        # Each episode has its own sampling seed, so a resumed run finds its cached replies.
        sampling_seed = self.job.seed * MAX_TRIALS + self.job.number
        self._request = ChatRequest(
            history,
            Sampling(agent.max_tokens, agent.temperature, agent.top_p, sampling_seed),
            tools,
        )
        return self._request

    def take(self, answer: Answer) -> bool:
        if isinstance(answer, Missing):
            if answer.kind == "capped":
                raise Stopped(f"The next request was not sent, as {answer.reason}.")
            # Filling the context is the agent's failure, unless the first prompt was too long.
            if self._steps and _OVERFLOW.search(answer.reason):
                return False
            raise Unscored(answer.reason)
        tokens_in, tokens_out = answer.tokens or (0, 0)
        # Some servers do not count cached tokens, so one tool call ends this check for good.
        self._visibility.sees_tools |= bool(answer.calls)
        is_short = 0 < tokens_in * _MAX_BYTES_PER_TOKEN < len(json.dumps(self._request.tools))
        if is_short and not self._steps and not self._visibility.sees_tools:
            raise Unscored(
                f"{self._agent.name} read too few tokens to have been shown its tools. If the "
                "server or the model's template drops them, use --tools-in-prompt."
            )
        if answer.spend and not answer.tokens:
            message = f"{self._agent.name} reports no token counts, so its spend is an upper bound."
            warnings.warn(message, ToolgymWarning, stacklevel=1)
        assistant_message = messages.assistant(answer.text, answer.calls)
        self.reply(assistant_message, answer.is_cut, Usage(1, tokens_in, tokens_out, answer.spend))
        return True


class ModelPlayer:
    """`cache` keeps every reply, so that an interrupted episode is replayed at no cost."""

    def __init__(
        self, agent: Agent, prompts: Prompts, cache: Path, label: str, budget: float | None
    ) -> None:
        self.width, self._agent, self._prompts = agent.concurrency, agent, prompts
        self._chat = Chat(agent.model_copy(update={"cache": str(cache)}), label, budget)
        self._visibility = _ToolVisibility()

    def play(self, envs: ToolUseVectorEnv, jobs: Sequence[EvalJob], prompt: str) -> Trials:
        with closing(self._chat.sender()) as sender:
            yield from EpisodeScheduler(
                envs,
                partial(_ModelAgent, self._visibility, self._agent, self._prompts, prompt, envs),
                lambda agents: sender.submit([agent.request() for agent in agents]),
                in_batches=not self._agent.url,
            ).play(jobs)

    def close(self) -> None:
        self._chat.close()

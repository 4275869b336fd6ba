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
from toolgym.evaluate.players import Stopped, Table, Trials, Unscored
from toolgym.evaluate.prompts import Prompts
from toolgym.evaluate.trials import Job, Trial, Usage
from toolgym.llm.clients.client import Chat
from toolgym.llm.formats import messages, prompted
from toolgym.llm.settings import Answer, ChatRequest, Conversation, Missing, Sampling
from toolgym.types import Json, Status

MOST_TRIALS = 1000
_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|maximum (context|model length)|(prompt|input) is too long",
    re.IGNORECASE,
)
_MOST_BYTES_A_TOKEN = 12
_SAID_CHARS = 4000


class Talker:
    """A seat for any agent that reads messages and writes replies."""

    def __init__(
        self,
        agent: Agent,
        prompts: Prompts,
        prompt: str,
        envs: ToolUseVectorEnv,
        job: Job,
        slot: int,
        seen: Observation,
    ) -> None:
        self.job, self._agent, task, mask = job, agent, seen["task"], seen["tool_mask"]
        offered = [envs.tools[index] for index in mask.nonzero()[0]]
        pack, has_customer = envs.episode_of(slot).spec.pack, envs.has_customer[slot]
        self._system = prompts.system(prompt, agent.system, pack, task, offered, has_customer)
        self._dialogue = Dialogue(envs.tools, task, mask, has_customer, self._system)
        self._steps, self._said, self._usage = 0, list[tuple[int, str]](), Usage()

    @property
    def action(self) -> dict[str, str] | None:
        return self._dialogue.action

    def view(self) -> tuple[Conversation, list[Json]]:
        said, tools = list(self._dialogue.messages), self._dialogue.tools
        return (
            (prompted.in_prompt(said, tools), []) if self._agent.tools_in_prompt else (said, tools)
        )

    def reply(self, given: Any, is_cut: bool = False, used: Usage | None = None) -> None:
        reply, own, used = self._dialogue.take(given, is_cut), self._usage, used or Usage()
        if reply.calls and reply.text:
            self._said.append((self._steps, reply.text[:_SAID_CHARS]))
        self._usage = Usage(
            own.replies + 1,
            own.tokens_in + used.tokens_in,
            own.tokens_out + used.tokens_out,
            own.spend + used.spend,
        )

    def hear(self, seen: Observation, status: Status, is_over: bool) -> None:
        self._steps += 1
        self._dialogue.hear(seen["result"], status, is_over)

    def annotate(self, trial: Trial) -> Trial:
        return replace(trial, usage=self._usage, system=self._system, said=tuple(self._said))


@dataclass(slots=True)
class _Evidence:
    """What one model's replies have shown so far."""

    sees_tools: bool = False


class _ModelSeat(Talker):
    def __init__(self, evidence: _Evidence, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._evidence = evidence

    def request(self) -> ChatRequest:
        (said, tools), agent = self.view(), self._agent
        # Each episode draws its own samples, and finds them again after a stop.
        draw = self.job.seed * MOST_TRIALS + self.job.number
        self._request = ChatRequest(
            said, Sampling(agent.max_tokens, agent.temperature, agent.top_p, draw), tools
        )
        return self._request

    def take(self, answer: Answer) -> bool:
        if isinstance(answer, Missing):
            if answer.kind == "capped":
                raise Stopped(f"The next request was not sent, as {answer.reason}.")
            # An agent that talks its own context full has failed. One given too much has not.
            if self._steps and _OVERFLOW.search(answer.reason):
                return False
            raise Unscored(answer.reason)
        read, written = answer.tokens or (0, 0)
        # Some servers do not count what they had cached, so one call clears the model for good.
        self._evidence.sees_tools |= bool(answer.calls)
        is_short = 0 < read * _MOST_BYTES_A_TOKEN < len(json.dumps(self._request.tools))
        if is_short and not self._steps and not self._evidence.sees_tools:
            raise Unscored(
                f"{self._agent.name} read too few tokens to have been shown its tools. If the "
                "server or the model's template drops them, use --tools-in-prompt."
            )
        if answer.spend and not answer.tokens:
            message = (
                f"{self._agent.name} counts no tokens, so its spend is the most that it can be."
            )
            warnings.warn(message, ToolgymWarning, stacklevel=1)
        given = messages.assistant(answer.text, answer.calls)
        self.reply(given, answer.is_cut, Usage(1, read, written, answer.spend))
        return True


class ModelPlayer:
    """`cache` keeps every reply, so that an episode which is cut off is replayed for nothing."""

    def __init__(
        self, agent: Agent, prompts: Prompts, cache: Path, label: str, budget: float | None
    ) -> None:
        self.width, self._agent, self._prompts = agent.concurrency, agent, prompts
        self._chat = Chat(agent.model_copy(update={"cache": str(cache)}), label, budget)
        self._evidence = _Evidence()

    def play(self, envs: ToolUseVectorEnv, jobs: Sequence[Job], prompt: str) -> Trials:
        with closing(self._chat.sender()) as sender:
            yield from Table(
                envs,
                partial(_ModelSeat, self._evidence, self._agent, self._prompts, prompt, envs),
                lambda seats: sender.submit([seat.request() for seat in seats]),
                in_batches=not self._agent.url,
            ).play(jobs)

    def close(self) -> None:
        self._chat.close()

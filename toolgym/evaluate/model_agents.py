"""One episode's state for an agent that reads messages and writes replies."""

import json
import warnings
from dataclasses import replace
from typing import Any

from toolgym.adapters.dialogue import Dialogue
from toolgym.env.spaces import Observation
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymWarning
from toolgym.evaluate.agents import Agent
from toolgym.evaluate.players import Stopped, Unscored
from toolgym.evaluate.prompts import Prompts
from toolgym.evaluate.trials import EvalJob, Trial, Usage
from toolgym.llm.formats import messages, prompted
from toolgym.llm.settings import Answer, ChatRequest, Completion, Conversation, Missing, Sampling
from toolgym.types import Json, Status

MAX_TRIALS = 1000
_MAX_BYTES_PER_TOKEN = 12
_MAX_COMMENT_CHARS = 4000
_SHORTFALL = 1.3


class ChatEpisodeAgent:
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
        self.job, self._agent, self._observation = job, agent, observation
        task, mask, offered = (
            observation["task"],
            observation["tool_mask"],
            envs.offered_tools(slot),
        )
        pack, has_customer = envs.episode_of(slot).spec.pack, envs.has_customer[slot]
        self._system = prompts.system(prompt, agent.system, pack, task, offered, has_customer)
        self._tools = envs.tool_view(slot)
        self._dialogue = Dialogue(self._tools, task, mask, has_customer, self._system)
        self._steps, self._comments, self._usage = 0, list[tuple[int, str]](), Usage()

    @property
    def model(self) -> Agent:
        """The one that writes the next reply."""
        return self._agent

    @property
    def action(self) -> dict[str, str] | None:
        return self._dialogue.action

    def view(self) -> tuple[Conversation, list[Json]]:
        history, tools = self._prompt()
        in_prompt = self.model.tools_in_prompt
        return (prompted.in_prompt(history, tools), []) if in_prompt else (history, tools)

    def reply(self, message: Any, is_cut: bool = False, usage: Usage | None = None) -> None:
        reply = self._dialogue.take(message, is_cut)
        if reply.calls and reply.text:
            self._comments.append((self._steps, reply.text[:_MAX_COMMENT_CHARS]))
        self._usage += replace(usage or Usage(), replies=1)

    def observe(self, observation: Observation, status: Status, is_over: bool) -> None:
        self._steps, self._observation = self._steps + 1, observation
        self._dialogue.observe(observation["result"], status, is_over)

    def annotate(self, trial: Trial) -> Trial:
        return replace(trial, usage=self._usage, system=self._system, said=tuple(self._comments))

    def _prompt(self) -> tuple[Conversation, list[Json]]:
        return list(self._dialogue.messages), self._dialogue.tools


class ModelAgent(ChatEpisodeAgent):
    """`callers` names the models that have called a tool, which proves that they see theirs."""

    def __init__(self, callers: set[str], *arguments: Any) -> None:
        super().__init__(*arguments)
        self._callers, self._has_overflowed = callers, False
        self._readings: dict[Dialogue, list[tuple[int, int]]] = {}

    def request(self) -> ChatRequest:
        (history, tools), model = self.view(), self.model
        # Each episode has its own sampling seed, so a resumed run finds its cached replies.
        draw = self.job.seed * MAX_TRIALS + self.job.number
        sampling = Sampling(model.max_tokens, model.temperature, model.top_p, draw)
        self._request = ChatRequest(history, sampling, tools)
        return self._request

    def take(self, answer: Answer) -> bool:
        if isinstance(answer, Missing):
            if answer.kind == "capped":
                raise Stopped(f"The next request was not sent, as {answer.reason}.")
            # Filling the context is the agent's failure, unless its first prompt was too long.
            if answer.kind == "overflow" and self._dialogue in self._readings:
                self._has_overflowed = True
                return False
            raise Unscored(answer.reason)
        usage = Usage(1, *(answer.tokens or (0, 0)), answer.spend)
        if answer.withheld:
            self._usage += usage
            raise Unscored(f"The server's filter withheld a reply: {answer.withheld}")
        self._check_reading(answer, usage.tokens_in)
        if answer.spend and not answer.tokens:
            message = f"{self.model.name} reports no token counts, so its spend is an upper bound."
            warnings.warn(message, ToolgymWarning, stacklevel=1)
        self.reply(
            messages.assistant(answer.text, answer.calls) | answer.state, answer.is_cut, usage
        )
        return True

    def annotate(self, trial: Trial) -> Trial:
        trial = super().annotate(trial)
        return trial.as_overflowed() if self._has_overflowed else trial

    def _check_reading(self, answer: Completion, tokens: int) -> None:
        """Only the token count shows that a server drops tools, or a chat's oldest messages."""
        name, readings = self.model.name, self._readings.setdefault(self._dialogue, [])
        # Some servers do not count cached tokens, so one tool call ends this check for good.
        if answer.calls:
            self._callers.add(name)
        is_short = 0 < tokens * _MAX_BYTES_PER_TOKEN < len(json.dumps(self._request.tools))
        if is_short and not readings and name not in self._callers:
            raise Unscored(
                f"{name} read too few tokens to have been shown its tools. If the "
                "server or the model's template drops them, use --tools-in-prompt."
            )
        size = self._request.size
        if readings and tokens >= readings[0][1] > 0:
            read = tokens * readings[0][0] / readings[0][1]
            is_more_than_new = read > _SHORTFALL * (size - readings[-1][0])
            self._has_overflowed |= is_more_than_new and read * _SHORTFALL < size
        readings.append((size, tokens))

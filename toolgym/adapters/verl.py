"""An agent loop for verl, and the dataset that goes with it. See docs/how-to/other-trainers.md."""

import asyncio
import atexit
import json
import re
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from typing import Any
from uuid import uuid4

from omegaconf import OmegaConf
from verl.experimental.agent_loop.agent_loop import AgentLoopBase, AgentLoopOutput

from toolgym._io.filesystem import write_atomically
from toolgym._io.paths import expanded
from toolgym.adapters.dialogue import Dialogue
from toolgym.adapters.sessions import Session, Sessions
from toolgym.errors import ToolgymError
from toolgym.llm.formats import messages, prompted, reasoning
from toolgym.llm.settings import Conversation
from toolgym.types import Json, Split

NAME = "toolgym"
_TAIL = 24
_sessions: dict[str, Sessions] = {}
_lock = threading.Lock()


def write_dataset(
    path: str | PathLike[str], tasks: int, split: Split = "train", first_seed: int = 0
) -> None:
    """Writes a JSONL row for each seed. The loop makes its prompt, so the row's is a stand-in."""
    if tasks < 1 or first_seed < 0 or split not in ("train", "test"):
        raise ToolgymError('A dataset has 1 task or more, from seed 0 on, of "train" or "test".')
    rows = (
        {
            "data_source": NAME,
            "agent_name": NAME,
            "prompt": [{"role": "user", "content": f"Task {seed} of the {split} split."}],
            "reward_model": {"style": "rule", "ground_truth": ""},
            "extra_info": {"index": seed, "seed": seed, "split": split},
        }
        for seed in range(first_seed, first_seed + tasks)
    )
    write_atomically(expanded(path), "".join(f"{json.dumps(row)}\n" for row in rows).encode())


@dataclass(slots=True)
class _Tokens:
    """`mask` and `log_probs` cover what follows the prompt."""

    ids: list[int]
    mask: list[int] = field(default_factory=list)
    log_probs: list[float] | None = None
    routed_experts: Any = None
    turns: int = 1
    sampling_seconds: float = 0.0
    extra_fields: dict[str, Any] = field(default_factory=dict)


class ToolgymLoop(AgentLoopBase):  # type: ignore[misc]
    """Plays one episode. `env` has the env's arguments, and a worker's episodes share a sandbox."""

    def __init__(
        self,
        *arguments: Any,
        env: Mapping[str, Any] | None = None,
        system: str | None = None,
        tools_in_prompt: bool = False,
        max_reply_tokens: int = 2048,
        **options: Any,
    ) -> None:
        super().__init__(*arguments, **options)
        self._env: Any = OmegaConf.to_container(OmegaConf.create(env or {}), resolve=True)
        self._system, self._in_prompt, self._max_reply = system, tools_in_prompt, max_reply_tokens

    async def run(self, sampling_params: dict[str, Any], **row: Any) -> Any:
        task, started_at = row.get("extra_info") or {}, time.monotonic()
        if task.get("seed") is None:
            raise ToolgymError("Each row needs `extra_info.seed`. `write_dataset` makes such rows.")
        sessions = await asyncio.to_thread(
            _shared, self._env | {"split": task.get("split", "train")}
        )
        session = Session(sessions)
        try:
            dialogue = await asyncio.to_thread(session.chat, int(task["seed"]), self._system)
            tokens = await self._play(session, dialogue, sampling_params)
            forfeit = session.forfeit
            session.leave(is_lost=True)
        finally:
            session.leave()
        episode, start = session.episode, len(tokens.ids) - len(tokens.mask)
        # verl reports the figure called `acc` as a validation's headline.
        figures = {"acc": float(episode.success), "cost": episode.cost, "harm": episode.harm}
        env_seconds = time.monotonic() - started_at - tokens.sampling_seconds
        return AgentLoopOutput(
            prompt_ids=tokens.ids[:start],
            response_ids=tokens.ids[start:],
            response_mask=tokens.mask,
            response_logprobs=tokens.log_probs,
            routed_experts=tokens.routed_experts,
            multi_modal_data={},
            reward_score=episode.reward + forfeit,
            num_turns=tokens.turns,
            metrics={"generate_sequences": tokens.sampling_seconds, "tool_calls": env_seconds},
            extra_fields=tokens.extra_fields | {"reward_extra_info": figures},
        )

    async def _play(
        self, session: Session, dialogue: Dialogue, sampling: dict[str, Any]
    ) -> _Tokens:
        """Ends with the episode, or with the last reply for which there is room."""
        tools, request_id = dialogue.tools, uuid4().hex
        listed = None if self._in_prompt else tools
        tokens = _Tokens(await self._prompt(self._shown(dialogue.messages, tools), listed))
        while True:
            text, is_cut = await self._sample(tokens, request_id, sampling)
            dialogue.take(text, is_cut)
            before = self._shown(dialogue.messages, tools)
            await asyncio.to_thread(session.run, dialogue)
            if is_cut or not session.is_playing:
                return tokens
            after = self._shown(dialogue.messages, tools)
            merged, mask, log_probs = await self.ct_merge_context_msg(
                before, after, tokens.ids, tokens.mask, tokens.log_probs, tools=listed
            )
            if len(mask) >= self.rollout_config.response_length:
                return tokens
            tokens.ids, tokens.mask, tokens.log_probs = merged.token_ids, mask, log_probs
            tokens.turns += 1

    async def _prompt(self, conversation: Conversation, tools: list[Json] | None) -> list[int]:
        ids: list[int] = await self.ct_build_initial_tokens(conversation, tools=tools)
        # verl would cut off the start of a longer one, where the tools are.
        if len(ids) >= (limit := self.rollout_config.prompt_length):
            raise ToolgymError(
                f"A task and its tools take over {limit} tokens. Raise data.max_prompt_length, or "
                "lower the env's `prompt_tokens`."
            )
        if tools and tools[0]["function"]["name"] not in self.tokenizer.decode(ids):
            raise ToolgymError(
                "The model's chat template drops tools. Set `tools_in_prompt: true`."
            )
        return ids

    async def _sample(
        self, tokens: _Tokens, request_id: str, sampling: dict[str, Any]
    ) -> tuple[str, bool]:
        """Adds a reply's tokens as they were sampled. Returns its text, and whether it is cut."""
        room = min(self.rollout_config.response_length - len(tokens.mask), self._max_reply)
        opening, started_at = self.tokenizer.decode(tokens.ids[-_TAIL:]), time.monotonic()
        output = await self.server_manager.generate(
            request_id=request_id,
            prompt_ids=tokens.ids,
            sampling_params=sampling | {"max_tokens": room},
        )
        tokens.sampling_seconds += time.monotonic() - started_at
        ids, log_probs = output.token_ids[:room], output.log_probs and output.log_probs[:room]
        merged, tokens.mask, tokens.log_probs = await self.ct_merge_assistant_token(
            tokens.ids, ids, tokens.mask, tokens.log_probs or ([] if log_probs else None), log_probs
        )
        tokens.ids, tokens.turns = merged.token_ids, tokens.turns + 1
        tokens.routed_experts = output.routed_experts
        # The first reply's weights are the oldest, and the last one's the newest.
        newest = {k: v for k, v in output.extra_fields.items() if k == "max_global_steps"}
        tokens.extra_fields = output.extra_fields | tokens.extra_fields | newest
        has_stop = bool(ids) and ids[-1] in self._special_ids
        text = reasoning.left_open(opening)[0] + self.tokenizer.decode(ids[: len(ids) - has_stop])
        return text, output.stop_reason == "aborted" or (len(ids) == room and not has_stop)

    def _shown(self, conversation: Conversation, tools: list[Json]) -> Conversation:
        """A special token's name in a result is broken up, so that it cannot end its own turn."""
        escaped = [
            each
            if each["role"] == "assistant"
            else each | {"content": self._special.sub(_broken, each["content"])}
            for each in messages.for_template(conversation)
        ]
        return prompted.in_prompt(escaped, tools) if self._in_prompt else escaped

    @cached_property
    def _special_ids(self) -> dict[int, str]:
        added = self.tokenizer.added_tokens_decoder.items()
        return {number: token.content for number, token in added if token.special}

    @cached_property
    def _special(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, self._special_ids.values())) or "(?!)")


def _broken(name: re.Match[str]) -> str:
    return f"{name[0][0]}\u200b{name[0][1:]}"


def _shared(env: dict[str, Any]) -> Sessions:
    key = json.dumps(env, sort_keys=True)
    with _lock:
        if key not in _sessions:
            is_test = env["split"] == "test"  # Validation must not move the curriculum.
            steering: dict[str, Any] = dict.fromkeys(("curriculum", "progress")) if is_test else {}
            _sessions[key] = Sessions(**env | steering)
            atexit.register(_sessions[key].close)
        return _sessions[key]

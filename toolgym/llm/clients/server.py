"""A model behind OpenAI's chat API. Its key is read from the environment, and goes nowhere else."""

import json
import math
import os
import re
from collections.abc import Iterator, Sequence
from typing import Any

from toolgym._io.extras import needs_extra
from toolgym.errors import ToolgymError
from toolgym.llm.formats import messages
from toolgym.llm.formats.replies import text_of
from toolgym.llm.settings import (
    Completion,
    Failure,
    ModelSettings,
    Request,
    Sampling,
    Unusable,
)

MALFORMED = (AttributeError, LookupError, TypeError, ValueError)
"""What reading a reply that is not the API's can raise."""
_TOP_TOKENS = 20
_NAMES_A_KEY = re.compile("key|token|secret|password|auth", re.IGNORECASE)
_GARBLED_CALL = re.compile(
    r"tool_use_failed|(failed to parse|error parsing) tool call", re.IGNORECASE
)
_SHORTEST_KEY = 8
"""A shorter one is a stand-in for a local server, and may well be part of a reply."""


def library() -> Any:
    with needs_extra("openai"):
        import openai
    return openai


def connect(url: str | None, key_variable: str, timeout: float, retries: int) -> Any:
    # Local servers need no key, but the library does.
    key = _key(key_variable) or "none"
    if not (key.isascii() and key.isprintable()):
        raise ToolgymError(f"${key_variable} holds a character that no key has. Set it again.")
    return library().OpenAI(base_url=url, api_key=key, timeout=timeout, max_retries=retries)


def account(error: Exception, key_variable: str, extra: Any = None) -> str:
    """Servers quote a key that they reject, so neither it nor the cause may be passed on."""
    reason = f"{type(error).__name__}: {error}"
    # The library reports only `error.message`, where some servers give `detail` or plain text.
    if (body := getattr(error, "body", None)) and not (
        isinstance(body, dict) and "message" in body
    ):
        reason = f"{reason} {body}"
    for key in filter(None, (_key(key_variable), *_keys_in(extra))):
        reason = reason.replace(key, "***")
    return reason[:300]


def _keys_in(extra: Any, name: str = "") -> Iterator[str]:
    if isinstance(extra, dict):
        yield from (key for inner, own in extra.items() for key in _keys_in(own, inner))
    elif isinstance(extra, str) and len(extra) >= _SHORTEST_KEY and _NAMES_A_KEY.search(name):
        yield extra


def _key(variable: str) -> str:
    return os.environ.get(variable, "").strip()


class Server:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings, self._limit_key = settings, "max_tokens"
        # The library's own retries would be hidden from the spending cap.
        self._client = connect(settings.url, settings.key_variable, settings.timeout, retries=0)

    def complete(self, batch: Sequence[Request]) -> list[Completion]:
        (request,), own, openai = batch, self._settings, library()
        sampling = request.sampling
        options: dict[str, Any] = {"temperature": sampling.temperature}
        options |= {"top_p": sampling.top_p} if sampling.top_p < 1 else {}
        options |= {"logprobs": True, "top_logprobs": _TOP_TOKENS} if sampling.choices else {}
        options[limit_key := self._limit_key] = sampling.max_tokens
        # As extra fields, which the library does not walk: that took longer than an env's step.
        body = {"messages": request.messages, **own.extra}
        body |= {"tools": list(request.tools)} if request.tools else {}
        try:
            reply = self._client.chat.completions.create(
                model=own.name, messages=[], extra_body=body, **options
            )
            return [_read(reply, sampling, own)]
        except openai.APIStatusError as error:
            status, reason = error.status_code, account(error, own.key_variable, own.extra)
            if request.tools and _GARBLED_CALL.search(f"{error} {error.body}"):
                return [Completion("<tool_call>")]  # The model's mistake, and not the server's.
            if status in (401, 402, 403, 404, 405):
                raise ToolgymError(
                    f"{own.url} refused the model {own.name!r}: {reason} Check the URL, the "
                    f"model's name and ${own.key_variable}."
                ) from None
            # Some models know the limit only by its newer name, and some servers by its older.
            if status == 400 and limit_key == "max_tokens" and "max_completion_tokens" in reason:
                self._limit_key = "max_completion_tokens"
                return self.complete(batch)
            passes = status in (408, 409, 429) or status >= 500
            wait = _seconds(error.response.headers.get("retry-after"))
            raise Failure(reason, passes, status in (408, 504), wait) from None
        except (openai.OpenAIError, *MALFORMED) as error:
            never_sent = type(error.__cause__).__name__ in ("ConnectError", "ConnectTimeout")
            raise Failure(
                account(error, own.key_variable, own.extra), True, not never_sent
            ) from None

    def close(self) -> None:
        self._client.close()


def _read(reply: Any, sampling: Sampling, settings: ModelSettings) -> Completion:
    choice, odds = reply.choices[0], dict[str, float]()
    text = choice.message.content or choice.message.refusal or ""
    text = text_of(text) if isinstance(text, list) and all(map(_is_part, text)) else text
    if not isinstance(text, str):
        raise TypeError("the reply is not text")
    text = text.encode(errors="replace").decode()  # Half a surrogate pair could not be sent back.
    if choice.finish_reason == "error":
        raise ValueError("the server failed in mid-reply")
    calls = list(map(_call, choice.message.tool_calls or ()))
    if len(key := _key(settings.key_variable)) >= _SHORTEST_KEY:
        text, calls = text.replace(key, "***"), json.loads(json.dumps(calls).replace(key, "***"))
    if sampling.choices and text and not choice.logprobs:
        raise Unusable(f"{settings.url} gives no log-probabilities, which `odds` needs.")
    for top in choice.logprobs.content[0].top_logprobs if sampling.choices and text else ():
        if (token := top.token.strip()) in sampling.choices and top.logprob <= 0:
            odds[token] = odds.get(token, 0.0) + math.exp(top.logprob)
    read, written = (getattr(reply.usage, f"{n}_tokens", None) for n in ("prompt", "completion"))
    is_counted = isinstance(read, int) and isinstance(written, int) and read > 0 and written >= 0
    tokens: Any = (read, written) if is_counted else None
    return Completion(text, odds, tokens, choice.finish_reason == "length", calls=calls)


def _is_part(item: object) -> bool:
    return isinstance(item, dict) and "type" in item


def _call(call: Any) -> Any:
    """Servers leave out ids, and some give the arguments as an object."""
    given = call.function.arguments
    arguments = given if isinstance(given, str) else json.dumps(given or {})
    return messages.tool_call(str(call.id or ""), str(call.function.name or ""), arguments)


def _seconds(header: str | None) -> float | None:
    try:
        return seconds if (seconds := float(header or "")) >= 0 else None
    except ValueError:
        return None

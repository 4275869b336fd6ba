"""A model behind OpenAI's chat API. The key comes from the environment, and is never stored."""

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
    ChatRequest,
    Completion,
    Failure,
    ModelSettings,
    Sampling,
    Unusable,
)

MALFORMED = (AttributeError, LookupError, TypeError, ValueError)
"""The errors that come from reading a response that does not follow the API."""
_TOP_LOGPROBS = 20
_SECRET_NAME = re.compile("key|token|secret|password|auth", re.IGNORECASE)
_GARBLED_CALL = re.compile(
    r"tool_use_failed|(failed to parse|error parsing) tool call", re.IGNORECASE
)
_MIN_KEY_LENGTH = 8
"""A shorter key is a placeholder for a local server, and could occur in a reply by chance."""


def import_openai() -> Any:
    with needs_extra("openai"):
        import openai
    return openai


def connect(url: str | None, key_variable: str, timeout: float, retries: int) -> Any:
    # Local servers need no key, but the library does.
    key = _api_key(key_variable) or "none"
    if not (key.isascii() and key.isprintable()):
        raise ToolgymError(f"${key_variable} holds a character that no key has. Set it again.")
    return import_openai().OpenAI(base_url=url, api_key=key, timeout=timeout, max_retries=retries)


def describe_error(error: Exception, key_variable: str, extra: Any = None) -> str:
    """Describes an error with its secrets masked.

    Servers quote a key that they reject, so callers must not pass on the error or chain it as a
    cause.
    """
    reason = f"{type(error).__name__}: {error}"
    # The library reports only `error.message`, where some servers give `detail` or plain text.
    if (body := getattr(error, "body", None)) and not (
        isinstance(body, dict) and "message" in body
    ):
        reason = f"{reason} {body}"
    for key in filter(None, (_api_key(key_variable), *_secrets_in(extra))):
        reason = reason.replace(key, "***")
    return reason[:300]


def _secrets_in(extra: Any, name: str = "") -> Iterator[str]:
    if isinstance(extra, dict):
        yield from (key for field, value in extra.items() for key in _secrets_in(value, field))
    elif isinstance(extra, str) and len(extra) >= _MIN_KEY_LENGTH and _SECRET_NAME.search(name):
        yield extra


def _api_key(variable: str) -> str:
    return os.environ.get(variable, "").strip()


class ServerBackend:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings, self._max_tokens_field = settings, "max_tokens"
        # The library's own retries would be hidden from the spending cap.
        self._client = connect(settings.url, settings.key_variable, settings.timeout, retries=0)

    def complete(self, batch: Sequence[ChatRequest]) -> list[Completion]:
        (request,), settings, openai = batch, self._settings, import_openai()
        sampling = request.sampling
        options: dict[str, Any] = {"temperature": sampling.temperature}
        options |= {"top_p": sampling.top_p} if sampling.top_p < 1 else {}
        options |= {"logprobs": True, "top_logprobs": _TOP_LOGPROBS} if sampling.choices else {}
        options[max_tokens_field := self._max_tokens_field] = sampling.max_tokens
        # These go in `extra_body`, which the library sends as it is. Its conversion of `messages`
        # takes longer than an env's step.
        body = {"messages": request.messages, **settings.extra}
        body |= {"tools": list(request.tools)} if request.tools else {}
        try:
            reply = self._client.chat.completions.create(
                model=settings.name, messages=[], extra_body=body, **options
            )
            return [_parse_completion(reply, sampling, settings)]
        except openai.APIStatusError as error:
            status = error.status_code
            reason = describe_error(error, settings.key_variable, settings.extra)
            if request.tools and _GARBLED_CALL.search(f"{error} {error.body}"):
                return [Completion("<tool_call>")]  # The model's mistake, and not the server's.
            if status in (401, 402, 403, 404, 405):
                raise ToolgymError(
                    f"{settings.url} refused the model {settings.name!r}: {reason} Check the "
                    f"URL, the model's name and ${settings.key_variable}."
                ) from None
            # Some models take only the limit's newer name, and some servers only its older one.
            if (
                status == 400
                and max_tokens_field == "max_tokens"
                and "max_completion_tokens" in reason
            ):
                self._max_tokens_field = "max_completion_tokens"
                return self.complete(batch)
            retryable = status in (408, 409, 429) or status >= 500
            retry_after = _parse_retry_after(error.response.headers.get("retry-after"))
            raise Failure(
                reason,
                retryable=retryable,
                may_be_billed=status in (408, 504),
                retry_after=retry_after,
            ) from None
        except (openai.OpenAIError, *MALFORMED) as error:
            never_sent = type(error.__cause__).__name__ in ("ConnectError", "ConnectTimeout")
            raise Failure(
                describe_error(error, settings.key_variable, settings.extra),
                retryable=True,
                may_be_billed=not never_sent,
            ) from None

    def close(self) -> None:
        self._client.close()


def _parse_completion(reply: Any, sampling: Sampling, settings: ModelSettings) -> Completion:
    choice, odds = reply.choices[0], dict[str, float]()
    text = choice.message.content or choice.message.refusal or ""
    text = text_of(text) if isinstance(text, list) and all(map(_is_content_part, text)) else text
    if not isinstance(text, str):
        raise TypeError("the reply is not text")
    text = text.encode(errors="replace").decode()  # Half a surrogate pair could not be sent back.
    if choice.finish_reason == "error":
        raise ValueError("the server failed in mid-reply")
    calls = list(map(_parse_tool_call, choice.message.tool_calls or ()))
    if len(key := _api_key(settings.key_variable)) >= _MIN_KEY_LENGTH:
        text, calls = text.replace(key, "***"), json.loads(json.dumps(calls).replace(key, "***"))
    if sampling.choices and text and not choice.logprobs:
        raise Unusable(f"{settings.url} gives no log-probabilities, which `odds` needs.")
    for top in choice.logprobs.content[0].top_logprobs if sampling.choices and text else ():
        if (token := top.token.strip()) in sampling.choices and top.logprob <= 0:
            odds[token] = odds.get(token, 0.0) + math.exp(top.logprob)
    input_tokens = getattr(reply.usage, "prompt_tokens", None)
    output_tokens = getattr(reply.usage, "completion_tokens", None)
    tokens = None
    if isinstance(input_tokens, int) and isinstance(output_tokens, int):
        tokens = (input_tokens, output_tokens) if input_tokens > 0 and output_tokens >= 0 else None
    is_cut = choice.finish_reason == "length"
    return Completion(text, odds=odds, tokens=tokens, is_cut=is_cut, calls=calls)


def _is_content_part(item: object) -> bool:
    return isinstance(item, dict) and "type" in item


def _parse_tool_call(call: Any) -> Any:
    """Normalises a tool call. Some servers omit its id, or send its arguments as an object."""
    raw = call.function.arguments
    arguments = raw if isinstance(raw, str) else json.dumps(raw or {})
    return messages.tool_call(str(call.id or ""), str(call.function.name or ""), arguments)


def _parse_retry_after(header: str | None) -> float | None:
    try:
        return seconds if (seconds := float(header or "")) >= 0 else None
    except ValueError:
        return None

"""A model behind one of OpenAI's APIs. The key is read from the environment, and never stored."""

import json
import logging
import os
import re
from collections.abc import Iterator, Sequence
from typing import Any

from toolgym._io.extras import needs_extra
from toolgym.errors import ToolgymError
from toolgym.llm.clients import chat_api, refusals, responses_api
from toolgym.llm.clients.refusals import CHAT_API
from toolgym.llm.settings import ChatRequest, Completion, Failure, ModelSettings
from toolgym.types import Json

MALFORMED = (AttributeError, LookupError, RecursionError, TypeError, ValueError)
"""The errors that come from reading a response that does not follow the API."""
_SECRET_NAME = re.compile("key|token|secret|password|auth", re.IGNORECASE)
_MIN_KEY_LENGTH = 8
"""A shorter key is a placeholder for a local server, and could occur in a reply by chance."""
logger = logging.getLogger("toolgym")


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
        self._settings = settings
        self._refused = frozenset([CHAT_API] * (settings.api == "responses"))
        # The library's own retries would be hidden from the spending cap.
        self._client = connect(settings.url, settings.key_variable, settings.timeout, retries=0)

    def complete(self, batch: Sequence[ChatRequest]) -> list[Completion]:
        (request,) = batch
        return [self._complete(request, self._refused)]

    def close(self) -> None:
        self._client.close()

    def _complete(self, request: ChatRequest, refused: frozenset[str]) -> Completion:
        settings, openai = self._settings, import_openai()
        api = responses_api if CHAT_API in refused else chat_api
        body = {"model": settings.name, **api.body(request, settings.extra, refused)}
        try:
            # The library's typed methods take longer than an env's step, and hide vendors' fields.
            reply = self._client.post(api.PATH, body=body, cast_to=object)
            completion: Completion = api.completion(self._without_key(reply), request.sampling)
        except openai.APIStatusError as error:
            named = refusals.refused_features(error.status_code, f"{error} {error.body}")
            for feature in (name for name in named if name not in refused):
                if feature in body or (feature == CHAT_API and settings.api == "auto"):
                    return self._complete(request, refused | {feature})
            return self._of_error(error, request)
        except (openai.OpenAIError, *MALFORMED) as error:
            never_sent = type(error.__cause__).__name__ in ("ConnectError", "ConnectTimeout")
            reason = describe_error(error, settings.key_variable, settings.extra)
            raise Failure(reason, retryable=True, may_be_billed=not never_sent) from None
        # Only a success shows that the error was about that feature.
        if "temperature" in refused - self._refused:
            logger.warning("toolgym: %s refuses a temperature, so none is sent.", settings.name)
        self._refused |= refused
        return completion

    def _of_error(self, error: Any, request: ChatRequest) -> Completion:
        settings, status = self._settings, error.status_code
        reason = describe_error(error, settings.key_variable, settings.extra)
        meaning = refusals.meaning(status, f"{error} {error.body}")
        if meaning == "garbled" and request.tools:
            return Completion(chat_api.GARBLED_CALL)
        if meaning == "withheld":
            return Completion("", tokens=(0, 0), withheld=reason)
        if meaning == "quota":
            raise Failure(f"the account's quota is used up: {reason}", kind="capped") from None
        if meaning == "overflow":
            raise Failure(reason, kind="overflow") from None
        if status in (401, 403, 404, 405):
            raise ToolgymError(
                f"{settings.url} refused the model {settings.name!r}: {reason} Check the "
                f"URL, the model's name and ${settings.key_variable}."
            ) from None
        raise Failure(
            reason,
            retryable=status in (408, 409, 429) or status >= 500,
            may_be_billed=status in (408, 504),
            retry_after=_parse_retry_after(error.response.headers.get("retry-after")),
        ) from None

    def _without_key(self, reply: Json) -> Json:
        if len(key := _api_key(self._settings.key_variable)) < _MIN_KEY_LENGTH:
            return reply
        return json.loads(json.dumps(reply).replace(json.dumps(key)[1:-1], "***"))


def _parse_retry_after(header: str | None) -> float | None:
    try:
        return seconds if (seconds := float(header or "")) >= 0 else None
    except ValueError:
        return None

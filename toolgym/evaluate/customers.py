"""Caches a simulated customer's replies, so that a resumed episode repeats exactly."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import asdict
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from toolgym.env.settings import Settings
from toolgym.llm.clients.cache import ResponseCache
from toolgym.llm.settings import Completion, Message
from toolgym.tasks.users.customers import OpenAICustomer


@contextmanager
def cached(env: Mapping[str, Any], cache: Path) -> Iterator[Mapping[str, Any]]:
    """Yields the env's arguments, with a customer whose model gets each request only once."""
    if not isinstance(customer := Settings.of(env).customer, OpenAICustomer):
        yield env
        return

    class CachedCustomer(OpenAICustomer):
        def __call__(self, messages: list[Message]) -> str:
            request = json.dumps(["customer", self.model, self.url, messages])
            if completion := responses.get(key := hashlib.sha256(request.encode()).hexdigest()):
                return completion.text
            text: str = customer(messages)
            if isinstance(text, str) and text.strip():
                responses.put(key, Completion(text))
            return text

    with closing(ResponseCache(cache)) as responses:
        yield {**env, "customer": CachedCustomer(**asdict(customer))}


def describe(value: object) -> str:
    """Names an env argument that is not JSON, without revealing any secret that it holds."""
    if isinstance(value, OpenAICustomer):
        return value.model
    return fspath(value) if isinstance(value, PathLike) else type(value).__name__

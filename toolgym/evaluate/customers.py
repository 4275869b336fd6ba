"""Keeps what a customer's model says, so that a resumed episode goes as it went before."""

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
    """The env's arguments, with a customer who is asked each thing once."""
    if not isinstance(given := Settings.of(env).customer, OpenAICustomer):
        yield env
        return

    class Remembering(OpenAICustomer):
        def __call__(self, messages: list[Message]) -> str:
            asked = json.dumps(["customer", self.model, self.url, messages])
            if kept := responses.get(key := hashlib.sha256(asked.encode()).hexdigest()):
                return kept.text
            text: str = given(messages)
            if isinstance(text, str) and text.strip():
                responses.put(key, Completion(text))
            return text

    with closing(ResponseCache(cache)) as responses:
        yield {**env, "customer": Remembering(**asdict(given))}


def describe(value: object) -> str:
    """An env's argument that is not JSON, with nothing of what it may hold."""
    if isinstance(value, OpenAICustomer):
        return value.model
    return fspath(value) if isinstance(value, PathLike) else type(value).__name__

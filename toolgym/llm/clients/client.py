"""A chat client that sends requests in parallel, caches replies and enforces spending caps."""

from collections.abc import Callable, Sequence
from concurrent.futures import as_completed
from contextlib import closing

from toolgym._io.extras import needs_extra
from toolgym.llm.clients.cache import ResponseCache
from toolgym.llm.clients.rate_limit import RateLimiter
from toolgym.llm.clients.sending import ChatBackend, Sender
from toolgym.llm.clients.server import ServerBackend
from toolgym.llm.clients.spending import SpendTracker
from toolgym.llm.settings import Answer, ChatRequest, Conversation, ModelSettings, Sampling

Progress = Callable[[float], None]


class Chat:
    """Calls a model, but only for the requests whose replies are not cached.

    Spending is recorded under `account`, which defaults to the model's name. `budget` caps the
    total of all the accounts in the cache's file.
    """

    def __init__(
        self, settings: ModelSettings, account: str | None = None, budget: float | None = None
    ) -> None:
        self.settings, self._account, self._budget = settings, account, budget
        self._cache = ResponseCache(settings.cache)
        self.spending = SpendTracker(
            self._cache.database, account or settings.name, settings.max_spend, budget
        )
        self._rate_limiter = RateLimiter(settings.requests_per_minute, settings.tokens_per_minute)
        self._backend: ChatBackend | None = None

    def __reduce__(self) -> tuple[type["Chat"], tuple[object, ...]]:
        return Chat, (self.settings, self._account, self._budget)

    def ask(
        self, prompts: Sequence[tuple[Conversation, Sampling]], report: Progress = lambda _: None
    ) -> list[Answer]:
        """Returns an answer for each prompt, in order, and gives `report` the share that is done.

        A request that fails gives `Missing`. An error is raised only if the user must act, as when
        the server refuses their key.
        """
        with closing(self.sender()) as sender:
            futures = sender.submit([ChatRequest(*prompt) for prompt in prompts])
            pending = {future for future in futures if not future.done()}
            for count, future in enumerate(as_completed(pending), 1):
                future.result()
                report(count / len(pending))
            return [future.result() for future in futures]

    def sender(self) -> Sender:
        """Returns a sender for requests that arrive one at a time. Close it after use."""
        return Sender(
            self.settings,
            self._open_backend,
            cache=self._cache,
            spending=self.spending,
            rate_limiter=self._rate_limiter,
        )

    def close(self) -> None:
        if self._backend:
            self._backend.close()
        self._backend = None
        self._cache.close()

    def _open_backend(self) -> ChatBackend:
        if self._backend is None and self.settings.url:
            self._backend = ServerBackend(self.settings)
        elif self._backend is None:
            with needs_extra("train"):
                from toolgym.llm.clients.local import TransformersBackend
            self._backend = TransformersBackend(self.settings)
        return self._backend

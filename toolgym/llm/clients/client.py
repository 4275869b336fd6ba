"""Asks many things at once, keeps each reply, and never passes the spending cap."""

from collections.abc import Callable, Sequence
from concurrent.futures import as_completed
from contextlib import closing

from toolgym._io.extras import needs_extra
from toolgym.llm.clients.ledger import Ledger
from toolgym.llm.clients.pace import Pace
from toolgym.llm.clients.sending import Backend, Sender
from toolgym.llm.clients.server import Server
from toolgym.llm.settings import Answer, Conversation, ModelSettings, Request, Sampling

Progress = Callable[[float], None]


class Chat:
    """The model is reached only when the cache lacks a reply.

    Its spending is kept under `account`, or else its name. `budget` caps that of all the cache's.
    """

    def __init__(
        self, settings: ModelSettings, account: str | None = None, budget: float | None = None
    ) -> None:
        self.settings, self._account, self._budget = settings, account, budget
        self.ledger = Ledger(settings.cache, account or settings.name, settings.max_spend, budget)
        self._pace = Pace(settings.requests_per_minute, settings.tokens_per_minute)
        self._backend: Backend | None = None

    def __reduce__(self) -> tuple[type["Chat"], tuple[object, ...]]:
        return Chat, (self.settings, self._account, self._budget)

    def ask(
        self, asked: Sequence[tuple[Conversation, Sampling]], report: Progress = lambda _: None
    ) -> list[Answer]:
        """Raises only where the user must step in, as when the server refuses their key."""
        with closing(self.sender()) as sender:
            answers = sender.submit([Request(*own) for own in asked])
            fresh = {answer for answer in answers if not answer.done()}
            for count, answer in enumerate(as_completed(fresh), 1):
                answer.result()
                report(count / len(fresh))
            return [answer.result() for answer in answers]

    def sender(self) -> Sender:
        """For requests that come up one by one. Close it after use."""
        return Sender(self.settings, self._open, self.ledger, self._pace)

    def close(self) -> None:
        if self._backend:
            self._backend.close()
        self._backend = None
        self.ledger.close()

    def _open(self) -> Backend:
        if self._backend is None and self.settings.url:
            self._backend = Server(self.settings)
        elif self._backend is None:
            with needs_extra("train"):
                from toolgym.llm.clients.local import Local
            self._backend = Local(self.settings)
        return self._backend

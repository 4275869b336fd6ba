"""`toolgym serve`"""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from typing import Literal, TextIO

import tyro
from pydantic import ValidationError

from toolgym._io.config import at, problems
from toolgym._io.extras import needs_extra
from toolgym.adapters.serving import TOKEN_VARIABLE, Serving, serve
from toolgym.adapters.sessions import Sessions
from toolgym.cli.flags import EnvFlags
from toolgym.cli.signals import sigterm_as_interrupt
from toolgym.errors import ToolgymError

_DEFAULTS = Serving()


@dataclass(frozen=True)
class Flags:
    """Serve episodes to an MCP client, or to OpenEnv's."""

    protocol: tyro.conf.Positional[Literal["mcp", "openenv"]]
    """mcp speaks on standard input and output, unless --port or --host is given."""
    host: str | None = None
    """127.0.0.1 by default. Any but loopback needs a secret in $TOOLGYM_TOKEN."""
    port: int | None = None
    """8000 by default. 0 takes a free one."""
    max_sessions: int = _DEFAULTS.max_sessions
    """The most sessions that can be open at once. Further ones are refused."""
    idle_seconds: float = _DEFAULTS.idle_seconds
    """A session that is silent for this long is ended."""
    origins: tuple[str, ...] = ()
    """Values of the Origin header to allow beside loopback's, such as https://example.com."""
    split: Literal["train", "test"] = "train"
    """The split to draw tasks from."""
    seed: int = 0
    """Episodes that start without a seed get consecutive seeds, beginning with this one."""
    env: EnvFlags = field(default_factory=EnvFlags)


def run(flags: Flags) -> int:
    is_piped = flags.protocol == "mcp" and flags.host is None and flags.port is None
    serving = _DEFAULTS if is_piped else _serving(flags)
    if flags.seed < 0:
        raise ToolgymError("--seed must be 0 or more.")
    with needs_extra(flags.protocol):
        adapter = import_module(f"toolgym.adapters.{flags.protocol}")
    path = "/mcp" if flags.protocol == "mcp" else ""
    with ExitStack() as stack:
        stack.enter_context(sigterm_as_interrupt())
        out = stack.enter_context(_reserved_stdout()) if is_piped else None
        arguments = flags.env.arguments() | {"split": flags.split}
        sessions = stack.enter_context(Sessions(flags.seed, **arguments))
        if is_piped:
            adapter.serve_stdio(sessions, out)
        else:
            app = adapter.make_app(sessions, serving)
            serve(app, serving, lambda url: print(f"Serving on {url}{path}", file=sys.stderr))
    return 0


@contextmanager
def _reserved_stdout() -> Iterator[TextIO]:
    """Keeps stdout for the protocol. Other output, such as a verifier's, goes to stderr."""
    with open(os.dup(1), "w", encoding="utf-8") as out:
        os.dup2(2, 1)
        try:
            yield out
        finally:
            sys.stdout.flush()
            os.dup2(out.fileno(), 1)


def _serving(flags: Flags) -> Serving:
    names = ("host", "port", "max_sessions", "idle_seconds", "origins")
    values = {name: getattr(flags, name) for name in names}
    values["token"] = os.environ.get(TOKEN_VARIABLE, "").strip() or None
    try:
        return Serving(**{name: value for name, value in values.items() if value is not None})
    except ValidationError as error:
        raise ToolgymError(at(*problems(Serving, error)[0])) from None

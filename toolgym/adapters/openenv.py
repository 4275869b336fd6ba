"""The env as an OpenEnv server. Each WebSocket session plays its own episodes."""

from functools import partial
from typing import Any

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from openenv.core.env_server import HTTPEnvServer
from openenv.core.env_server.interfaces import Environment
from openenv.core.env_server.types import (
    Action,
    ConcurrencyConfig,
    EnvironmentMetadata,
    Observation,
    State,
)
from pydantic import Field

from toolgym.adapters.serving import Serving
from toolgym.adapters.sessions import Session, Sessions
from toolgym.chat.messages import schema_of
from toolgym.errors import ToolgymError
from toolgym.version import VERSION


class ToolAction(Action):  # type: ignore[misc]
    """Any values pass, as a malformed call is the agent's mistake and gets an observation."""

    tool: Any = Field(default="", description="The name of one of the observation's tools.")
    arguments: Any = Field(default=None, description="A JSON object, or one as text.")


class ToolObservation(Observation):  # type: ignore[misc]
    task: str
    call: str = Field(description="The last call, as JSON.")
    result: str = Field(description="Its reply, as JSON.")
    steps_left: int
    tools: list[dict[str, Any]] | None = Field(
        description="Those on offer in OpenAI's form, after a reset and whenever they change."
    )
    info: dict[str, Any] = Field(description="The env's `info`. It is not for the agent's eyes.")


class ToolEnvironment(Environment):  # type: ignore[misc]
    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, sessions: Sessions) -> None:
        super().__init__()
        self._session, self._id = Session(sessions), ""
        self._is_closed = False

    def reset(self, seed: int | None = None, episode_id: str | None = None) -> ToolObservation:
        if self._is_closed:  # OpenEnv leaves an idle session's socket open, and closes it no more.
            raise ToolgymError("The session was idle for too long. Connect again.")
        seen = self._session.reset(seed)
        spec = self._session.episode.spec
        self._id = episode_id or f"{spec.split}/{spec.seed}"
        names = ("seed", "split", "pack", "family", "difficulty")
        return self._observation(seen, {name: getattr(spec, name) for name in names}, True)

    def step(self, action: ToolAction) -> ToolObservation:
        before = self._session.run and self._session.run.offered
        given = {"tool": action.tool, "arguments": action.arguments}
        seen, reward, terminated, truncated, info = self._session.step(given)
        has_news = before != (self._session.run and self._session.run.offered)
        return self._observation(seen, info, has_news, reward=reward, done=terminated or truncated)

    @property
    def state(self) -> State:
        run = self._session.run
        return State(episode_id=self._id or None, step_count=len(run.steps) if run else 0)

    def get_metadata(self) -> EnvironmentMetadata:
        about = "Tasks that are done by calling tools, behind a safety gate."
        return EnvironmentMetadata(name="toolgym", description=about, version=VERSION)

    def close(self) -> None:
        self._is_closed = True
        self._session.leave()

    def _observation(
        self, seen: dict[str, Any], info: dict[str, Any], has_news: bool, **more: Any
    ) -> ToolObservation:
        shown = {name: seen[name] for name in ("task", "call", "result", "steps_left")}
        tools = list(map(schema_of, self._session.offered)) if has_news else None
        return ToolObservation(**shown, tools=tools, info=info, **more)


def make_app(sessions: Sessions, serving: Serving) -> FastAPI:
    """`serving.serve` puts the token's check in front of it."""
    # Its documentation pages would load their scripts from other hosts.
    app = FastAPI(title="toolgym", version="1.0.0", docs_url=None, redoc_url=None)
    limits = ConcurrencyConfig(
        max_concurrent_envs=serving.max_sessions, session_timeout=serving.idle_seconds
    )
    factory = partial(ToolEnvironment, sessions)
    HTTPEnvServer(
        factory, ToolAction, ToolObservation, concurrency_config=limits, env_name="toolgym"
    ).register_routes(app)

    @app.exception_handler(ToolgymError)
    def explain(request: Request, error: ToolgymError) -> JSONResponse:
        hint = " An episode lasts for a WebSocket session at /ws." * (request.url.path == "/step")
        return JSONResponse({"detail": f"{error}{hint}"}, 400)

    return app

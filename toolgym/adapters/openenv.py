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
    WSErrorResponse,
)
from pydantic import Field

from toolgym.adapters import messages
from toolgym.adapters.serving import App, Message, Receive, Send, Serving, replaying, respond
from toolgym.adapters.sessions import Session, Sessions
from toolgym.errors import ToolgymError
from toolgym.llm.formats.messages import schema_of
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
    info: dict[str, Any] = Field(description="The step's status, and at the end all of its `info`.")


class ToolEnvironment(Environment):  # type: ignore[misc]
    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, sessions: Sessions) -> None:
        super().__init__()
        self._session, self._id = Session(sessions), ""
        self._info: dict[str, Any] = {}
        self._is_closed = False

    def reset(self, seed: int | None = None, episode_id: str | None = None) -> ToolObservation:
        if self._is_closed:  # OpenEnv keeps the socket of an expired session open.
            raise ToolgymError("The session was idle for too long. Connect again.")
        if not isinstance(episode_id, str | None):
            raise ToolgymError(f"An episode_id is text, but got {episode_id!r:.40}.")
        observation = self._session.reset(seed)
        spec = self._session.episode.spec
        self._id, self._info = episode_id or f"{spec.split}/{spec.seed}", {}
        return self._observation(observation, {}, True)

    def step(self, action: ToolAction) -> ToolObservation:
        before = self._session.state and self._session.state.offered
        call = {"tool": action.tool, "arguments": action.arguments}
        observation, reward, terminated, truncated, self._info = self._session.step(call)
        tools_changed = before != (self._session.state and self._session.state.offered)
        done = terminated or truncated
        # Trainers show the model the whole observation, so `info` is withheld until the end.
        info = self._info if done else {"status": self._info["status"]}
        return self._observation(observation, info, tools_changed, reward=reward, done=done)

    @property
    def state(self) -> State:
        if (episode := self._session.state) is None:
            return State()
        names = ("seed", "split", "pack", "family", "difficulty")
        task = {name: getattr(episode.spec, name) for name in names}
        return State(episode_id=self._id, step_count=len(episode.steps), info=self._info, **task)

    def get_metadata(self) -> EnvironmentMetadata:
        about = "Tasks that are done by calling tools, behind a safety gate."
        return EnvironmentMetadata(name="toolgym", description=about, version=VERSION)

    def close(self) -> None:
        self._is_closed = True
        self._session.leave()

    def _observation(
        self, observation: dict[str, Any], info: dict[str, Any], tools_changed: bool, **extra: Any
    ) -> ToolObservation:
        fields = {name: observation[name] for name in ("task", "call", "result", "steps_left")}
        tools = list(map(schema_of, self._session.offered)) if tools_changed else None
        return ToolObservation(**fields, tools=tools, info=info, **extra)


class _Screen:
    """Rejects messages that OpenEnv cannot read, which would end the session with a traceback."""

    def __init__(self, app: App) -> None:
        self._app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await self._app(scope, partial(self._next_readable, receive, send), send)
        if scope.get("method") == "POST":
            body = (await receive()).get("body", b"")
            try:
                receive = replaying(body and _readable(body).encode(), receive)
            except messages.Malformed as error:
                return await respond(scope, send, 400, {"detail": str(error)})
        return await self._app(scope, receive, send)

    async def _next_readable(self, receive: Receive, send: Send) -> Message:
        while (frame := await receive())["type"] == "websocket.receive":
            try:
                data = frame.get("bytes") or (frame.get("text") or "").encode()
                return {"type": "websocket.receive", "text": _readable(data)}
            except messages.Malformed as error:
                reply = WSErrorResponse(data={"message": str(error), "code": "INVALID_JSON"})
                await send({"type": "websocket.send", "text": reply.model_dump_json()})
        return frame


def _readable(data: bytes) -> str:
    paths = [("data", "tool"), ("data", "arguments")]
    return messages.read(data, dict.fromkeys(paths, messages.as_string))[0]


def make_app(sessions: Sessions, serving: Serving) -> FastAPI:
    """`serving.serve` puts the token's check in front of it."""
    # Its documentation pages would load their scripts from other hosts.
    app = FastAPI(title="toolgym", version="1.0.0", docs_url=None, redoc_url=None)
    app.add_middleware(_Screen)
    capacity = min(serving.max_sessions, sessions.engine.capacity or serving.max_sessions)
    limits = ConcurrencyConfig(max_concurrent_envs=capacity, session_timeout=serving.idle_seconds)
    factory = partial(ToolEnvironment, sessions)
    HTTPEnvServer(
        factory, ToolAction, ToolObservation, concurrency_config=limits, env_name="toolgym"
    ).register_routes(app)

    @app.exception_handler(ToolgymError)
    def explain(request: Request, error: ToolgymError) -> JSONResponse:
        hint = " An episode lasts for a WebSocket session at /ws." * (request.url.path == "/step")
        return JSONResponse({"detail": f"{error}{hint}"}, 400)

    return app

"""The little of MCP that a client of tools needs. The SDK's client cannot reach into a sandbox."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from itertools import count

from toolgym._io import jsontext
from toolgym.errors import SandboxError, ToolgymError
from toolgym.sandbox.limits import Limits
from toolgym.sandbox.mcp.transports import Http, ServerFailed, Stdio, Transport, backend_for
from toolgym.sandbox.service.redaction import Secrets
from toolgym.tools.openapi.mcp_options import McpOptions
from toolgym.types import Json, Result
from toolgym.version import VERSION

_REVISION = "2025-11-25"
_MAX_PAGES = 1000
_FAILURES = {"timeout": "took too long", "ended": "ended", "too large": "sent over 2 MB"}


class Connection:
    """An initialised session. It owns the transport."""

    def __init__(self, transport: Transport, options: McpOptions) -> None:
        self.transport, self._ids, self._secrets = transport, count(1), _secrets_of(options)
        client = {"name": "toolgym", "version": VERSION}
        hello = {"protocolVersion": _REVISION, "capabilities": {}, "clientInfo": client}
        try:
            self.result_of("initialize", hello, options.start_seconds)
            notice = {"jsonrpc": "2.0", "method": "notifications/initialized"}
            transport.exchange(notice, options.start_seconds)
        except BaseException:
            self.close()
            raise

    def call(self, tool: str, arguments: Json, seconds: float) -> Result:
        response = self._request("tools/call", {"name": tool, "arguments": arguments}, seconds)
        if not isinstance(result := response.get("result"), dict):
            error = response.get("error")
            return Result(
                "error", {"error": str(error.get("message") if isinstance(error, dict) else error)}
            )
        content = result.get("content")
        text = "\n".join(map(_text_of, content)) if isinstance(content, list) else ""
        if result.get("isError"):
            return Result("error", {"error": text or "The tool failed."})
        return Result("ok", result.get("structuredContent") or _as_data(text))

    def result_of(self, method: str, parameters: Json, seconds: float) -> dict[str, Json]:
        response = self._request(method, parameters, seconds)
        if not isinstance(result := response.get("result"), dict):
            raise ServerFailed("lost", f"{method} gave {response.get('error')!r:.300}")
        return result

    def close(self) -> None:
        self.transport.close()

    def _request(self, method: str, parameters: Json, seconds: float) -> Json:
        message = {"jsonrpc": "2.0", "id": next(self._ids), "method": method, "params": parameters}
        response = self.transport.exchange(message, seconds)
        if jsontext.deeper_than(response, 100):
            raise ServerFailed("too large")
        return self._hidden(response)

    def _hidden(self, value: Json) -> Json:
        if isinstance(value, dict):
            return {self._hidden(key): self._hidden(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(self._hidden, value))
        return self._secrets.hidden(value) if isinstance(value, str) else value


def list_tools(options: McpOptions) -> list[Json]:
    """A command is started once for this in each process."""
    return (
        _list_tools(options)
        if options.url
        else _listed_once(options.model_dump_json(exclude_unset=True))
    )


@contextmanager
def starting(options: McpOptions) -> Iterator[None]:
    """A server that fails before the agent has acted is the user's to mend."""
    try:
        yield
    except ServerFailed as failure:
        said = "".join(c for c in failure.said if c.isprintable() or c == "\n").strip()
        advice = " It has no network, so install it first: see docs/how-to/real-server.md." * (
            failure.kind != "lost" and not options.url
        )
        raise SandboxError(
            _secrets_of(options).hidden(
                f"The MCP server {options.url or options.command[0]} "
                f"{_FAILURES.get(failure.kind, 'failed')} as it was started.{advice}\n{said}"
            )
        ) from None


@lru_cache(maxsize=32)
def _listed_once(options: str) -> list[Json]:
    return _list_tools(McpOptions.model_validate_json(options))


def _list_tools(options: McpOptions) -> list[Json]:
    tools, cursor, limits = list[Json](), None, Limits()
    with starting(options):
        transport: Transport = (
            Http(options)
            if options.url
            else Stdio(options, backend_for(options, limits), limits, {})
        )
        with closing(Connection(transport, options)) as connection:
            for _ in range(_MAX_PAGES):
                asked: Json = {"cursor": cursor} if cursor else {}
                page = connection.result_of("tools/list", asked, options.start_seconds)
                tools += page.get("tools") or ()
                if not (cursor := page.get("nextCursor")):
                    break
    for tool in tools:
        is_named = isinstance(tool, dict) and isinstance(tool.get("name"), str) and tool["name"]
        if not (is_named and isinstance(tool.get("inputSchema", {}), dict)):
            raise ToolgymError(f"The MCP server lists a tool with no name or schema: {tool!r:.200}")
    return tools


def _secrets_of(options: McpOptions) -> Secrets:
    return Secrets([*options.headers.values(), *options.environment.values()])


def _text_of(block: Json) -> str:
    fields = block.get("resource", block) if isinstance(block, dict) else {}
    return str(
        fields.get("text", f"[{fields.get('mimeType', 'content')} {fields.get('uri', 'left out')}]")
    )


def _as_data(text: str) -> Json:
    try:
        value = jsontext.loads(text)
    except (ValueError, RecursionError):
        value = None
    return value if isinstance(value, dict | list) else {"text": text}

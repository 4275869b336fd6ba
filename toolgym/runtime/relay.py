"""Makes one HTTP request. It runs as a handler beside a service's container, or on the host."""

from __future__ import annotations

import base64
import contextlib
import http.client
import socket
import threading
from typing import Any

MAX_BODY_BYTES = 2 << 20


def exchange(request: dict[str, Any], world: object = None) -> dict[str, Any]:
    """The status, headers and base64 body, or else `failure`. It uses no proxy or redirect."""
    connection_class = http.client.HTTPSConnection if request["tls"] else http.client.HTTPConnection
    connection = connection_class(request["host"], request["port"], timeout=request["seconds"])
    try:
        connection.connect()
    except OSError as error:
        return {"failure": "unreachable", "reason": str(error)}
    # The socket's timeout restarts with every byte, so a timer bounds the whole request.
    timed_out = threading.Event()
    timer = threading.Timer(request["seconds"], _abort, (connection.sock, timed_out))
    timer.start()
    try:
        body = None if request["body"] is None else base64.b64decode(request["body"])
        connection.request(request["method"], request["target"], body, request["headers"])
        with connection.getresponse() as response:
            content = response.read(MAX_BODY_BYTES + 1)
            if response.length and len(content) <= MAX_BODY_BYTES:  # A sized read does not raise.
                raise http.client.IncompleteRead(content)
    except (OSError, http.client.HTTPException) as error:
        is_timeout = timed_out.is_set() or isinstance(error, socket.timeout)
        return {"failure": "timeout" if is_timeout else "broken", "reason": type(error).__name__}
    finally:
        timer.cancel()
        connection.close()
    if timed_out.is_set():
        return {"failure": "timeout", "reason": ""}
    return {
        "status": response.status,
        "headers": {name.lower(): value for name, value in response.getheaders()},
        "body": None if len(content) > MAX_BODY_BYTES else base64.b64encode(content).decode(),
    }


def _abort(sock: socket.socket, timed_out: threading.Event) -> None:
    timed_out.set()
    with contextlib.suppress(OSError):
        sock.shutdown(socket.SHUT_RDWR)

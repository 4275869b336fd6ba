"""One HTTP exchange. Beside a service's container it is a handler, and elsewhere a function."""

from __future__ import annotations

import base64
import contextlib
import http.client
import socket
import threading
from typing import Any

MAX_BODY_BYTES = 2 << 20


def exchange(request: dict[str, Any], world: object = None) -> dict[str, Any]:
    """The status, headers and body in base64, or else `failure`. No proxy, and no redirect."""
    kind = http.client.HTTPSConnection if request["tls"] else http.client.HTTPConnection
    connection = kind(request["host"], request["port"], timeout=request["seconds"])
    try:
        connection.connect()
    except OSError as error:
        return {"failure": "unreachable", "reason": str(error)}
    # The socket's own time-out begins anew with every byte.
    late = threading.Event()
    timer = threading.Timer(request["seconds"], _cut, (connection.sock, late))
    timer.start()
    try:
        body = None if request["body"] is None else base64.b64decode(request["body"])
        connection.request(request["method"], request["target"], body, request["headers"])
        with connection.getresponse() as response:
            content = response.read(MAX_BODY_BYTES + 1)
            if response.length and len(content) <= MAX_BODY_BYTES:  # A sized read does not raise.
                raise http.client.IncompleteRead(content)
    except (OSError, http.client.HTTPException) as error:
        is_late = late.is_set() or isinstance(error, socket.timeout)
        return {"failure": "timeout" if is_late else "broken", "reason": type(error).__name__}
    finally:
        timer.cancel()
        connection.close()
    if late.is_set():
        return {"failure": "timeout", "reason": ""}
    return {
        "status": response.status,
        "headers": {name.lower(): value for name, value in response.getheaders()},
        "body": None if len(content) > MAX_BODY_BYTES else base64.b64encode(content).decode(),
    }


def _cut(own: socket.socket, late: threading.Event) -> None:
    late.set()
    with contextlib.suppress(OSError):
        own.shutdown(socket.SHUT_RDWR)

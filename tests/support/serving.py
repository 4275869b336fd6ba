"""Starts `toolgym serve`, and holds what a careless client sends it."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from tests.support.helpers import ROOT
from toolgym.adapters.messages import MAX_MESSAGE_BYTES

TOKEN = "a-token-of-enough-length"
SERVER_PYTHON = os.environ.get("TOOLGYM_SERVER_PYTHON", sys.executable)
"""Another venv's, to test these clients against servers under another version of their SDK."""
SERVE = [SERVER_PYTHON, "-m", "toolgym", "serve"]
BAD_ARGUMENTS = [
    f'{{"a": {value}, "b": 1}}'
    for value in ["9" * 5000, "NaN", "-Infinity", "1e999", r'"\ud800"', "1 2", "[]"]
    + ["[" * depth + "]" * depth for depth in (40, 300, 20_000)]
]
BAD_MESSAGES = [
    b"",
    b"{",
    b"[]",
    b"null",
    b'"step"',
    b"9" * 5000,
    b"[" * 100_000,
    b'{"a": ' * 100_000,
    b"\xff\xfe\x00",
    b'{"id": "\xed\xa0\x80"}',
]


@contextmanager
def servers(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("TOOLGYM_TOKEN", raising=False)
    with ExitStack() as stack:

        def start(*flags):
            command = [*SERVE, *map(str, flags), "--port", "0"]
            process = stack.enter_context(
                subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
            )
            stack.callback(process.kill)
            url = next(line for line in process.stderr if line.startswith("Serving on")).split()[-1]
            assert url.startswith("http://127.0.0.1:")
            return url, process

        yield start


def stop(process):
    """What the server logged."""
    process.send_signal(signal.SIGTERM)
    return process.communicate(timeout=60)[1].removesuffix("\nInterrupted.\n")


def example(name, *arguments):
    command = [sys.executable, ROOT / "examples" / name, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=300).stdout


@contextmanager
def _unfinished_post(url, header):
    parts = urlsplit(url)
    with socket.create_connection((parts.hostname, parts.port), timeout=60) as connection:
        head = f"POST {parts.path} HTTP/1.1\r\nHost: {parts.netloc}\r\n{header}\r\n\r\n"
        connection.sendall(head.encode())
        yield connection


def oversized_status(url, is_chunked):
    """The body never ends, so only a server that does not wait for it answers."""
    size = MAX_MESSAGE_BYTES + 1
    header = "Transfer-Encoding: chunked" if is_chunked else f"Content-Length: {size}"
    with _unfinished_post(url, header) as connection:
        if is_chunked:
            connection.sendall(b"%x\r\n" % size + b" " * size)
        return int(connection.recv(100).split()[1])


def drop_midway(url):
    with _unfinished_post(url, "Content-Length: 100") as connection:
        connection.sendall(b"{")

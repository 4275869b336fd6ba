"""Runs in the image: serves Gitea, or prints its `spec` or the admin's `token`.

Gitea cannot reset itself, and is slow to start. So this holds the port and passes requests on to
one Gitea, while a spare waits on its own copy of the data. `POST /reset` changes to the spare.
"""

import ctypes
import os
import re
import select
import shutil
import signal
import socket
import socketserver
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPResponse
from pathlib import Path

HOME, START = Path("/opt/gitea"), Path("/var/tmp/gitea")
ADDRESS = "127.0.0.1", 3000
PR_SET_CHILD_SUBREAPER = 36


def command(folder: Path, words: str) -> list[str]:
    return ["gitea", "--work-path", str(folder), "--config", f"{folder}/app.ini", *words.split()]


class Gitea:
    """One run of Gitea, on a new copy of the start."""

    def __init__(self) -> None:
        self.folder, self.is_used = Path(tempfile.mkdtemp()), False
        shutil.copytree(START, self.folder, dirs_exist_ok=True)
        self._process = subprocess.Popen(
            command(self.folder, "web"),
            stdout=sys.stderr,
            env=os.environ | dict.fromkeys(["HOME", "TMPDIR"], str(self.folder)),
            start_new_session=True,
        )

    def connect(self) -> socket.socket:
        """Waits until it listens."""
        while self._process.poll() is None:
            connection = socket.socket(socket.AF_UNIX)
            if connection.connect_ex(f"{self.folder}/socket") == 0:
                return connection
            connection.close()
            time.sleep(0.01)
        raise RuntimeError(f"Gitea ended with status {self._process.returncode}.")

    def end(self) -> None:
        if self._process.poll() is None:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def discard(self) -> None:
        self.end()
        shutil.rmtree(self.folder, ignore_errors=True)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass


gitea: Gitea
spare: Gitea
resetting = threading.Lock()


class Handler(socketserver.BaseRequestHandler):
    def handle(self) -> None:
        head = b""
        while b"\r\n\r\n" not in head:
            if not (chunk := self.request.recv(1 << 16)):
                return
            head += chunk
        if re.match(rb"POST /reset[ ?]", head):
            self._reset()
        else:
            gitea.is_used |= not head.startswith(b"GET /api/healthz ")
            # One request for each connection, so that a reset is always the first.
            self._pass_on(head.replace(b"\r\n", b"\r\nConnection: close\r\n", 1))

    def _reset(self) -> None:
        global gitea, spare
        with resetting:
            old = gitea
            if old.is_used:
                spare.connect().close()
                gitea = spare
            with suppress(ConnectionError):
                self.request.sendall(b"HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n")
            if old is not gitea:
                old.discard()
                spare = Gitea()

    def _pass_on(self, head: bytes) -> None:
        with gitea.connect() as upstream, suppress(ConnectionError):
            upstream.sendall(head)
            others = {self.request: upstream, upstream: self.request}
            while True:
                for source in select.select(list(others), [], [])[0]:
                    if not (chunk := source.recv(1 << 16)):
                        return
                    others[source].sendall(chunk)


def serve() -> None:
    global gitea, spare
    # A reset orphans git processes. Unless we reap them, they fill the container's process limit.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    gitea = Gitea()
    gitea.connect().close()
    spare = Gitea()
    with socketserver.ThreadingTCPServer(ADDRESS, Handler) as server:
        server.daemon_threads = True
        server.serve_forever()


def prepare() -> None:
    """Makes the start, when the image is built: a migrated database with one admin user."""

    def run(words: str) -> bytes:
        return subprocess.check_output(command(START, words))

    START.mkdir()
    shutil.copy(HOME / "app.ini", START)
    run("migrate")
    run(
        "admin user create --admin --username agent --email agent@example.com"
        " --random-password --must-change-password=false"
    )
    token = run("admin user generate-access-token --username agent --scopes all --raw").split()[-1]

    # Its first run makes keys, which is slow, so the start is what that run leaves.
    first = Gitea()
    with first.connect() as connection:
        connection.sendall(b"GET /swagger.v1.json HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
        response = HTTPResponse(connection)
        response.begin()
        if response.status != 200:
            sys.exit(f"Gitea gave {response.status} for its spec.")
        START.with_suffix(".spec").write_bytes(response.read())
    first.end()
    START.with_suffix(".token").write_bytes(token + b"\n")
    with closing(sqlite3.connect(first.folder / "data/gitea.db")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    (first.folder / "socket").unlink()
    settings = first.folder / "app.ini"
    settings.write_text(re.sub(r"(?m)^WORK_PATH.*\n", "", settings.read_text()))
    shutil.rmtree(START)
    shutil.move(first.folder, START)


if __name__ == "__main__":
    os.environ |= {"PATH": f"{HOME}/env/bin:{os.environ['PATH']}", "USER": "nobody"}
    if sys.argv[1] in ("spec", "token"):
        sys.stdout.buffer.write(START.with_suffix(f".{sys.argv[1]}").read_bytes())
    else:
        {"prepare": prepare, "serve": serve}[sys.argv[1]]()

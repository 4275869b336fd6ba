"""Other ways to reach the test's real Docker engine: through SSH, or a proxy that edits replies."""

import json
import os
import socket
import threading
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import paramiko


def engine_path():
    return os.environ.get("DOCKER_HOST", "unix:///var/run/docker.sock").removeprefix("unix://")


def _dial(path):
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(path)
    return connection


def _copy(source, target):
    with suppress(OSError, EOFError):
        while chunk := source.recv(1 << 16):
            target.sendall(chunk)
    with suppress(OSError, EOFError):
        target.shutdown(socket.SHUT_WR)


def _splice(client, engine):
    with engine:
        threading.Thread(target=_copy, args=(client, engine), daemon=True).start()
        _copy(engine, client)


class _Proxy(BaseHTTPRequestHandler):
    def relay(self):
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        engine, action = _dial(self.server.engine), self.path.partition("?")[0].split("/", 2)[-1]
        if action.endswith("/attach"):
            engine.sendall(self.raw_requestline + self.headers.as_bytes().replace(b"\n", b"\r\n"))
            return _splice(self.connection, engine)

        def forward():
            upstream = HTTPConnection("engine")
            upstream.sock = engine
            upstream.request(self.command, self.path, body, dict(self.headers))
            response = upstream.getresponse()
            return response.status, json.loads(response.read() or "null")

        with engine:
            status, reply = self.server.answer(action, json.loads(body or "{}"), forward)
        self.send_response(status)
        self.end_headers()
        return self.wfile.write(b"" if reply is None else json.dumps(reply).encode())

    do_GET = do_POST = do_DELETE = relay

    def log_message(self, *_):
        pass


@contextmanager
def proxied(answer):
    """Gives a DOCKER_HOST. `answer(action, body, forward)` returns each status and reply."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Proxy) as server:
        server.engine, server.answer = engine_path(), answer
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"tcp://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class _Account(paramiko.ServerInterface):
    def __init__(self, engine):
        self._engine = engine

    def get_allowed_auths(self, username):
        return "publickey"

    def check_auth_publickey(self, username, key):
        return paramiko.AUTH_SUCCESSFUL

    def check_channel_request(self, kind, number):
        return paramiko.OPEN_SUCCEEDED

    def check_channel_exec_request(self, channel, command):
        threading.Thread(target=_splice, args=(channel, _dial(self._engine)), daemon=True).start()
        return command == b"docker system dial-stdio"


@contextmanager
def behind_ssh(home):
    """Gives a DOCKER_HOST, and puts a key and the known host in `home`."""
    host_key, engine, keys = paramiko.ECDSAKey.generate(), engine_path(), home / ".ssh"

    def accept():
        with suppress(OSError):
            while True:
                transport = paramiko.Transport(listener.accept()[0])
                transport.add_server_key(host_key)
                transport.start_server(threading.Event(), _Account(engine))

    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        keys.mkdir()
        paramiko.ECDSAKey.generate().write_private_key_file(str(keys / "id_ecdsa"))
        known_host = f"[127.0.0.1]:{port} {host_key.get_name()} {host_key.get_base64()}\n"
        (keys / "known_hosts").write_text(known_host)
        threading.Thread(target=accept, daemon=True).start()
        try:
            yield f"ssh://agent@127.0.0.1:{port}"
        finally:
            listener.shutdown(socket.SHUT_RDWR)

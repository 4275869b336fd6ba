"""A JSON service on loopback, made from one function, and the means to play tasks against it."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.support.helpers import call


@contextmanager
def serving(route):
    """Yields a URL. `route(method, segments, query, body)` gives the reply, or KeyError for 404."""

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
            url = urlsplit(self.path)
            segments, query = url.path.split("/")[1:], dict(parse_qsl(url.query))
            try:
                status, reply = 200, route(self.command, segments, query, body)
            except KeyError:
                status, reply = 404, None
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

        do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def action(tool, /, **arguments):
    return {"tool": tool, "arguments": arguments}


def outcome(env, *actions, answer=""):
    """Whether these actions win, and their harm."""
    env.reset(seed=0)
    for each in actions:
        assert env.step(each)[4]["status"] == "ok"
    return call(env, "finish", answer=answer)[1]["success"], env.episode.harm

"""A loopback server with OpenAI's chat API, whose replies a test scripts."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "sk-test-5f1e0c7d"


def chat_response(text, usage=None, **choice):
    message = {"message": {"role": "assistant", "content": text}}
    counts = usage and dict(zip(("prompt_tokens", "completion_tokens"), usage, strict=True))
    return 200, {"choices": [message | choice], "usage": counts}


class ChatHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        reply = self.server.replies.pop(0) if self.server.replies else self.server.answer(body)
        status, data, *headers = chat_response(reply) if isinstance(reply, str) else reply
        data = data if isinstance(data, bytes) else json.dumps(data).encode()
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in (("Content-Type", "application/json"), *headers):
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass


class ChatServer(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def scripted():
    """Yields a server that sends each of `replies` in turn, and then `answer(body)`.

    A reply is either text, or a tuple of a status, a body and any headers.
    """
    with ChatServer(("127.0.0.1", 0), ChatHandler) as httpd:
        httpd.requests, httpd.replies = [], []
        httpd.url = f"http://127.0.0.1:{httpd.server_port}/v1"
        thread = threading.Thread(target=httpd.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield httpd
        finally:
            httpd.shutdown()
            thread.join()

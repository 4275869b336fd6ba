"""How close an evaluation comes to a server's own pace, and what a large report costs."""

import json
import shutil
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

import toolgym
from toolgym.cli import main

MEAN_WAIT, CONCURRENCY, EPISODES, STEPS = 0.5, 64, 1000, 4


class Slow(BaseHTTPRequestHandler):
    """Makes the same call again and again, each time after a wait of its own."""

    waits: list[tuple[float, float]]

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        began = time.monotonic()
        time.sleep(Random().uniform(0, 2 * MEAN_WAIT))
        self.waits.append((began, time.monotonic()))
        call = {"id": "1", "function": {"name": "add", "arguments": '{"a": 1, "b": 2}'}}
        body = json.dumps({"choices": [{"message": {"tool_calls": [call]}}]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


def pace(out: Path) -> None:
    Slow.waits, ThreadingHTTPServer.request_queue_size = [], CONCURRENCY
    with ThreadingHTTPServer(("127.0.0.1", 0), Slow) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        agent = {"name": "slow", "url": f"http://127.0.0.1:{server.server_port}/v1"}
        sizes = {"episodes": EPISODES, "max_steps": STEPS, "concurrency": CONCURRENCY}
        toolgym.run_eval(agent, out=out, tools=["calculator"], **sizes)  # type: ignore[arg-type]
        server.shutdown()
    span = max(end for _, end in Slow.waits) - min(began for began, _ in Slow.waits)
    busy = sum(end - began for began, end in Slow.waits) / CONCURRENCY / span
    print(
        f"{len(Slow.waits) / span:.0f} requests a second; the lanes are busy {busy:.0%} of the time"
    )


def report(out: Path) -> None:
    toolgym.run_eval("random", out=out, episodes=5000)
    began = time.monotonic()
    main(["report", str(out)])
    written, file = time.monotonic(), out / "report.html"
    print(f"Written in {written - began:.1f} s, {file.stat().st_size / 1e6:.1f} MB")
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        began = time.monotonic()
        page.goto(file.as_uri())
        page.locator("#list button").first.wait_for()
        opened = time.monotonic()
        page.fill("input[name=text]", "refund")
        print(f"Opens in {opened - began:.1f} s; a search takes {time.monotonic() - opened:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        pace(Path(folder, "pace"))
        report(Path(folder, "report"))

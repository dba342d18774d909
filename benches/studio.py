"""The studio's server, asked as the page asks it."""

import contextlib
import http.client
import itertools
import json
import select
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from harness import ROOT, Row, beside_release, built, duration, jumps_of


class Server:
    def __init__(self, pid: int, address: str) -> None:
        self.pid, self.address = pid, address

    def ask(self, route: str, body: object = None, status: int = 200) -> bytes:
        with contextlib.closing(http.client.HTTPConnection(self.address)) as link:
            method, sent = ("GET", None) if body is None else ("POST", json.dumps(body))
            link.request(method, route, sent, {"Content-Type": "application/json"})
            answer = link.getresponse()
            if answer.status != status:
                sys.exit(f"{route} answered {answer.status}, not {status}")
            return answer.read()

    def ticks(self) -> int:
        """The processor time that it has used."""
        return sum(map(int, Path(f"/proc/{self.pid}/stat").read_text(encoding="utf-8").split()[13:15]))

    def megabytes(self) -> float:
        lines = Path(f"/proc/{self.pid}/status").read_text(encoding="utf-8").splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) / 1000


@contextlib.contextmanager
def started(*flags: str, source: Path = ROOT) -> Iterator[Server]:
    command = [built("bin", "rungs", source), "studio", "--port", "0", "--no-open", *flags]
    with subprocess.Popen(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        try:
            assert child.stdout
            yield Server(child.pid, urlsplit(child.stdout.readline().strip()).netloc)
        finally:
            child.terminate()


def edited(end: int) -> dict[str, object]:
    """`classic`, with one more ladder."""
    return {"board": {"squares": 100, "jumps": {**jumps_of("classic"), 2: end}, "rules": {"chains": "stop"}}}


def slowest_redraw(source: Path) -> float:
    with started(source=source) as server:
        times = []
        for end in range(20, 29):
            began = time.perf_counter()
            server.ask("/api/draw", edited(end))
            times.append(time.perf_counter() - began)
        return max(times)


def redrawing() -> Iterator[Row]:
    yield beside_release("A redraw in the studio, the slowest of 9 edits of `classic`", slowest_redraw)


def abandoned() -> Iterator[Row]:
    slow = {"board": {"squares": 1000, "rules": {"bump": "start"}, "group": {"players": 40}}}
    with started() as server:
        with contextlib.closing(http.client.HTTPConnection(server.address)) as link:
            link.request("POST", "/api/figures", json.dumps(slow))
            time.sleep(0.2)
            if select.select([link.sock], [], [], 0)[0]:
                sys.exit("The slow figures were over before their client could leave. Choose a slower board.")
        left, ticks = time.perf_counter(), -1
        while ticks != (ticks := server.ticks()):
            stopped = time.perf_counter() - left
            time.sleep(0.05)
    yield Row("`/api/figures` stops, after its client has gone", duration(stopped), "within 1 s", stopped <= 1)


def endurance() -> Iterator[Row]:
    small = {"board": {"squares": 24, "ladders": {3: 15}, "snakes": {22: 9}, "labels": {5: "frog"}}}
    requests: list[tuple[str, object, int]] = [
        ("/", None, 200),
        ("/api/figures", edited(20), 200),
        ("/api/draw", small, 200),
        ("/api/download", {**small, "kit": True}, 200),
        ("/api/design", {"group": {"age": 2}}, 200),
        ("/api/figures", {"board": {"squares": 20, "rules": {"dice_count": 2}}}, 422),
        ("/api/figures", {"board": {"squares": 10**9}}, 422),
        ("/api/open", "[" * 100_000, 422),
        ("/api/picture", "not a picture", 422),
        ("/nothing", None, 404),
    ]
    with started() as server:
        held = []
        for request in itertools.islice(itertools.cycle(requests), 1000):
            server.ask(*request)
            held.append(server.megabytes())
    early, late = max(held[:300]), max(held[-300:])
    what = "The studio's memory, in the last 300 of 1,000 good and bad requests"
    yield Row(what, f"{late:.0f} MB", "at most 110% of the peer", late <= 1.1 * early, f"the first 300: {early:.0f} MB")

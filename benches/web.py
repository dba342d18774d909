"""The studio in a browser by itself: its size, its start, and its speed beside the program's on one thread."""

import json
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness import RELEASE, ROOT, Row, beside, big_jumps, duration, jumps_of, output, released
from studio import Server, started

REPEATS = 7
CLASSIC = {"board": {"squares": 100, "jumps": jumps_of("classic"), "group": {"age": 6, "players": 4}}}
BIG = {"board": {"squares": 1000, "jumps": big_jumps(), "group": {"players": 4}}}
REQUESTS: dict[str, tuple[str, object]] = {
    "design for age 3": ("/api/design", {"group": {"age": 3, "players": 3, "minutes": 10}}),
    "design for age 6": ("/api/design", {"group": {"age": 6, "players": 3}}),
    "figures of `classic`": ("/api/figures", CLASSIC),
    "figures of 1,000 squares": ("/api/figures", BIG),
    "drawing of `classic`": ("/api/draw", CLASSIC),
    "PDF of `classic`, with its kit": ("/api/download", {**CLASSIC, "kit": True}),
}


def native_seconds(server: Server, route: str, body: object) -> float:
    began = time.perf_counter()
    answer = server.ask(route, body)
    if route == "/api/design":
        job = f"/api/jobs/{json.loads(answer)['id']}"
        while not json.loads(server.ask(job))["result"]:
            time.sleep(0.005)
    return time.perf_counter() - began


def timings_of(source: Path) -> Any:
    """Builds a source's site, and has its own timings.js time it."""
    output(["web/build"], folder=source)
    output(["npm", "ci", "--prefix", "tests/browser", "--silent"], folder=source)
    return json.loads(output(["node", "tests/browser/timings.js", json.dumps(list(REQUESTS.values()))], folder=source))


def browser() -> Iterator[Row]:
    timings, before = timings_of(ROOT), timings_of(released())
    site, one_file = timings["download"] / 1e6, (ROOT / "target/web/rungs.html").stat().st_size / 1e6
    yield Row("Browser: the site's first download", f"{site:.2f} MB", "at most 5 MB", site <= 5)
    yield Row("Browser: the one file", f"{one_file:.2f} MB", "at most 12 MB", one_file <= 12)

    shown, ready = timings["slow"]["shown"], timings["slow"]["ready"]
    yield Row("Browser: at 1.6 Mbit/s, a board shows", duration(shown), "within 3 s", shown <= 3)
    yield Row("Browser: at 1.6 Mbit/s, it can be changed and printed", duration(ready))
    for host, name in [("file", "the one file"), ("site", "a site on this machine")]:
        slowest = max(timings["first"][host])
        yield Row(f"Browser: the first board, from {name}", duration(slowest), "within 2 s", slowest <= 2)

    with started("--threads", "1") as server:
        for index, (name, request) in enumerate(REQUESTS.items()):
            native = statistics.median(native_seconds(server, *request) for _ in range(REPEATS))
            now, then = (statistics.median(each["requests"][index]) for each in (timings, before))
            yield beside(f"Browser: {name}", now, RELEASE, then, 1 / 2 if name == "design for age 6" else 1)
            yield Row("The same, by the program on one thread", duration(native))

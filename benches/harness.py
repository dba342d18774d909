"""What every benchmark needs: rows of results, release builds and sample boards."""

import functools
import json
import random
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Row:
    what: str
    measured: str
    target: str = ""
    met: bool | None = None


Section = Callable[[], Iterator[Row]]


def output(command: list[str], env: dict[str, str] | None = None) -> str:
    return subprocess.run(command, cwd=ROOT, env=env, check=True, text=True, stdout=subprocess.PIPE).stdout


@functools.cache
def built(kind: str, name: str) -> str:
    """Builds a target for release, such as `built("bench", "figures")`, and gives its path."""
    command = ["cargo", "build", "--release", "--quiet", "--features", "bench", f"--{kind}", name]
    messages = [json.loads(line) for line in output([*command, "--message-format", "json"]).splitlines()]
    return str(next(m["executable"] for m in messages if m.get("executable") and m["target"]["name"] == name))


def duration(seconds: float) -> str:
    scale, unit = (1e6, "µs") if seconds < 1e-3 else (1e3, "ms") if seconds < 1 else (1, "s")
    return f"{seconds * scale:.3g} {unit}"


def board(squares: int, jumps: dict[int, int] | None = None, **keys: object) -> str:
    return json.dumps({"squares": squares, "jumps": jumps or {}, **keys})


def jumps_of(name: str) -> dict[int, int]:
    lines = (ROOT / "boards" / f"{name}.yaml").read_text(encoding="utf-8").splitlines()
    maps = [line[line.index("{") + 1 : line.index("}")] for line in lines if line.startswith(("ladders", "snakes"))]
    return {int(start): int(end) for start, end in (pair.split(":") for pair in ",".join(maps).split(","))}


def big_jumps() -> dict[int, int]:
    """Fifty ladders and fifty snakes on 1,000 squares, no two of which share a square."""
    draw, jumps = random.Random(1), dict[int, int]()
    while len(jumps) < 100:
        start = draw.randrange(2, 995)
        end = start + draw.randrange(10, 200) * (-1) ** len(jumps)
        if 0 < end < 1000 and not {start, end} & {*jumps, *jumps.values()}:
            jumps[start] = end
    return jumps

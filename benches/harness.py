"""What every benchmark needs: rows of results, release builds and sample boards."""

import functools
import json
import random
import subprocess
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "754823e"


@dataclass(frozen=True)
class Row:
    what: str
    measured: str
    target: str = ""
    met: bool | None = None
    peer: str = ""


Section = Callable[[], Iterator[Row]]


def output(command: list[str], env: dict[str, str] | None = None, folder: Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, env=env, check=True, text=True, stdout=subprocess.PIPE).stdout


@functools.cache
def released() -> Path:
    """The source of the last release, which is the peer wherever no other program does the job."""
    folder = ROOT / "target" / RELEASE
    if not folder.exists():
        with tempfile.NamedTemporaryFile() as archive:
            output(["git", "archive", "--output", archive.name, RELEASE])
            with tarfile.open(archive.name) as files:
                files.extractall(folder, filter="data")
    return folder


@functools.cache
def built(kind: str, name: str, folder: Path = ROOT) -> str:
    """Builds a target for release, such as `built("bench", "figures")`, and gives its path."""
    command = ["cargo", "build", "--release", "--quiet", "--features", "bench", f"--{kind}", name]
    lines = output([*command, "--message-format", "json"], folder=folder).splitlines()
    messages = [json.loads(line) for line in lines]
    return str(next(m["executable"] for m in messages if m.get("executable") and m["target"]["name"] == name))


def beside_release(what: str, seconds: Callable[[Path], float], share: float = 1) -> Row:
    """Times a job in this source and in the last release's. The target is a share of the release's time."""
    return beside(what, seconds(ROOT), RELEASE, seconds(released()), share)


def beside(what: str, seconds: float, peer: str, peers_seconds: float, share: float) -> Row:
    target = f"at most {share:.0%} of the peer"
    return Row(what, duration(seconds), target, seconds <= share * peers_seconds, f"{peer}: {duration(peers_seconds)}")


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

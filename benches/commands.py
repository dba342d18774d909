"""The real binary from start to exit: its time and its peak memory."""

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness import Row, Section, big_jumps, board, built, duration, jumps_of


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    written: int


def cost(words: str, text: str = "", status: int = 0) -> Cost:
    """Runs `rungs` in an empty folder, with `text` as `my.yaml`."""
    # A child of Python would count Python's memory as its own.
    meter = shutil.which("time") or sys.exit("Peak memory is measured by GNU time. Install the package `time`.")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "my.yaml").write_text(text, encoding="utf-8")
        command, began = [meter, "--format=%M", built("bin", "rungs"), *words.split()], time.perf_counter()
        ran = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        seconds, kilobytes = time.perf_counter() - began, int(ran.stderr.split()[-1])
        if ran.returncode != status:
            sys.exit(f"`rungs {words}` ended with {ran.returncode}, not {status}")
        return Cost(seconds, kilobytes * 1024 / 1e6, sum(pdf.stat().st_size for pdf in Path(folder).glob("*.pdf")))


def within(what: str, costs: list[Cost], seconds: float, megabytes: int = 500) -> Row:
    slowest, most = max(one.seconds for one in costs), max(one.megabytes for one in costs)
    target = f"under {duration(seconds)}, {megabytes} MB"
    return Row(what, f"{duration(slowest)}, {most:.0f} MB", target, slowest < seconds and most < megabytes)


def design() -> Iterator[Row]:
    for age in range(2, 7):
        costs = [cost(f"design --age {age} --players {players}") for players in range(1, 7)]
        yield within(f"`design --age {age}` to a PDF, the slowest of 1 to 6 players", costs, 2 if age <= 4 else 5)
    yield within("The README's command", [cost("design --age 3 --players 3 --minutes 10")], 2)


def rendering() -> Iterator[Row]:
    costs = [cost("render classic") for _ in range(9)]
    seconds, size = statistics.median(one.seconds for one in costs), costs[0].written
    measured = f"{duration(seconds)}, a file of {size / 1000:.0f} KB"
    yield Row("`render classic`, median of 9", measured, "under 300 ms, 100 KB", seconds < 0.3 and size < 100_000)


def thicket(count: int) -> dict[int, int]:
    """Jumps of any length on 1,000 squares, from the odd squares to the even."""
    draw = random.Random(1)
    return {start: draw.randrange(2, 1000, 2) for start in draw.sample(range(1, 990, 2), count)}


def sizes() -> Iterator[Row]:
    for name, text in [("100 squares", board(100, jumps_of("classic"))), ("1,000 squares", board(1000, big_jumps()))]:
        for words, limit in [("check", 2), ("analyze --players 40", 2), ("render", 5), ("render -o my.png", 5)]:
            yield within(f"`{words}`, {name}", [cost(f"{words} my.yaml", text)], limit)
    boards = [board(1000, thicket(count), columns=columns) for count in (5, 140, 490) for columns in (1, 32, 1000)]
    what = "`render`, 1,000 squares in 1, 32 or 1,000 columns with up to 490 long jumps, the worst"
    yield within(what, [cost("render my.yaml", text) for text in boards], 5)


def refusals() -> Iterator[Row]:
    aliases = "".join(f"a{level + 1}: &a{level + 1} [*a{level}, *a{level}, *a{level}]\n" for level in range(40))
    files = [
        "#" * 5_000_000,
        "[" * 1_000_000,
        'a: [b\n "c, ' + "[" * 1_000_000,
        "- " * 500_000,
        f"ladders: [{'1,' * 500_000}]",
        f"a0: &a0 [x, x]\n{aliases}",
        f"squares: 1000\nmiss_a_turn: [{'1-999,' * 25_000}]",
        board(10**12),
        board(100, rules={"die": 10**9, "dice_count": 10**9}),
        board(100, group={"players": 10**9}),
    ]
    what = f"Refusing {len(files)} files past the limits (size, nesting, aliases, squares, dice, players), the worst"
    yield within(what, [cost("check my.yaml", text, status=1) for text in files], 1, 100)


SECTIONS: list[Section] = [design, rendering, sizes, refusals]

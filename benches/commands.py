"""The real binary from start to exit: its time and its peak memory."""

import functools
import os
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness import RELEASE, ROOT, Row, beside, beside_release, big_jumps, board, built, duration, output, released


@dataclass(frozen=True)
class Cost:
    seconds: float
    processor_seconds: float
    megabytes: float


def cost(words: str, text: str = "", status: int = 0, source: Path = ROOT) -> Cost:
    """Runs `rungs` in an empty folder, with `text` as `my.yaml`."""
    # A child of Python would count Python's memory as its own.
    meter = shutil.which("time") or sys.exit("Peak memory is measured by GNU time. Install the package `time`.")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "my.yaml").write_text(text, encoding="utf-8")
        command, began = [meter, "--format=%U %S %M", built("bin", "rungs", source), *words.split()], time.perf_counter()
        ran = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        seconds = time.perf_counter() - began
        user, system, kilobytes = map(float, ran.stderr.split()[-3:])
        if ran.returncode != status:
            sys.exit(f"`rungs {words}` ended with {ran.returncode}, not {status}")
        return Cost(seconds, user + system, kilobytes * 1024 / 1e6)


def within(what: str, costs: list[Cost], seconds: float, megabytes: int = 500) -> Iterator[Row]:
    slowest, most = max(one.seconds for one in costs), max(one.megabytes for one in costs)
    yield Row(what, duration(slowest), f"under {duration(seconds)}", slowest < seconds)
    yield Row("The same, in peak memory", f"{most:.0f} MB", f"under {megabytes} MB", most < megabytes)


def usual_seconds(words: str, source: Path, runs: int = 9) -> float:
    return statistics.median(cost(words, source=source).seconds for _ in range(runs))


def slowest_design(age: int, source: Path) -> float:
    return max(usual_seconds(f"design --age {age} --players {players}", source, 3) for players in range(1, 7))


def design() -> Iterator[Row]:
    readme = "design --age 3 --players 3 --minutes 10"
    yield beside_release("The README's command", functools.partial(usual_seconds, readme))
    for age in (4, 5, 6):
        what = f"`design --age {age}`, the slowest of 1 to 6 players"
        yield beside_release(what, functools.partial(slowest_design, age))


def class_set() -> Iterator[Row]:
    words = "design --age 4 --count 25"
    costs = {source: [cost(words, source=source) for _ in range(3)] for source in (ROOT, released())}
    yield beside_release(f"`{words}`", lambda source: min(one.seconds for one in costs[source]), 1 / 2)
    yield beside_release(
        "The same, in processor time", lambda source: min(one.processor_seconds for one in costs[source]), 1 / 2
    )


def ways_to_play() -> Iterator[Row]:
    for age in (2, 3, 4):
        plain = usual_seconds(f"design --age {age}", ROOT, 5)
        for flags in ("--move match", "--together", f"--player Mia:{age} --player Leo:7 --wins 70"):
            seconds = usual_seconds(f"design --age {age} {flags}", ROOT, 5)
            yield beside(f"`design --age {age} {flags}`", seconds, "a plain design", plain, 2)


def drawing() -> Iterator[Row]:
    for words in ("render classic", "render age-3", "render age-4 --theme sea --colour --kit"):
        yield beside_release(f"`{words}`", functools.partial(usual_seconds, words))


def bumping() -> Iterator[Row]:
    for squares, players in [(150, 2), (50, 3)]:
        text = board(squares, {3: 22, 27: 16, 41: 9}, rules={"bump": "start"})
        costs = [cost(f"analyze my.yaml --players {players}", text)]
        yield from within(f"Bumping, solved for {players} players on {squares} squares", costs, 2)
    for words in ("analyze age-2 --players 10 --bump start", "analyze chutes --players 40 --bump start"):
        now, then = (cost(words, source=source).processor_seconds for source in (ROOT, released()))
        peer = f"{RELEASE}: {duration(then)}"
        yield Row(f"`{words}`, in processor time", duration(now), "at most 2 s", now <= 2, peer)


def shorten() -> Iterator[Row]:
    words = "shorten chutes --minutes 30 --players 30 --play-on --roll-again highest --third-in-a-row restart"
    yield from within("`shorten chutes` for 30 players, with a third six restarting", [cost(words)], 10)


def cold_build(source: Path) -> tuple[float, float]:
    """The seconds on the clock and of the processor for the README's build, with its crates already downloaded."""
    output(["cargo", "fetch", "--quiet"], folder=source)
    with tempfile.TemporaryDirectory() as target:
        before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        output(["cargo", "build", "--release", "--quiet"], {**os.environ, "CARGO_TARGET_DIR": target}, source)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.perf_counter() - began, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def first_build() -> Iterator[Row]:
    builds = {source: cold_build(source) for source in (ROOT, released())}
    yield beside_release("The first build", lambda source: builds[source][0], 1.25)
    yield beside_release("The same, in processor time", lambda source: builds[source][1], 1.25)


def thicket(count: int) -> dict[int, int]:
    """Jumps of any length on 1,000 squares, from the odd squares to the even."""
    draw = random.Random(1)
    return {start: draw.randrange(2, 1000, 2) for start in draw.sample(range(1, 990, 2), count)}


def ten_times() -> Iterator[Row]:
    for words, limit in [("analyze --players 40", 2), ("render", 5)]:
        yield from within(f"`{words}`, 1,000 squares", [cost(f"{words} my.yaml", board(1000, big_jumps()))], limit)


def thickets() -> Iterator[Row]:
    boards = [board(1000, thicket(count), columns=columns) for count in (5, 140, 490) for columns in (1, 32, 1000)]
    what = "`render`, 1,000 squares in 1, 32 or 1,000 columns with up to 490 long jumps, the worst"
    yield from within(what, [cost("render my.yaml", text) for text in boards], 5)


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
    yield from within(what, [cost("check my.yaml", text, status=1) for text in files], 1, 100)

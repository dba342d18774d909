"""The solvers and the searches, timed inside the process, beside numpy and icepool."""

import functools
import json
import os
import statistics
import sys
import venv
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness import (
    RELEASE,
    ROOT,
    Row,
    beside,
    beside_release,
    big_jumps,
    board,
    built,
    duration,
    jumps_of,
    output,
    released,
)

VENV = ROOT / "target" / "bench-venv"
RIVALS = ["numpy", "icepool"]
SEEDS = range(1, 11)


@dataclass(frozen=True)
class Timed:
    seconds: float
    result: Any
    refusal: str | None = None


@functools.cache
def rivals_python() -> str:
    python = VENV / ("Scripts" if os.name == "nt" else "bin") / "python"
    if not VENV.exists():
        venv.create(VENV, with_pip=True)
    output([str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *RIVALS])
    return str(python)


def ours(job: str, threads: int = 2, source: Path = ROOT, **request: object) -> Timed:
    """Times a `Request` of src/bench.rs."""
    command = [built("bench", "figures", source), json.dumps({"job": job, **request})]
    return Timed(**json.loads(output(command, {**os.environ, "RAYON_NUM_THREADS": str(threads)})))


def theirs(job: str, jumps: dict[int, int]) -> Timed:
    """Times a function of rivals.py."""
    # These would hold OpenBLAS to kernels for another processor.
    env = {key: value for key, value in os.environ.items() if key not in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")}
    return Timed(**json.loads(output([rivals_python(), "benches/rivals.py", job, json.dumps(jumps)], env)))


def within(what: str, timed: Timed, limit: float) -> Row:
    met = timed.refusal is None and timed.seconds < limit
    return Row(what, timed.refusal or duration(timed.seconds), f"under {duration(limit)}", met)


def race(what: str, us: Timed, rival: str, them: Timed, times: float) -> Row:
    agree = us.result == them.result if isinstance(us.result, str) else abs(us.result - them.result) < 1e-6
    if not agree:
        sys.exit(f"{what}: Rungs gives {us.result}, but {rival} gives {them.result}")
    return beside(what, us.seconds, rival, them.seconds, 1 / times)


def figures() -> Iterator[Row]:
    chutes = jumps_of("chutes")
    us = ours("figures", board=board(100, chutes, group={"players": 4}))
    yield race("All figures, `chutes`, 4 players", us, "numpy's solo curve", theirs("curve", chutes), 2)


def fraction() -> Iterator[Row]:
    chutes = jumps_of("chutes")
    yield race(
        "Exact fraction, `chutes`",
        ours("fraction", board=board(100, chutes)),
        "icepool",
        theirs("fraction", chutes),
        20,
    )


def solvers() -> Iterator[Row]:
    def seconds(job: str, request: dict[str, object], source: Path) -> float:
        return min(ours(job, 1, source, **request).seconds for _ in range(5))

    chutes, classic = jumps_of("chutes"), jumps_of("classic")
    jobs: list[tuple[str, str, dict[str, object]]] = [
        ("All figures, `chutes`, 4 players", "figures", {"board": board(100, chutes, group={"players": 4})}),
        ("Exact fraction, `chutes`", "fraction", {"board": board(100, chutes)}),
        ("A million games of `classic`", "simulate", {"board": board(100, classic), "games": 1_000_000}),
    ]
    for what, job, request in jobs:
        yield beside_release(what, functools.partial(seconds, job, request))


def largest() -> Iterator[Row]:
    streaks = {"roll_again": "highest", "third_in_a_row": "cancel", "finish": "bounce"}
    four_dice = {**streaks, "roll_again": "doubles", "dice_count": 4, "die": 25}
    for name, rules, limit in [
        ("plain rules", {}, 2),
        ("roll again, bounce", {"roll_again": "highest", "finish": "bounce", "enter_on": [6]}, 2),
        ("third six cancels, bounce", streaks, 2),
        ("four 25-sided dice, third double cancels", four_dice, 20),
    ]:
        jumps = big_jumps()
        misses = [square for square in range(50, 1000, 50) if rules and square not in jumps]
        text = board(1000, jumps, rules=rules, miss_a_turn=misses, group={"players": 40})
        yield within(f"1,000 squares, 40 players, {name}", ours("figures", board=text), limit)
        yield within("The same, as a fraction", ours("fraction", board=text), 20)


def simulation() -> Iterator[Row]:
    classic, games = jumps_of("classic"), 10_000_000
    us = ours("simulate", 1, board=board(100, classic, group={"players": 1}), games=games)
    them = theirs("simulate", classic)
    if abs(us.result - them.result["mean"]) > 1:
        sys.exit(f"Simulation: Rungs gives a mean of {us.result}, but numpy gives {them.result['mean']}")
    speed, rival_speed = games / us.seconds / 1e6, them.result["games"] / them.seconds / 1e6
    what, peer = "Simulated games of `classic` in a second, on one core", f"numpy: {rival_speed:.1f} million"
    yield Row(what, f"{speed:.1f} million", "at least 10 million", speed >= 10, peer)


def placed(squares: int, columns: int, source: Path = ROOT, **wish: object) -> Timed:
    return ours("optimize", source=source, board=board(squares, columns=columns), wish=wish)


def seeds_that_hit(runs: list[Timed], is_hit: Callable[[float], bool]) -> int:
    return sum(run.refusal is None and is_hit(run.result["mean"]) for run in runs)


def best_known(squares: int, columns: int, best: float, wish: dict[str, object]) -> Iterator[Row]:
    # The two take turns, so that a change in the machine's speed falls on both.
    turns = [[placed(squares, columns, source, **wish, seed=seed) for source in (ROOT, released())] for seed in SEEDS]
    runs = [ours_now for ours_now, _ in turns]
    now, then = (statistics.median(run.seconds for run in each) for each in zip(*turns, strict=True))
    yield beside(f"`optimize --goal mean`, {squares} squares", now, RELEASE, then, 1)
    hits = seeds_that_hit(runs, lambda mean: mean < best + 1e-6)
    yield Row(f"Seeds in ten that reach the best mean known, {best}", str(hits), "at least 9", hits >= 9)


def search() -> Iterator[Row]:
    yield from best_known(64, 8, 15.267792, {"ladders": 5, "snakes": 5, "climb": (6, 24), "drop": (6, 16)})
    yield from best_known(100, 10, 19.329452, {"ladders": 8, "snakes": 8, "climb": (10, 30), "drop": (10, 30)})


def candidate() -> Iterator[Row]:
    text = board(100, jumps_of("classic"))
    yield beside_release(
        "One candidate of a search, `classic`",
        lambda source: ours("sweep", source=source, board=text, times=1000).seconds / 1000,
    )


def target() -> Iterator[Row]:
    aim = 66.978705007555
    runs = [placed(100, 10, ladders=3, snakes=7, free=True, target_mean=aim, seed=seed) for seed in SEEDS]
    hits = seeds_that_hit(runs, lambda mean: abs(mean - aim) < 1e-6)
    yield Row(f"`--target-mean {aim}`, ten free jumps", duration(max(run.seconds for run in runs)))
    yield Row("Seeds in ten that come within 1e-6", str(hits), "10", hits == len(runs))


def huge() -> Iterator[Row]:
    for goal in ("mean", "shortest"):
        run = placed(1000, 40, goal=goal, ladders=20, snakes=20, seed=1)
        yield within(f"`optimize --goal {goal}`, 1,000 squares, 20 + 20", run, 30)

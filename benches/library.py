"""The solvers and the searches, timed inside the process, beside numpy and icepool."""

import functools
import json
import os
import statistics
import sys
import venv
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from harness import ROOT, Row, Section, big_jumps, board, built, duration, jumps_of, output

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


def ours(job: str, threads: int = 2, **request: object) -> Timed:
    """Times a `Request` of src/bench.rs."""
    command = [built("bench", "figures"), json.dumps({"job": job, **request})]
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
    ratio = them.seconds / us.seconds
    measured = f"{duration(us.seconds)}; {rival} {duration(them.seconds)}; {ratio:.1f}×"
    return Row(what, measured, f"{times}× as fast", ratio >= times)


def exact() -> Iterator[Row]:
    chutes, classic = jumps_of("chutes"), jumps_of("classic")
    us = ours("figures", board=board(100, chutes, group={"players": 4}))
    yield race("All figures, `chutes`, 4 players", us, "numpy's solo curve", theirs("curve", chutes), 2)
    us = ours("fraction", board=board(100, chutes))
    yield race("Exact fraction, `chutes`", us, "icepool", theirs("fraction", chutes), 20)
    us = ours("sweep", board=board(100, classic), times=1000)
    us = Timed(us.seconds / 1000, us.result)
    yield race("Evaluator, `classic`", us, "`numpy.linalg.solve`", theirs("solve", classic), 50)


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
    games, text = 10_000_000, board(100, jumps_of("classic"), group={"players": 1})
    one, two = (games / ours("simulate", threads, board=text, games=games).seconds / 1e6 for threads in (1, 2))
    yield Row("Solo games of `classic`, one core", f"{one:.1f} million a second", "10 million", one >= 10)
    yield Row("The same, two cores", f"{two:.1f} million a second")


def placed(squares: int, columns: int, **wish: object) -> Timed:
    return ours("optimize", board=board(squares, columns=columns), wish=wish)


def nine_in_ten(what: str, runs: list[Timed], hit: Callable[[float], bool]) -> Row:
    hits = sum(run.refusal is None and hit(run.result["mean"]) for run in runs)
    slowest = max(run.seconds for run in runs)
    measured = f"{hits} of {len(runs)} seeds; slowest {duration(slowest)}"
    return Row(what, measured, "9 of 10, under 10 s", hits >= 0.9 * len(runs) and slowest < 10)


def at_most(best: float) -> Callable[[float], bool]:
    return lambda mean: mean < best + 1e-6


def search() -> Iterator[Row]:
    for squares, columns, count, climb, drop, best in [
        (20, 5, 2, (3, 10), (3, 6), 8.884528),
        (30, 6, 3, (4, 13), (3, 8), 10.957930),
        (64, 8, 5, (6, 24), (6, 16), 15.267792),
        (100, 10, 8, (10, 30), (10, 30), 19.329452),
    ]:
        wish = {"ladders": count, "snakes": count, "climb": climb, "drop": drop}
        runs = [placed(squares, columns, **wish, seed=seed) for seed in SEEDS]
        least = min(run.result["mean"] for run in runs)
        what = f"{squares} squares, {count} + {count}: mean {best:.6f} or less (least found {least:.6f})"
        yield nine_in_ten(what, runs, at_most(best))
        for effort in (0.01, 0.1) if squares == 100 else ():
            runs = [placed(squares, columns, **wish, effort=effort, seed=seed) for seed in SEEDS]
            mean, seconds = (
                statistics.median(values) for values in zip(*((r.result["mean"], r.seconds) for r in runs))
            )
            yield Row(f"The same, effort {effort}", f"median mean {mean:.6f} in {duration(seconds)}")


def unlisted() -> Iterator[Row]:
    for squares, columns, ladders, snakes in [(42, 7, 4, 4), (56, 8, 4, 6), (81, 9, 7, 6)]:
        wish = {"ladders": ladders, "snakes": snakes}
        runs = [placed(squares, columns, **wish, seed=seed) for seed in SEEDS]
        best = min(run.result["mean"] for run in [*runs, placed(squares, columns, **wish, effort=8, seed=99)])
        what = f"{squares} squares, {ladders} + {snakes}: mean {best:.6f}, the least of all seeds and of effort 8"
        yield nine_in_ten(what, runs, at_most(best))


def target() -> Iterator[Row]:
    aim = 66.978705007555
    runs = [placed(100, 10, ladders=3, snakes=7, free=True, target_mean=aim, seed=seed) for seed in SEEDS]
    yield nine_in_ten(f"Ten free jumps, mean within 1e-6 of {aim}", runs, lambda mean: abs(mean - aim) < 1e-6)


def huge() -> Iterator[Row]:
    for goal in ("mean", "shortest"):
        run = placed(1000, 40, goal=goal, ladders=20, snakes=20, seed=1)
        yield within(f"`optimize --goal {goal}`, 1,000 squares, 20 + 20", run, 30)


def shorten() -> Iterator[Row]:
    groups = [{"minutes": minutes, "seconds_per_roll": 15} for minutes in range(1, 23)]
    runs = [ours("shorten", board=board(100, jumps_of("chutes"), group=group)) for group in groups]
    proven, slowest = sum(run.result["proven"] for run in runs), max(run.seconds for run in runs)
    measured = f"{proven} of {len(runs)} proven; slowest {duration(slowest)}"
    yield Row("`shorten chutes`, 1 to 22 minutes", measured, "all proven", proven == len(runs))


def adders() -> Iterator[Row]:
    jumps = big_jumps()
    tokens = [square for square in range(0, 1000, 37) if square not in jumps][:20]
    yield within("Adders, 20 tokens on 1,000 squares", ours("adders", board=board(1000, jumps), tokens=tokens), 0.1)


SECTIONS: list[Section] = [exact, largest, simulation, search, unlisted, target, huge, shorten, adders]

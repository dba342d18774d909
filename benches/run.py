"""Measures Rungs, and prints a Markdown table.

python3 benches/run.py                # the figures of docs/benchmarks.md
python3 benches/run.py figures search # only these sections
python3 benches/run.py limits         # the worst cases that the limits allow
"""

import sys

import commands
import library
import studio
import web
from harness import Section

USUAL: list[Section] = [
    library.figures,
    library.fraction,
    library.simulation,
    library.solvers,
    commands.bumping,
    library.search,
    library.candidate,
    library.target,
    commands.design,
    commands.class_set,
    commands.ways_to_play,
    commands.shorten,
    commands.drawing,
    studio.redrawing,
    studio.abandoned,
    commands.ten_times,
    web.browser,
    commands.first_build,
]
LIMITS: list[Section] = [library.largest, library.huge, commands.thickets, commands.refusals, studio.endurance]
NAMED = {section.__name__: [section] for section in USUAL + LIMITS} | {"limits": LIMITS}


def main(names: list[str]) -> int:
    if not set(names) <= set(NAMED):
        print(f"Usage: python3 benches/run.py [SECTION]...\nSections: {', '.join(NAMED)}", file=sys.stderr)
        return 2
    print("| job | Rungs | peer | target | |\n|---|---|---|---|---|")
    for section in [section for name in names for section in NAMED[name]] or USUAL:
        for row in section():
            verdict = {True: "met", False: "**missed**", None: ""}[row.met]
            print(f"| {row.what} | {row.measured} | {row.peer} | {row.target} | {verdict} |", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Measures Rungs, and prints a Markdown table.

python3 benches/run.py              # every section
python3 benches/run.py exact adders # only these
"""

import sys

import commands
import library
import studio

SECTIONS = {section.__name__: section for section in library.SECTIONS + commands.SECTIONS + studio.SECTIONS}


def main(names: list[str]) -> int:
    if not set(names) <= set(SECTIONS):
        print(f"Usage: python3 benches/run.py [SECTION]...\nSections: {', '.join(SECTIONS)}", file=sys.stderr)
        return 2
    print("| what | measured | target | |\n|---|---|---|---|")
    for name in names or SECTIONS:
        for row in SECTIONS[name]():
            verdict = {True: "met", False: "**missed**", None: ""}[row.met]
            print(f"| {row.what} | {row.measured} | {row.target} | {verdict} |", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

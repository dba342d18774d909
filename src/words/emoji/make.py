"""Writes names.tsv from the npm packages cldr-annotations-full 48.2.0 and emojibase-data 17.0.0.

Usage: python3 make.py CLDR_FOLDER EMOJIBASE_FOLDER

A row is an emoji and its names in each language, with | between them. The first name is Unicode's short one. The rest
are from everyday.tsv, whose words were chosen by a language model, and are kept only if Unicode lists them for that
emoji. A name that begins with ~ can be searched for, but is never taken as a sure match.
"""

import csv
import json
import sys
from pathlib import Path

HERE = Path(__file__).parent
# The latest that the bundled font in colour has.
VERSION = 15
# Emojibase's groups. Skin tones are left out, and a symbol such as Leo or plus is no picture of a word.
COMPONENTS, SYMBOLS, FLAGS = 2, 8, 9
# A child's list seldom means the thing that has these names.
MISLEADING = {
    "en": {"pick", "mate", "sake", "link", "scroll", "guard", "label", "dizzy", "clamp", "cricket"},
    "ar": set(),
    "de": {"herz", "elf", "bank", "schloss"},
    "es": {"pico", "mate", "cubo", "batería"},
    "fr": {"cage", "batterie", "bourgeon", "pile", "muet", "ok"},
    "hi": set(),
    "pt": {"mate", "link", "bala", "soco", "bateria"},
}


def annotations(folder: Path, language: str) -> dict[str, dict[str, list[str]]]:
    text = (folder / "annotations" / language / "annotations.json").read_text(encoding="utf-8")
    return json.loads(text)["annotations"]["annotations"]


def names(annotation: dict[str, list[str]], everyday: str, is_sure: bool, language: str) -> str:
    if "tts" not in annotation:
        return ""
    # Some Hindi names are lists, which run from the thing itself to its kind.
    short = annotation["tts"][0].split(",")[0]
    listed = {word.lower() for phrase in annotation["default"] + [short] for word in [phrase, *phrase.split()]}
    others = [word for word in everyday.split("|") if word.lower() in listed and word != short]
    mark = "" if is_sure and short.lower() not in MISLEADING[language] else "~"
    return "|".join([mark + short, *others])


def main(cldr: Path, emojibase: Path) -> None:
    with (HERE / "everyday.tsv").open(encoding="utf-8") as file:
        everyday = {row["emoji"].replace("\ufe0f", ""): row for row in csv.DictReader(file, delimiter="\t")}
    by_language = {language: annotations(cldr, language) for language in MISLEADING}
    entries = json.loads((emojibase / "en" / "data.json").read_text(encoding="utf-8"))
    rows = [["emoji", *by_language]]
    for entry in sorted(entries, key=lambda entry: entry.get("order", 0)):
        bare = entry["emoji"].replace("\ufe0f", "")
        if entry.get("group", COMPONENTS) == COMPONENTS or entry["version"] > VERSION or bare not in by_language["en"]:
            continue
        is_sure = entry["group"] not in (SYMBOLS, FLAGS)
        # Only one that is text unless it is asked for as a picture needs the mark that asks.
        emoji = bare if entry["type"] == 1 and len(bare) == 1 else entry["emoji"]
        own = everyday.get(bare, {})
        cells = [names(known.get(bare, {}), own.get(code) or "", is_sure, code) for code, known in by_language.items()]
        rows.append([emoji, *cells])
    (HERE / "names.tsv").write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))

"""Writes `too_new.json` from the `data.json` of MDN's browser-compat-data, which is CC0.

python -m tests.old_browsers.listing data.json
"""

import json
import re
import sys
from pathlib import Path

OLDEST = {"chrome": 100, "safari_ios": 16}
TOO_NEW = Path(__file__).parent / "too_new.json"


def is_supported(feature):
    def since(note):
        is_plain = not note.keys() & {"flags", "prefix", "alternative_name"}
        version = str(note["version_added"]).lstrip("≤")
        return float(version) if is_plain and version[0].isdigit() else float("inf")

    support = feature["__compat"]["support"]
    notes = {browser: support[browser] for browser in OLDEST}
    return all(
        min(map(since, note if isinstance(note, list) else [note])) <= OLDEST[browser]
        for browser, note in notes.items()
    )


def features(tree, depth):
    for name, inside in tree.items():
        if name != "__compat":
            if "__compat" in inside:
                yield name.removesuffix("_static"), inside
            if depth > 1:
                yield from features(inside, depth - 1)


def too_new(*trees, depth=1):
    """The names that mean nothing which both of the oldest browsers have."""
    every = [pair for tree in trees for pair in features(tree, depth)]
    names = {name for name, _ in every} - {name for name, one in every if is_supported(one)}
    return " ".join(sorted(name for name in names if re.fullmatch(r"[a-zA-Z][\w-]*", name)))


if __name__ == "__main__":
    data = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    css, scripts = data["css"], (data["api"], data["javascript"]["builtins"])
    listed = {
        "from": f"MDN's browser-compat-data {data['__meta']['version']}",
        "properties": too_new(css["properties"]),
        "selectors": too_new(css["selectors"]),
        "functions": too_new(css["types"], depth=2),
        "at-rules": too_new(css["at-rules"]),
        "globals": too_new(*scripts),
        # Those of an object that is too new cannot be reached without naming it.
        "members": too_new(
            *(one for tree in scripts for _, one in features(tree, 1) if is_supported(one))
        ),
    }
    TOO_NEW.write_text(json.dumps(listed, indent=1) + "\n", encoding="utf-8")

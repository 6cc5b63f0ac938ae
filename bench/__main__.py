import argparse
import json
import os
import secrets
import sys
import tempfile
from pathlib import Path
from typing import Any

import django

from tests.support.games import GAMES

BUDGETS = {
    "code_kb": 45,
    "sheet_kb": 130,
    "cold_open_ms": 1000,
    "move_p50_ms": 6,
    "move_over_floor": 1.5,
    "hit_p50_ms": 10,
    "hit_p95_ms": 20,
    "hit_over_floor": 3,
    "big_fight_ms": 25,
    "tap_p50_ms": 20,
    "tap_p95_ms": 35,
    "slowest_page_ms": 30,
    "large_over_new": 1.5,
    "jump_ms": 100,
    "crowd_p95_ms": 50,
    "crowd_mb": 150,
    "idle_mb": 90,
}
PARTS = ("moves", "fights", "browser", "crowd", "large")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--game", action="append", choices=GAMES, help="only this game")
    parser.add_argument("--part", action="append", choices=PARTS, help="only this part")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    options = parser.parse_args()

    with tempfile.TemporaryDirectory(prefix="haint-bench-") as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ["HAINT_DATA"] = str(Path(folder) / "data")
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
        os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
        django.setup()
        figures = {"seed": options.seed} | _measure(
            options.part or [*PARTS], options.game or [*GAMES], options.seed
        )
    print(json.dumps(figures) if options.json else _report(figures))


def _measure(parts: list[str], games: list[str], seed: int) -> dict[str, Any]:
    from bench import browser, crowd, fights, large, moves
    from sagas.archive import upgrading

    upgrading.migrate()
    measures = {
        "moves": moves,
        "fights": fights,
        "browser": browser,
        "crowd": crowd,
        "large": large,
    }
    figures: dict[str, Any] = {}
    for part in parts:
        print(f"Measuring: {part}", file=sys.stderr)
        figures |= measures[part].measure(games, seed)
    return {key: round(v, 2) if isinstance(v, float) else v for key, v in figures.items()}


def _report(figures: dict[str, Any]) -> str:
    lines = []
    for heading in "by_game", "in_a_fight", "in_a_browser", "pages", "moves":
        rows = figures.get(heading, [])
        lines += [
            heading,
            *("  " + "  ".join(f"{k}={v}" for k, v in row.items()) for row in rows),
        ] * bool(rows)
    lines.append(f"\nSeed {figures['seed']}")
    for key, budget in BUDGETS.items():
        if key in figures:
            verdict = "ok" if figures[key] <= budget else "MISSED"
            lines.append(f"{key:<17}{figures[key]:>9}  of {budget:<6}{verdict}")
    return "\n".join(lines)


main()

import argparse
import json
import os
import secrets
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from typing import Any

import django
from django.core.management import call_command

from tests.support.games import GAMES

BUDGETS = {
    "code_kb": 45,
    "sheet_kb": 130,
    "cold_open_ms": 1000,
    "live_ms": 1100,
    "tab_ms": 250,
    "move_p50_ms": 6,
    "move_over_floor": 1.5,
    "hit_p50_ms": 10,
    "hit_p95_ms": 20,
    "hit_over_floor": 3,
    "big_fight_ms": 25,
    "postgres_hit_p50_ms": 14,
    "tap_p50_ms": 20,
    "tap_p95_ms": 35,
    "slowest_page_ms": 30,
    "large_over_new": 1.5,
    "huge_page_ms": 60,
    "jump_ms": 100,
    "bystander_ms": 250,
    "crowd_p95_ms": 50,
    "crowd_mb": 150,
    "idle_mb": 90,
    "peak_mb": 300,
    "bytes_per_move": 1500,
}
# Each is a module here, with a function `measure`.
PARTS = (
    "moves",
    "fights",
    "postgres",
    "phone",
    "taps",
    "crowd",
    "large",
    "huge",
    "jump",
    "growth",
    "bystander",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--game", action="append", choices=GAMES, help="only this game")
    parser.add_argument("--part", action="append", choices=PARTS, help="only this part")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    options = parser.parse_args()

    with tempfile.TemporaryDirectory(prefix="haint-bench-") as folder:
        # Never a real install's database. The part `postgres` names a throwaway one.
        os.environ["DATABASE_URL"] = os.environ.get("HAINT_BENCH_DATABASE_URL", "")
        os.environ["HAINT_DATA"] = str(Path(folder) / "data")
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
        os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
        django.setup()
        figures = {"seed": options.seed} | _measure(
            options.part or [*PARTS], options.game or [*GAMES], options.seed
        )
    print(json.dumps(figures) if options.json else _report(figures))


def _measure(parts: list[str], games: list[str], seed: int) -> dict[str, Any]:
    from sagas.archive import upgrading  # It needs Django set up.

    upgrading.migrate()
    call_command("collectstatic", interactive=False, verbosity=0)
    figures: dict[str, Any] = {}
    for part in parts:
        start = time.monotonic()
        figures |= import_module(f"bench.{part}").measure(games, seed)
        print(f"Measured {part} in {time.monotonic() - start:.0f} s", file=sys.stderr)
    return {key: round(v, 2) if isinstance(v, float) else v for key, v in figures.items()}


def _report(figures: dict[str, Any]) -> str:
    lines = []
    for heading, rows in figures.items():
        if isinstance(rows, list):
            lines.append(heading)
            lines += ["  " + "  ".join(f"{k}={v}" for k, v in row.items()) for row in rows]
    lines.append("")
    for key in sorted(figures, key=[*BUDGETS, *figures].index):
        if not isinstance(figures[key], list):
            lines.append(f"{key:<20}{figures[key]:>9}{_verdict(key, figures[key])}")
    return "\n".join(lines)


def _verdict(key: str, figure: float) -> str:
    if key not in BUDGETS:
        return ""
    return f"  of {BUDGETS[key]:<6}{'ok' if figure <= BUDGETS[key] else 'MISSED'}"


main()

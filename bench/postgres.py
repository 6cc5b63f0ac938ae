"""The hit again, on a throwaway PostgreSQL."""

import json
import os
import subprocess
import sys
from typing import Any

from tests.support.postgres import Postgres


def measure(games: list[str], seed: int) -> dict[str, Any]:
    """In a process of its own, since Django has one database for as long as it runs."""
    command = [sys.executable, "-m", "bench", "--json", "--part=fights", f"--seed={seed}"]
    with Postgres() as postgres:
        env = os.environ | {"HAINT_BENCH_DATABASE_URL": postgres.url()}
        output = subprocess.check_output([*command, *(f"--game={g}" for g in games)], env=env)
    figures = json.loads(output)
    return {"postgres_hit_p50_ms": figures["hit_p50_ms"], "on_postgres": figures["in_a_fight"]}

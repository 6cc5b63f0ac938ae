"""A throwaway PostgreSQL on loopback. Run as a module, it runs a command against one."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.support import needs
from tests.support.server import free_port


class Postgres:
    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="haint-postgres-")), free_port()
        self.password, self._names = secrets.token_hex(12), count()
        # PostgreSQL will not run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        (self.folder / "password").write_text(self.password)
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=haint", "--auth=scram-sha-256", "--pwfile=password", "--no-sync"]
        self._run("initdb", "data", "--encoding=UTF8", "--no-locale", *options)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "-D", "data", "--mode=fast")

    def url(self, name="postgres"):
        return f"postgres://haint:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"haint_{next(self._names)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [needs.program(program), *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )


if __name__ == "__main__":
    if not needs.program("initdb"):
        print("SKIPPED: PostgreSQL is not installed, so nothing was tested on it.")
        sys.exit(bool(os.environ.get("CI")))
    with Postgres() as postgres:
        env = os.environ | {"HAINT_TEST_DATABASE_URL": postgres.url()}
        status = subprocess.run(sys.argv[1:], env=env).returncode
    sys.exit(status)

"""The real server, on loopback, with a data folder of its own."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[2]
HAINT = [sys.executable, "-m", "config"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, data, database="", command=HAINT, cwd=ROOT, options=(), **env):
        self.data, self.command, self.cwd = Path(data), command, cwd
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DJANGO_", "HAINT_"))}
        # Nothing is posted to the real Discord, and a test may tap as fast as it can.
        env = {"HAINT_TEST_DISCORD": "", "HAINT_MOVES_A_MINUTE": "1000000", **env}
        self.env = inherited | {"HAINT_DATA": str(data), "DATABASE_URL": database, **env}
        self.data.mkdir(parents=True, exist_ok=True)
        self.log = self.data.parent / f"server-{self.port}.log"
        self.options, self.process = options, None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        serve = ["serve", "--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        serve += self.options
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, *serve], cwd=self.cwd, env=self.env, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                httpx.get(f"{self.url}/health", trust_env=False, verify=False).raise_for_status()
                return self
            except httpx.HTTPError:
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.output}")

    def stop(self):
        self.process.terminate()
        self.thaw()
        self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait(30)

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def haint(self, *arguments, check=True):
        return self._run([*self.command, *arguments], check)

    def python(self, *arguments):
        return self._run([sys.executable, *arguments], check=True)

    def _run(self, command, check):
        done = subprocess.run(command, cwd=self.cwd, env=self.env, capture_output=True, text=True)
        assert not (check and done.returncode), done.stderr
        return done

    def demo(self, *packages):
        only = [word for package in packages for word in ("--game", package)]
        return json.loads(self.haint("demo", "--json", *only).stdout)

    @property
    def output(self):
        return self.log.read_text()

    @property
    def first_link(self):
        return re.findall(r"/link/[\w-]+", self.output)[-1]

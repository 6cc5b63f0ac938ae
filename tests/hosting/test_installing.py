import json
import re
import subprocess
import sys

import pytest

from tests.support.games import GAMES
from tests.support.server import ROOT, Server
from tests.support.wire import Wire


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def serves_the_whole_app(server):
    demos = server.demo()
    assert [demo["game"] for demo in demos] == list(GAMES)
    for demo in demos:
        gm = Wire(server.url, demo["gm"])
        for path in re.findall(r'"(/static/[^"]+)"', gm.read("rules")):
            fonts = re.findall(
                r'url\("\.\./(fonts/[^"]+)', gm.http.get(path).raise_for_status().text
            )
            assert all(gm.http.get(f"/static/{font}").is_success for font in fonts)
        with gm.listen() as stream:
            gm.tap("say", text="Installed")
            stream.until("Installed")
    return True


@pytest.fixture(scope="module")
def haint(tmp_path_factory):
    """The command, from a wheel installed into a clean environment."""
    folder = tmp_path_factory.mktemp("install")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    run(sys.executable, "-m", "venv", folder / "venv")
    [wheel] = folder.glob("*.whl")
    run(folder / "venv/bin/pip", "install", "--constraint", ROOT / "constraints.txt", wheel)
    return folder / "venv/bin/haint"


def test_a_wheel_serves_the_whole_app_from_outside_the_checkout(haint, tmp_path):
    with Server(tmp_path / "data", command=[haint], cwd=tmp_path) as server:
        assert serves_the_whole_app(server)


def test_the_images_own_command_serves_the_app_on_postgresql(haint, postgres, tmp_path):
    program, *arguments = json.loads(
        re.search(r"^CMD (.+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[1]
    )
    assert (program, arguments) == (haint.name, ["serve", "--no-browser"])
    # As docker-compose.yml gives it: the password apart from the address.
    database = postgres.new_database().replace(f":{postgres.password}", "")
    with Server(
        tmp_path / "data", database, [haint], tmp_path, PGPASSWORD=postgres.password
    ) as server:
        assert serves_the_whole_app(server)


def test_compose_has_no_default_secret():
    compose = (ROOT / "docker-compose.yml").read_text()
    secrets = re.findall(r"(?:PASSWORD|SECRET_KEY): (.+)", compose)
    assert len(secrets) == 2
    assert all(re.fullmatch(r"\$\{\w+:\?.+\}", secret) for secret in secrets)

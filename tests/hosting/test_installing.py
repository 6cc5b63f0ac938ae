import gzip
import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.games import GAMES
from tests.support.people import PASSWORD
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


def test_the_readmes_one_line_names_the_wheel_that_is_built(haint):
    [wheel] = haint.parents[2].glob("*.whl")
    assert f"uv tool install ./{wheel.name}\n" in (ROOT / "README.md").read_text()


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


def test_a_game_installed_beside_the_wheel_appears_plays_and_passes_its_own_tests(haint, tmp_path):
    pip, python = haint.with_name("pip"), haint.with_name("python")
    example = shutil.copytree(ROOT / "docs/example-game", tmp_path / "example")
    [wheel] = haint.parents[2].glob("*.whl")
    run(pip, "install", "--constraint", ROOT / "constraints.txt", example, f"{wheel}[test]")
    shutil.rmtree(example / "night_ferry")
    server = Server(tmp_path / "data", command=[haint], cwd=tmp_path)
    try:
        run(python, "-m", "pytest", "-q", "-p", "no:cacheprovider", cwd=example, env=server.env)
        with server:
            typed = {"username": "host", "password1": PASSWORD, "password2": PASSWORD}
            host = Wire(server.url, server.first_link, typed=typed)
            assert "The Night Ferry" in host.http.get("/start").text
            [demo] = [demo for demo in server.demo() if demo["game"] == "night_ferry"]
            gm, player = Wire(server.url, demo["gm"]), Wire(server.url, demo["players"][0])
            assert "72%" in player.read("moves/brave?knack=Oar")
            assert "Last night&#39;s ferryman" in player.read("rules/the-ferry")
            [css] = re.findall(r'"(/static/bundles/night_ferry[^"]+)"', player.read())
            assert "#9cc8ea" in player.http.get(css).text
            with gm.listen() as stream:
                player.tap("brave", knack="Nerve")
                stream.until("Old Tamsin · Nerve")
    finally:
        run(pip, "uninstall", "--yes", "haint-night-ferry")
    with server:
        assert "is not installed" in gm.http.get(gm.path).text
        server.haint("backup", tmp_path / "all")
    assert b"Old Tamsin" in gzip.decompress((tmp_path / "all").read_bytes())

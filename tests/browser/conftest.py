import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support import needs
from tests.support.people import LAUNCH, Evening
from tests.support.server import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            yield playwright.chromium.launch(executable_path=needs.chromium(), args=LAUNCH)
        except Error:
            needs.missing("Chromium")


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server


@pytest.fixture
def evening(browser, server):
    """Fails the test if a browser logged an error, or the server a traceback."""
    evening = Evening(browser, server)
    yield evening
    errors = {person.name: list(person.errors) for person in evening.people if person.errors}
    for person in evening.people:
        person.context.close()
    server.stop()
    assert "Traceback" not in server.output, server.output
    assert not errors

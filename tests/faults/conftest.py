import pytest

from tests.support.server import Server
from tests.support.wire import Wire


@pytest.fixture
def server(database, tmp_path):
    with Server(tmp_path / "data", database) as server:
        yield server


@pytest.fixture
def seats(server):
    """The GM and two players of a demo Saga."""
    [links] = server.demo("southern_gothic")
    return [Wire(server.url, link) for link in (links["gm"], *links["players"][:2])]

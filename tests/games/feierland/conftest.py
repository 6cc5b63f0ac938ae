import pytest

from tests.games.feierland.colony import Colony


@pytest.fixture
def table():
    return Colony.begun("feierland")

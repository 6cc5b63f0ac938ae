import pytest

from games.testing import MemoryTable


@pytest.fixture
def table():
    return MemoryTable.begun("frontier")

import pytest
from django.core.cache import cache
from hypothesis import settings

from tests.support import needs
from tests.support.cast import Cast
from tests.support.postgres import Postgres

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_throttling_between_tests():
    cache.clear()


@pytest.fixture(scope="session")
def postgres():
    if not needs.program("initdb"):
        needs.missing("PostgreSQL")
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """`DATABASE_URL` for a real server, on each database in turn."""
    return "" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture
def cast(db):
    return Cast()

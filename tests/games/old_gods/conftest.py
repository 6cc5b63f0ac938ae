import pytest

from tests.games.old_gods.holler import Holler


@pytest.fixture
def table():
    return Holler.begun("old_gods")


@pytest.fixture
def srd():
    return Holler.playing("Cypher SRD")


@pytest.fixture(params=["Reference screen", "Cypher SRD"])
def either(request):
    return Holler.playing(request.param)

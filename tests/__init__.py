import pytest

pytest.register_assert_rewrite("tests.support", "games.testing", "sagas.testing")

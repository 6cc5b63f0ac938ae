import re

from games.kit import foes
from games.testing.promises import TV
from sagas.screens import drawing
from sagas.screens.display import turn_order
from sagas.testing import screen_of
from tests.support.cast import Cast


def test_a_side_shows_its_faces_and_none_of_its_hidden(db):
    table = Cast("old_gods").table
    table.make(foes.add_foes, foe="Hound", count=2)
    table.make(foes.add_foes, foe="Hound", hidden=True)
    drawn = drawing.whole(turn_order(), screen_of(table.game, table.store, TV))
    assert re.findall(r">(H\d)<", str(drawn)) == ["H1", "H2"]

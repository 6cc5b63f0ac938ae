from datetime import timedelta

from games.engine import calendar
from games.testing import MemoryTable
from sagas.screens import entries
from sagas.testing import screen_of


def test_a_date_heads_only_the_first_of_its_lines():
    table = MemoryTable.begun("go_gentle")
    ana = table.seat("Ana")
    days = [table.saga.now - timedelta(days=ago) for ago in (9, 9, 9, 4, 0, 0)]
    table.arrange(lambda play: [play.say("News", at=day) for day in days])
    html = entries.html(screen_of(table.game, table.store, ana), table.last.entry)
    assert [html.count(f">{calendar.spell_date(day)}:") for day in days] == [1] * 6

from games.common import editing, timekeeping
from games.engine import Faction, Place, Prompt
from games.frontier import quest, standing
from tests.games.frontier.posse import hero


def hidden_relic(table, **inputs):
    table.make(quest.hide_relic, **inputs)
    return table.made(quest.Relic)[0]


def test_returning_a_relic_restores_life_force_and_the_last_restores_souls(table):
    task = table.saga.get(quest.Quest)
    table.make(editing.edit, record=task, field="needed", value=2)
    for last in False, True:
        relic = hidden_relic(table)
        table.make(quest.drain_life, by=4)
        assert table.refusal(quest.return_relic, relic=relic).field == "relic"
        table.make(quest.find_relic, relic=relic)
        table.make(quest.return_relic, relic=relic)
        assert table.fresh(task).life_left == 6
        assert ("souls back" in table.told()) is last


def test_with_no_life_force_each_character_withers(table):
    ada = hero(table)
    table.make(quest.drain_life, by=5)
    assert not table.saga.all(Prompt)
    table.make(quest.drain_life)
    table.make(quest.wither, ada, prompt=table.made(Prompt)[0])
    assert table.fresh(ada).fate == "withered away"


def test_restoring_life_force_stops_the_withering(table):
    hero(table)
    table.make(quest.drain_life, by=6)
    table.make(quest.drain_life, by=-1)
    assert not table.saga.all(Prompt)


def test_a_dream_names_a_relic_to_its_dreamer_alone(table):
    ada, bo, relic = hero(table), hero(table, "Bo"), hidden_relic(table)
    table.make(quest.send_dream, relic=relic, dreamer=ada)
    assert relic.dream in table.told(ada)
    assert table.told(bo) == ""
    hers, his = (table.seen_by(table.seat_of(one)) for one in (ada, bo))
    assert [(one.name, one.whereabouts) for one in hers.all(quest.Relic)] == [(relic.name, "")]
    assert his.all(quest.Relic) == his.all(quest.Dream) == []


def test_a_people_is_a_faction_and_a_settlement_a_place(table):
    table.make(standing.add_community, name="Perdition Wells", hidden=False)
    table.make(standing.add_community, name="Tejanos", sort="people")
    assert [one.name for one in table.saga.all(Place)] == ["New Bethlehem", "Perdition Wells"]
    assert {"Cheroquois", "Tejanos"} <= {one.name for one in table.saga.all(Faction)}


def test_the_day_does_not_end_while_someone_is_withering(table):
    hero(table)
    table.make(quest.drain_life, by=6)
    assert "life force is spent" in table.refusal(timekeeping.end_day).reason

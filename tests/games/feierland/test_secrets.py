from games.common.timekeeping import step_clock
from games.feierland import attacks, followers, opposed
from games.feierland.sheet import Gear
from sagas.testing import all_seen
from tests.games.feierland.colony import Colony


def seen_by(table, sheet):
    return all_seen(table.game, table.memory, table.last.entry, table.seat_of(sheet))


def test_a_foes_hp_morale_abilities_and_pockets_never_reach_a_player():
    def skirmish(**secrets):
        table = Colony.begun("feierland")
        bran, wolf = table.hero(), table.foe(**secrets)
        table.fight(wolf)
        odds = table.rehearse(attacks.attack, bran, sheet=bran, target=wolf)
        table.roll([15, 3], attacks.attack, bran, sheet=bran, target=wolf)
        after_the_hit = seen_by(table, bran)
        table.roll([2, 2], followers.morale_check, sheet=wolf)
        return odds, after_the_hit, seen_by(table, bran)

    other = {"hp": 9, "max_hp": 99, "morale": 11, "coins": 5, "abilities": ["Canary"]}
    assert skirmish() == skirmish(**other, gear=[Gear(name="Canary")])


def test_a_hidden_npc_bleeds_and_dies_unseen(table):
    bran, spy = table.hero(), table.foe("Canary", audience=[])
    table.wound(spy, faces=[20, 1, 6, 6])
    assert table.told(bran) == ""
    table.roll([20, 1, 20], step_clock, step="an hour")
    assert "Canary is dead" in table.told()
    assert "Canary" not in str(seen_by(table, bran))


def test_a_hidden_npc_cannot_be_opposed_until_a_fight_shows_them(table):
    bran, spy = table.hero(), table.foe("Canary", audience=[])
    contest = {"sheet": bran, "rival": spy, "attribute": "WIS", "their_attribute": "DEX"}
    assert "no longer here" in table.refusal(opposed.opposed_check, bran, **contest).reason
    table.fight(spy)
    table.make(opposed.opposed_check, bran, **contest)
    assert "against Canary" in table.told(bran)

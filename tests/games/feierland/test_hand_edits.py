import pytest

from games.common.editing import adjust, edit
from games.engine import LedgerLine, editable
from games.feierland.magic import cures
from games.feierland.party import experience


def test_hp_does_not_pass_full(table):
    bran = table.hero(hp=9)
    table.make(adjust, bran, record=bran, field="hp", by=1)
    assert "full HP is 10" in table.refusal(adjust, bran, record=bran, field="hp", by=1).reason
    table.make(edit, record=bran, field="max_hp", value=4)
    assert table.fresh(bran).hp == 4


def test_a_player_keeps_their_own_books_and_gives_themselves_nothing_else(table):
    bran = table.wound(table.hero())
    paths = {field.path for field in editable(bran, table.seen_by(table.seat_of(bran)).viewer)}
    assert {"name", "hp", "coins", "rations", "armour", "gear", "weapons"} <= paths
    earned = {"xp", "levels", "attributes", "max_hp", "skills", "picks", "rerolls_used"}
    suffered = {"fate", "down", "wounds", "bleeding"}
    assert not {path.partition(".")[0] for path in paths} & (earned | suffered)


@pytest.mark.parametrize(("tally", "dead"), [("passes", False), ("failures", True)])
def test_three_saves_written_in_settle_the_bleeding(table, tally, dead):
    bran = table.wound(table.hero())
    table.make(edit, record=bran, field=f"bleeding.{tally}", value=3)
    assert (bool(table.fresh(bran).fate), table.fresh(bran).is_bleeding) == (dead, dead)


def test_food_written_in_is_held_to_what_can_be_carried(table):
    bran = table.hero(hungry=True)
    assert "14 days" in table.refusal(edit, bran, record=bran, field="rations", value=15).reason
    table.make(edit, bran, record=bran, field="rations", value=14)
    assert not table.fresh(bran).hungry


def test_cleric_levels_written_in_bring_their_cures_and_stop_at_10(table):
    bran = table.hero(Fighter=6)
    table.make(edit, record=bran, field="levels.Cleric", value=4)
    assert [spell.level for spell in table.fresh(bran).magic.spells] == [1, 2]
    assert "top" in table.refusal(edit, record=bran, field="levels.Rogue", value=1).reason


def test_every_movement_of_coins_is_in_the_ledger(table):
    bran = table.hero()
    table.make(experience.reward_treasure, value=100)
    table.make(cures.grant_cure, patient=bran, cure="Heal", use="hp", price=30)
    table.make(adjust, bran, record=bran, field="coins", by=-1)
    lines = table.saga.all(LedgerLine, owner=bran.id)
    assert [(line.amount, line.balance) for line in lines] == [(100, 100), (-30, 70), (-1, 69)]

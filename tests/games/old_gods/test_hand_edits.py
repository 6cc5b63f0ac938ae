import pytest

from games.common.editing import add_item, adjust, edit
from games.engine import LedgerLine
from games.old_gods.health.harm import take_damage
from games.old_gods.model import workings
from games.old_gods.model.belongings import Armor, Cypher


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("xp", 9),
        ("tier", 6),
        ("benefits", ["Edge"]),
        ("track", "Impaired"),
        ("luck", 3),
        ("intruded", True),
        ("insight_used", True),
        ("cyphers.bone.level", 10),
        ("cyphers.bone.power", "heal"),
        ("cyphers.bone.minutes", 600),
    ],
)
def test_what_is_the_gms_to_give_needs_the_gm(table, field, value):
    odessa = table.pc(cyphers=[Cypher(id="bone", name="Bone")])
    assert table.refusal(edit, odessa, record=odessa, field=field, value=value).field == "field"
    table.make(edit, record=odessa, field=field, value=value)
    assert table.fresh(odessa) != odessa


def test_a_player_cannot_add_a_cypher_or_strengthen_one_at_work(table):
    odessa = table.uses(table.pc(), "Witch Ward")
    refusal = table.refusal(add_item, odessa, record=odessa, field="cyphers", name="Nail")
    assert refusal.reason == "The GM hands out cyphers."
    [ward] = workings.upon(table.saga, odessa)
    assert table.refusal(edit, odessa, record=ward, field="amount", value=9).field == "field"


@pytest.mark.parametrize(("field", "value"), [("fate", ""), ("pools.Might.points", 5)])
def test_only_the_gm_brings_back_the_dead(table, field, value):
    odessa = table.does(table.pc(), take_damage, damage=30)
    assert (
        "Only the GM" in table.refusal(edit, odessa, record=odessa, field=field, value=value).reason
    )
    table.make(edit, record=odessa, field=field, value=value)
    assert not table.fresh(odessa).fate


def test_a_pool_never_passes_full(table):
    odessa = table.pc()
    refusal = table.refusal(adjust, odessa, record=odessa, field="pools.Might.points", by=1)
    assert refusal.reason == "Might is full at 10."
    table.make(edit, odessa, record=odessa, field="pools.Might.most", value=8)
    assert table.points(odessa) == (8, 10, 10)


def test_a_creatures_health_never_passes_full(table):
    foe = table.foe(3)
    for field, value in ("health", 20), ("full_health", 5):
        table.make(edit, record=foe, field=field, value=value)
        assert table.fresh(foe).health == table.fresh(foe).full_health == value


def test_a_coat_put_on_by_hand_replaces_the_other(table):
    coats = [Armor(name="Slicker", worn=True), Armor(id="plate", name="Plate", stops=3)]
    odessa = table.pc(armor=coats)
    table.make(edit, odessa, record=odessa, field="armor.plate.worn", value=True)
    assert table.fresh(odessa).armor_rating == 3


def test_money_changed_by_hand_goes_in_the_ledger(table):
    odessa = table.pc(dollars=10)
    table.make(adjust, odessa, record=odessa, field="dollars", by=-3)
    assert [(line.amount, line.balance) for line in table.made(LedgerLine)] == [(-3, 7)]

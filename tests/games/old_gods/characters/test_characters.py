import pytest

from games.engine import Character, LedgerLine, age, undo
from games.old_gods import xp
from games.old_gods.characters import abilities, advancement, creation, goods
from games.old_gods.model.belongings import Skill
from games.old_gods.model.sheet import Sheet

SENTENCE = {"name": "Vesta", "descriptor": "Gracious", "focus": "Defends What Matters"}


def test_the_lists_are_whole():
    tables = creation.FOCI, creation.DESCRIPTORS, advancement.SKILLS
    assert [len({row.text for row in table.rows}) for table in tables] == [25, 40, 34]


@pytest.mark.parametrize(
    ("type", "pools", "edges", "cyphers"),
    [
        ("Protector", [16, 10, 8], [1, 0, 0], 2),
        ("Sage", [13, 9, 12], [0, 0, 1], 3),
        ("Explorer", [16, 9, 9], [1, 0, 0], 2),
        ("Speaker", [14, 9, 11], [0, 0, 1], 2),
    ],
)
def test_each_type_starts_with_its_numbers_and_6_more_points(table, type, pools, edges, cyphers):
    ana = table.seat("Ana")
    table.make(creation.make_character, ana, **SENTENCE, type=type, might=6, speed=0, intellect=0)
    [vesta] = table.made(Sheet)
    assert [pool.most for pool in vesta.pools.values()] == pools
    assert [pool.edge for pool in vesta.pools.values()] == edges
    assert (vesta.effort, vesta.cypher_limit, len(vesta.cyphers)) == (1, cyphers, cyphers)
    assert vesta.sentence == f"a Gracious {type} who Defends What Matters"


def test_a_protector_may_take_their_edge_in_speed(table):
    table.make(
        creation.make_character, table.seat("Ana"), **SENTENCE, type="Protector", other_edge=True
    )
    assert [pool.edge for pool in table.made(Sheet)[0].pools.values()] == [0, 1, 0]


def test_exactly_6_points_are_placed(table):
    ana = table.seat("Ana")
    refusal = table.refusal(creation.make_character, ana, **SENTENCE, type="Sage", might=3)
    assert refusal.reason == "Place 6 in all: 1 too many."


def test_one_tap_each_makes_a_party_of_four_types(table):
    for name in "ABCD":
        table.make(creation.quick_character, table.seat(name))
    party = table.saga.party(Sheet)
    assert len({sheet.type for sheet in party}) == len({sheet.name for sheet in party}) == 4
    assert all(len(s.skills) == len(s.abilities) == 2 and s.weapons for s in party)


def test_a_ready_made_character_is_claimed_once(table):
    table.make(creation.claim_character, table.seat("Ana"), name="Odessa Vance")
    assert (
        table.refusal(creation.claim_character, table.seat("Ben"), name="Odessa Vance").field
        == "name"
    )


def buy_all_four(table, sheet):
    table.does(sheet, advancement.raise_pools, might=4, speed=0, intellect=0)
    assert "not on offer" in table.refusal(advancement.raise_pools, sheet, sheet=sheet).reason
    table.does(sheet, advancement.raise_edge, stat="Speed")
    table.does(sheet, advancement.toughen, option="+2 to recovery rolls")
    assert (
        "not on offer"
        in table.refusal(advancement.train_skill, sheet, sheet=sheet, name="Mining").reason
    )
    return table.does(sheet, advancement.raise_effort)


def test_four_benefits_at_4_xp_each_bring_the_next_tier_up_to_6(table):
    odessa = table.pc(xp=100, effort=1)
    assert [buy_all_four(table, odessa).tier for _ in range(5)] == [2, 3, 4, 5, 6]
    odessa = table.fresh(odessa)
    assert (odessa.xp, odessa.effort, odessa.recovery_bonus) == (20, 6, 10)
    assert (odessa.pools["Might"].most, odessa.pools["Speed"].edge) == (30, 5)
    assert (
        table.refusal(advancement.raise_effort, odessa, sheet=odessa).reason == "Effort stops at 6."
    )


def test_a_benefit_needs_4_xp(table):
    odessa = table.pc(xp=3)
    assert table.refusal(advancement.raise_effort, odessa, sheet=odessa).waivable


@pytest.mark.parametrize(("name", "standing"), [("Mining", "specialized"), ("Fishing", "trained")])
def test_training_a_trained_skill_specializes_it(table, name, standing):
    odessa = table.does(
        table.pc(xp=4, skills=[Skill(name="Mining")]), advancement.train_skill, name=name
    )
    assert odessa.skill(name).standing == standing


def test_a_new_ability_is_of_ones_own_type_and_no_higher_tier(table):
    odessa = table.pc(xp=4, type="Sage")
    for name in "Lay a Salt Line", "Generous":
        assert (
            table.refusal(advancement.buy_ability, odessa, sheet=odessa, name=name).field == "name"
        )
    odessa = table.does(odessa, advancement.buy_ability, name="Read the Grounds")
    assert (odessa.abilities[0].price, odessa.benefits) == ("2 Intellect", ["Skill"])


def test_a_typed_ability_with_a_cost_needs_a_pool(table):
    odessa = table.pc()
    assert (
        table.refusal(abilities.write_ability, odessa, sheet=odessa, name="X", cost=2).field
        == "pool"
    )


def test_xp_comes_from_discoveries_adventures_and_arcs(table):
    odessa = table.does(table.pc(), xp.begin_arc, hook="Justice")
    table.make(xp.award_xp)
    table.make(xp.award_xp, reason="an adventure", xp=4)
    assert table.refusal(xp.award_xp, reason="an adventure", xp=5).waivable
    table.make(xp.complete_step, sheet=odessa, arc=odessa.arcs[0], xp=2, last=True)
    assert (table.fresh(odessa).xp, table.fresh(odessa).arcs[0].finished) == (7, True)


@pytest.mark.parametrize(
    ("name", "price"),
    {
        "Horse": 200,
        "Radio": 200,
        "Piano": 150,
        "Barn": 1500,
        "Car": 2000,
        "House": 3000,
        "B&L train, one station": 5,
        "Tweetsie, the whole route": 7,
    }.items(),
)
def test_goods_cost_their_listed_price_and_go_in_the_ledger(table, name, price):
    odessa = table.pc(dollars=price)
    assert table.does(odessa, goods.buy, name=name).dollars == 0
    assert [(line.reason, line.amount) for line in table.made(LedgerLine)] == [(name, -price)]
    assert table.refusal(goods.buy, odessa, sheet=odessa, name=name).waivable


def test_one_coat_is_worn_at_a_time(table):
    odessa = table.does(table.pc(dollars=99), goods.buy, name="Oil slicker")
    odessa = table.does(odessa, goods.buy, name="Breastplate")
    assert odessa.armor_rating == 1
    assert table.does(odessa, goods.wear, armor=odessa.armor[1]).armor_rating == 3


def test_an_extra_is_a_grown_neighbour(table):
    table.game.extra(table)
    [neighbour] = table.saga.npcs(Character)
    assert age(neighbour.born, table.saga.now) >= 18


def test_two_of_the_party_cannot_share_a_name(table):
    table.pc("Vesta")
    refusal = table.refusal(creation.make_character, table.seat("Ana"), **SENTENCE, type="Sage")
    assert refusal.field == "name"


def test_one_tap_creation_can_be_undone_alone_while_others_create(table):
    made = [table.make(creation.quick_character, table.seat(name)).entry for name in "ABC"]
    _, *others = table.saga.party(Sheet)
    table.make(undo.undo, entry=made[0])
    assert table.saga.party(Sheet) == others

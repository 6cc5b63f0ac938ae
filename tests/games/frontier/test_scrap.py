from games.common import editing
from games.engine import LedgerLine
from games.frontier import gear, scrap
from tests.games.frontier.posse import folk, hero, screen


def ledger(table, sheet):
    lines = table.seen_by(table.seat_of(sheet)).all(LedgerLine, owner=sheet.id)
    return [(line.reason, line.amount, line.balance) for line in lines]


def test_scrap_can_be_typed_given_and_handed_out_and_the_ledger_sums_to_it(table):
    ada, bo = hero(table, scrap=5), hero(table, "Bo")
    assert "Scrap: 5, type a new amount" in screen(table, ada, "gear")
    table.make(editing.edit, ada, record=ada, field="scrap", value=120)
    table.make(scrap.give_scrap, ada, sheet=ada, amount=40, to=bo)
    table.make(gear.get_goods, ada, sheet=ada, goods="Bow", price=30)
    table.make(scrap.award_scrap, amount=10, why="The bounty")
    assert ledger(table, ada) == [
        ("Brought forward", 5, 5),
        ("Set by hand", 115, 120),
        ("To Bo", -40, 80),
        ("Bow", -30, 50),
        ("The bounty", 10, 60),
    ]
    assert ledger(table, bo) == [("From Ada", 40, 40), ("The bounty", 10, 50)]


def test_nobody_gives_more_scrap_than_they_have(table):
    ada, bo = hero(table, scrap=5), hero(table, "Bo")
    assert table.refusal(scrap.give_scrap, ada, sheet=ada, amount=6, to=bo).field == "amount"
    table.make(scrap.give_scrap, sheet=ada, amount=6, to=bo, waive=True)
    assert (table.fresh(ada).scrap, table.fresh(bo).scrap) == (0, 5)


def test_a_gift_tells_neither_what_an_npc_has_left_nor_a_strangers_name(table):
    ada = hero(table)
    for giver in folk(table, "Silas", scrap=77), folk(table, "Ruin", scrap=77, audience=[]):
        table.make(scrap.give_scrap, sheet=giver, amount=2, to=ada)
        assert "Ada: scrap" in table.told(ada)
        assert not {"77", "75", "Ruin"} & set(table.told(ada).split())
    assert [reason for reason, *_ in ledger(table, ada)] == ["From Silas", "From a stranger"]

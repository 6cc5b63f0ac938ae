from games.records import LedgerLine
from games.southern_gothic import money
from games.southern_gothic.sheet import Sheet


def climbing(table):
    table.game.demo(table)
    darla = table.saga.party(Sheet)[0]
    table.make(money.buy_tier, darla, sheet=darla, tier=1)
    table.make(money.sell_tier, darla, sheet=darla)


SITUATIONS = [climbing]


def check(table):
    saga = table.saga
    for sheet in saga.party(Sheet):
        assert 0 <= sheet.hp <= sheet.max_hp
        assert sheet.purse.wealth == sum(
            line.amount for line in saga.all(LedgerLine, owner=sheet.id)
        )

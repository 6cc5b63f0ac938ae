"""Wealth, Economic Class, pay and loans."""

from typing import Annotated

from games.asking import Ask, Mine
from games.chronicle import bad
from games.moves import PLAYERS, move
from games.play import Play
from games.records import LedgerLine
from games.southern_gothic.sheet import Sheet, is_living

TOP_TIER = 8
LOAN_STEP = 10
DEBT_NEEDING_A_NOD = 100


def tier_cost(tier: int) -> int:
    return 10 * tier


def credit(play: Play, sheet: Sheet, amount: int, reason: str) -> None:
    """Every movement of Wealth comes through here, so that the ledger sums to it."""
    sheet.purse.wealth += amount
    note(play, sheet, amount, reason)


def note(play: Play, sheet: Sheet, amount: int, reason: str) -> None:
    if amount:
        balance = sheet.purse.wealth
        play.add(
            LedgerLine(owner=sheet.id, at=play.now, reason=reason, amount=amount, balance=balance)
        )


def charge(play: Play, sheet: Sheet, price: int, reason: str) -> None:
    """If God waives a price that is too high, it takes what there is."""
    wealth = sheet.purse.wealth
    play.foresee(f"Costs {price} of your {wealth} Wealth.")
    play.require(
        price <= wealth, f"That costs {price} Wealth, and {sheet} has less.", rule="Wealth"
    )
    credit(play, sheet, -min(price, wealth), reason)
    play.changed("Wealth", wealth, sheet.purse.wealth, to=sheet)


@move(
    "Move up in class",
    by=PLAYERS,
    when=lambda sheet: is_living(sheet) and sheet.purse.tier < TOP_TIER,
)
def buy_tier(
    play: Play,
    sheet: Mine[Sheet],
    tier: Annotated[
        int, Ask("To EC", options=lambda sheet: range(sheet.purse.tier + 1, TOP_TIER + 1))
    ],
) -> None:
    """Each Tier on the way costs ten times its number."""
    price = sum(tier_cost(step) for step in range(sheet.purse.tier + 1, tier + 1))
    charge(play, sheet, price, f"Moved up to EC {tier}")
    play.changed("EC", sheet.purse.tier, tier, to=sheet)
    sheet.purse.tier = tier


@move("Sell a Tier", by=PLAYERS, when=lambda sheet: is_living(sheet) and sheet.purse.tier)
def sell_tier(play: Play, sheet: Mine[Sheet]) -> None:
    tier = sheet.purse.tier
    sheet.purse.tier -= 1
    credit(play, sheet, tier_cost(tier) // 2, f"Sold EC Tier {tier}")
    play.say(f"{sheet} sells EC Tier {tier} for {tier_cost(tier) // 2}.", to=sheet)


@move("Take a loan", by=PLAYERS, when=is_living)
def take_loan(
    play: Play,
    sheet: Mine[Sheet],
    amount: Annotated[int, Ask(low=LOAN_STEP, high=10_000, step=LOAN_STEP)] = LOAN_STEP,
) -> None:
    """The bank lends in tens, and takes back a tenth as each Gothic starts."""
    purse = sheet.purse
    play.require(
        purse.debt + amount <= DEBT_NEEDING_A_NOD,
        f"Debt above {DEBT_NEEDING_A_NOD} needs God's nod.",
        field="amount",
        rule="Loans",
    )
    purse.debt += amount
    purse.instalment += amount // LOAN_STEP
    credit(play, sheet, amount, "Loan")
    play.foresee(f"You would owe {purse.debt}, at {purse.instalment} a Gothic.")
    play.say(f"Borrows {amount}. Owes {purse.debt}, at {purse.instalment} a Gothic.", to=sheet)


def opening_pay(play: Play, sheet: Sheet) -> None:
    """For someone who arrives once the Gothic has begun. Before the first, starting it pays."""
    if play.session:
        credit(play, sheet, sheet.purse.tier, "Opening pay")


def pay_everyone(play: Play) -> None:
    for sheet in play.party(Sheet):
        pay = max(0, sheet.purse.tier - sheet.purse.bankruptcies)
        credit(play, sheet, pay, "Pay")
        play.say(f"{sheet} is paid {pay}.", to=sheet)
        _take_instalment(play, sheet)


def _take_instalment(play: Play, sheet: Sheet) -> None:
    purse = sheet.purse
    due = min(purse.instalment, purse.debt)
    while purse.wealth < due and purse.tier:
        sell_tier(play, sheet)
    if purse.wealth < due:
        credit(play, sheet, -purse.wealth, "Bankruptcy")
        purse.debt = 0
        purse.bankruptcies += 1
        play.say(f"{sheet} is", bad("bankrupt"), milestone=True)
    elif due:
        credit(play, sheet, -due, "Loan instalment")
        purse.debt -= due
        play.say(f"The bank takes {due} from {sheet}, who owes {purse.debt}.", to=sheet)
    if not purse.debt:
        purse.instalment = 0

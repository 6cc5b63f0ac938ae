"""Wealth, Economic Class and pay."""

from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, State, Table, TableRow, move
from games.kit import ledger
from games.southern_gothic.model.household import household_of, members_of
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.traits import Nature

CLASSES = Table.load(__file__, "economic_class", TableRow)
TOP_TIER = 8


def class_of(state: State, tier: int) -> str:
    return state.table(CLASSES).at(tier).text


def tier_cost(tier: int) -> int:
    return 10 * tier


def price_for(sheet: Sheet, cost: int) -> int:
    """Of an item or a vehicle. EC lowers the price of nothing else."""
    return max(0, cost - sheet.purse.tier)


def credit(play: Play, sheet: Sheet, amount: int, reason: str) -> None:
    """Every movement of Wealth comes through here, so that the ledger sums to it."""
    sheet.purse.wealth += amount
    ledger.record(play, sheet, amount, sheet.purse.wealth, reason)


def receive(play: Play, sheet: Sheet, amount: int, reason: str) -> None:
    credit(play, sheet, amount, reason)
    play.changed("Wealth", sheet.purse.wealth - amount, sheet.purse.wealth, to=sheet)


def charge(play: Play, sheet: Sheet, price: int, reason: str) -> int:
    """Gives what was paid: if God waives a price that is too high, it takes what there is."""
    wealth = sheet.purse.wealth
    play.foresee(f"Costs {price} of your {wealth} Wealth.")
    play.require(
        price <= wealth, f"That costs {price} Wealth, and {sheet} has {wealth}.", rule="Wealth"
    )
    receive(play, sheet, -min(price, wealth), reason)
    return min(price, wealth)


def set_tier(play: Play, sheet: Sheet, tier: int) -> None:
    play.changed("EC", sheet.purse.tier, tier, to=sheet)
    sheet.purse.tier = tier
    share_tier(play, sheet)


def _higher_tiers(play: State, sheet: Sheet) -> dict[int, str]:
    return {n: f"{n} · {class_of(play, n)}" for n in range(sheet.purse.tier + 1, TOP_TIER + 1)}


@move(
    "Move up in class",
    by=PLAYERS,
    when=lambda sheet: has_a_body(sheet) and sheet.purse.tier < TOP_TIER,
)
def buy_tier(
    play: Play, sheet: Mine[Sheet], tier: Annotated[int, Ask("To EC", options=_higher_tiers)]
) -> None:
    """Each Tier on the way costs ten times its number."""
    play.keep_between(sheet)
    price = sum(tier_cost(step) for step in range(sheet.purse.tier + 1, tier + 1))
    charge(play, sheet, price, f"Moved up to EC {tier}")
    set_tier(play, sheet, tier)
    play.say(f"{sheet} moves up in the world: {class_of(play, tier)}.", to=sheet, milestone=True)


@move("Sell a Tier", by=PLAYERS, when=lambda sheet: has_a_body(sheet) and sheet.purse.tier)
def sell_tier(play: Play, sheet: Mine[Sheet]) -> None:
    play.keep_between(sheet)
    tier = sheet.purse.tier
    play.foresee(f"Drops you to EC {tier - 1} and brings in {tier_cost(tier) // 2} Wealth.")
    cash_in_tier(play, sheet)


def cash_in_tier(play: Play, sheet: Sheet) -> None:
    tier = sheet.purse.tier
    credit(play, sheet, tier_cost(tier) // 2, f"Sold EC Tier {tier}")
    play.say(f"{sheet} sells EC Tier {tier} for {tier_cost(tier) // 2}.", to=sheet)
    set_tier(play, sheet, tier - 1)


def is_off_the_books(sheet: Sheet) -> bool:
    cannot_work = sheet.is_locked_up or sheet.nature in {Nature.GHOST, Nature.ZOMBIE}
    return cannot_work and not sheet.purse.paid_anyway


def pay_of(sheet: Sheet) -> int:
    return 0 if is_off_the_books(sheet) else max(0, sheet.purse.tier - sheet.purse.bankruptcies)


def pay(play: Play, sheet: Sheet) -> None:
    amount = pay_of(sheet)
    credit(play, sheet, amount, "Pay")
    play.say(f"{sheet} is paid {amount}." if amount else f"{sheet} draws no pay.", to=sheet)


def opening_pay(play: Play, sheet: Sheet) -> None:
    """For someone who arrives once a Gothic has begun. Before the first, starting it pays."""
    if play.session:
        credit(play, sheet, pay_of(sheet), "Opening pay")


def share_tier(play: Play, sheet: Sheet) -> None:
    """A household with one EC all feels a change, and is told even of one made in private."""
    household = household_of(play, sheet)
    with play.aloud("The household's EC changes"):
        for member in members_of(play, household) if household and household.one_ec else ():
            before, member.purse.tier = member.purse.tier, sheet.purse.tier
            play.changed(f"{member}, with the household: EC", before, member.purse.tier, to=member)

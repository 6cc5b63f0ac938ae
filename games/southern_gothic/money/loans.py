"""Loans, instalments and bankruptcy."""

from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, Prompt, bad, move
from games.southern_gothic.model.belongings import Loan
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.money import purses

LOAN_STEP = 10
DEBT_NEEDING_A_NOD = 100


class BankCalls(Prompt, kind="southern_gothic.BankCalls"):
    """An instalment that an absent player's character cannot meet."""

    def applies(self, play: Play) -> bool:
        sheet = play.find(Sheet, self.owner)
        return bool(sheet and sheet.purse.due and not sheet.is_locked_up)


@move("Take a loan", by=PLAYERS, when=has_a_body)
def take_loan(
    play: Play,
    sheet: Mine[Sheet],
    amount: Annotated[int, Ask(low=LOAN_STEP, high=10_000, step=LOAN_STEP)] = LOAN_STEP,
) -> None:
    """The bank lends in tens, and takes back a tenth as each Gothic starts."""
    purse = sheet.purse
    play.keep_between(sheet)
    play.require(
        purse.debt + amount <= DEBT_NEEDING_A_NOD,
        f"Debt above {DEBT_NEEDING_A_NOD} needs God's nod.",
        field="amount",
        rule="Loans",
    )
    purse.loans.append(Loan(owed=amount, instalment=amount // LOAN_STEP))
    terms = f"{purse.debt}, at {purse.due} a Gothic."
    play.foresee(f"You would owe {terms}")
    play.say(f"{sheet} borrows {amount} and owes {terms}", to=sheet, milestone=True)
    purses.receive(play, sheet, amount, "Loan")


def _most_repayable(sheet: Sheet) -> int:
    return max(1, min(sheet.purse.debt, sheet.purse.wealth))


@move("Pay the bank", by=PLAYERS, when=lambda sheet: has_a_body(sheet) and sheet.purse.debt)
def repay_loan(
    play: Play, sheet: Mine[Sheet], amount: Annotated[int, Ask(low=1, initial=_most_repayable)]
) -> None:
    """Pay off some or all of it early, oldest loan first."""
    play.keep_between(sheet)
    debt = sheet.purse.debt
    left = purses.charge(play, sheet, min(amount, debt), "Loan paid early")
    for loan in sheet.purse.loans:
        paid = min(left, loan.owed)
        loan.owed, left = loan.owed - paid, left - paid
    play.changed("Debt", debt, sheet.purse.debt, to=sheet)
    _close_paid_loans(play, sheet)


def collect(play: Play, sheet: Sheet) -> None:
    if sheet.is_locked_up or not sheet.purse.due:
        return
    if sheet.purse.wealth < sheet.purse.due and play.is_absent(sheet):
        title = f"The bank wanted an instalment, and {sheet} was short"
        play.add(BankCalls(owner=sheet.id, title=title))
    else:
        _take_instalment(play, sheet)


@move("Face the bank", by=PLAYERS)
def face_the_bank(play: Play, prompt: BankCalls) -> None:
    sheet = play.get(Sheet, prompt.owner)
    play.foresee(f"It takes {sheet.purse.due}, and you have {sheet.purse.wealth} Wealth.")
    _take_instalment(play, sheet)


def _take_instalment(play: Play, sheet: Sheet) -> None:
    purse = sheet.purse
    while purse.wealth < purse.due and purse.tier:
        purses.cash_in_tier(play, sheet)
    due = purse.due
    if purse.wealth < due:
        purses.credit(play, sheet, -purse.wealth, "Bankruptcy")
        purse.loans = []
        purse.bankruptcies += 1
        play.say(f"{sheet} is", bad("bankrupt."), to=sheet.audience, milestone=True)
        return
    purses.credit(play, sheet, -due, "Loan instalment")
    for loan in purse.loans:
        loan.owed = max(0, loan.owed - loan.instalment)
    play.say(f"The bank takes {due} from {sheet}, who owes {purse.debt}.", to=sheet)
    _close_paid_loans(play, sheet)


def _close_paid_loans(play: Play, sheet: Sheet) -> None:
    sheet.purse.loans = [loan for loan in sheet.purse.loans if loan.owed]
    if not sheet.purse.loans:
        play.say(f"{sheet} is square with the bank.", to=sheet, milestone=True)

"""What a character can own: money, things to carry, and things to ride."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from games.engine import Ask, Item, KeptNotation, Locked, Part, parse_dice

Count = Annotated[int, Ask(low=0, high=99)]
Wealth = Annotated[int, Ask(low=0)]
LimitDie = Literal["none", "d4", "d6", "d8", "d10", "d12", "d20"]
LIMIT_DICE: tuple[LimitDie, ...] = ("none", "d4", "d6", "d8", "d10", "d12", "d20")
# These two are checked by the type, so that a pasted table is refused before it is played.
Damage = Annotated[str, AfterValidator(lambda text: parse_dice(text).notation)]
ProtectionTier = Annotated[
    int, Field(ge=0, le=3), Ask(low=0, high=3, help="1 light, 2 medium, 3 heavy.")
]
Use = Literal[
    "other", "alcohol", "tobacco", "pills", "gas", "manuscript", "scratcher", "lotto", "winner"
]


class Loan(Item):
    owed: Wealth
    instalment: Wealth


class Purse(Part):
    wealth: Wealth = 0
    tier: Annotated[int, Ask("EC Tier", low=0, high=8)] = 0
    loans: list[Loan] = []
    bankruptcies: Annotated[Count, Ask(gm=True)] = 0
    paid_anyway: Annotated[bool, Ask("Paid even if dead or locked up", gm=True)] = False

    @property
    def debt(self) -> int:
        return sum(loan.owed for loan in self.loans)

    @property
    def due(self) -> int:
        return sum(min(loan.instalment, loan.owed) for loan in self.loans)


class Property(Item):
    name: Annotated[str, Ask(low=1)]
    cost: Wealth = 0
    # What a store was paid for it, if it came from one.
    paid: Locked[int | None] = None

    @property
    def resale(self) -> int:
        return self.cost // 2 if self.paid is None else min(self.cost // 2, self.paid)


class Thing(Property):
    effect: str = ""
    use: Annotated[Use, Ask("Counts as")] = "other"
    limit: Annotated[LimitDie, Ask("Limit Die")] = "none"
    heals: Count = 0
    damage: Annotated[KeptNotation | None, Ask(help="For a weapon, such as d4+Brawn.")] = None
    ranged: bool = False
    silver: bool = False
    pointed: bool = False
    protection: ProtectionTier = 0
    protection_when_new: ProtectionTier = 0
    stowed: Annotated[bool, Ask("Left at home")] = False
    numbers: Locked[list[int]] = []
    # A Lotto ticket that is in tonight's drawing.
    played: Locked[bool] = False
    prize: Locked[int] = 0

    @property
    def is_ticket(self) -> bool:
        return self.use in {"scratcher", "lotto", "winner"}


class Vehicle(Property):
    tier: Count = 1
    hp: Annotated[Count, Ask("HP")] = 10
    max_hp: Annotated[Count, Ask("Maximum HP")] = 10
    damage: KeptNotation = "d6"
    seats: Annotated[int, Ask(low=1, high=99)] = 2
    needs_gas: bool = True
    tank: Annotated[LimitDie, Ask("Gas, as a Limit Die")] = "none"
    animal: bool = False

    @property
    def runs(self) -> bool:
        return self.hp > 0 and not (self.needs_gas and self.tank == "none")


def stepped(die: LimitDie, steps: int) -> LimitDie:
    return LIMIT_DICE[max(0, min(LIMIT_DICE.index(die) + steps, len(LIMIT_DICE) - 1))]

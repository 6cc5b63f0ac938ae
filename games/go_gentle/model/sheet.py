"""A character's sheet, for Protagonists and Extras alike."""

from collections.abc import Collection, Iterable
from datetime import datetime
from enum import StrEnum
from typing import Annotated, TypeVar

from games.engine import Ask, Character, Document, Item, Locked, Open, Own, Seen
from games.go_gentle.model.roles import THRESHOLDS, Band, Role, band_for

Points = Annotated[int, Ask(low=0)]
Rating = Annotated[int, Ask(low=0, high=99)]


class Use(StrEnum):
    ATTACK = "attack"
    DEFEND = "defend"
    RATTLE = "rattle"
    RESIST = "resist"
    STEADY = "steady"


class Ability(Item):
    name: Annotated[str, Ask(low=1)]
    # What it was last picked for, so that the next such roll starts with it ticked.
    uses: Annotated[list[Use], Ask("Usually picked to")] = []


class Trait(Ability):
    rating: Rating = 1


class Power(Ability):
    text: Annotated[str, Ask("What it does")] = ""
    big: Annotated[bool, Ask("BIG")] = False


class Flaw(Item):
    name: Annotated[str, Ask(low=1)]
    text: Annotated[str, Ask("What it costs")] = ""
    big: Annotated[bool, Ask("BIG")] = False


def _spell_out_names(sheet: Document) -> Document:
    renamed = {"condition": "condition_penalty", "out": "out_of_action"}
    return {renamed.get(name, name): value for name, value in sheet.items()}


class Sheet(Character, kind="go_gentle.Sheet", upgraders=[_spell_out_names]):
    concept: Open[str] = ""
    role: Open[Role] = Role.PROTAGONIST
    # Unmarked, and so the GM's alone, until `who_sees` opens them.
    traits: list[Trait] = []
    powers: list[Power] = []
    flaws: list[Flaw] = []
    damage: Open[Points] = 0
    condition_penalty: Open[Annotated[Points, Ask("Condition Penalty")]] = 0
    plot_immunity: Open[Annotated[bool, Ask(gm=True)]] = False
    out_of_action: Open[Annotated[bool, Ask(gm=True)]] = False
    # From reaching death's door until the GM says that they live.
    awaits_ruling: Open[Locked[bool]] = False
    lethal: Own[Annotated[bool, Ask("Usually attacks to kill")]] = False
    studied: Open[Annotated[bool, Ask("As an NPC, players see their sheet", gm=True)]] = False
    hurt_at: Locked[datetime] = datetime.min
    shaken_at: Locked[datetime] = datetime.min
    draft: Own[Locked[bool]] = False

    def who_sees(self, field: str) -> Seen:
        if field in {"traits", "powers", "flaws"} and self.is_known:
            return Seen.ALL
        return super().who_sees(field)

    @property
    def is_known(self) -> bool:
        """Whether the players can read their Traits, powers and flaws."""
        return bool(self.owner) or self.studied

    @property
    def public_name(self) -> str:
        """To open a sentence that their victim must be able to read, even if they are hidden."""
        return self.name if self.audience is None else "Someone unseen"

    @property
    def summary(self) -> str:
        return self.concept or self.role

    @property
    def trait_points(self) -> int:
        return sum(trait.rating for trait in self.traits)

    @property
    def takes_ten(self) -> bool:
        return self.role is Role.EXTRA

    @property
    def band(self) -> Band:
        return band_for(self.damage, self.role, plot_immunity=self.plot_immunity)

    @property
    def top_band_at(self) -> int:
        return THRESHOLDS[self.role][-1]

    @property
    def is_in_top_band(self) -> bool:
        """By damage alone, whatever plot immunity makes of the injury."""
        return self.damage >= self.top_band_at

    @property
    def is_at_deaths_door(self) -> bool:
        """Whether the GM is asked if they live. The GM is not stopped for every fallen Extra."""
        matters = bool(self.owner) or not self.takes_ten
        return self.band is Band.MASSIVE_INJURY and matters and not self.fate

    @property
    def is_undecided(self) -> bool:
        return self.awaits_ruling and self.is_at_deaths_door

    @property
    def injury(self) -> str:
        """The band's name, which for the top band is the GM's to give."""
        return "At death's door" if self.is_undecided else str(self.band)

    def numbers(self) -> dict[str, int]:
        traits = {trait.name: trait.rating for trait in self.traits}
        return traits | {"Damage": self.damage, "Condition Penalty": self.condition_penalty}

    def fortunes(self) -> dict[str, int]:
        return {
            "Trait points": self.trait_points,
            "Damage": self.damage,
            "Condition Penalty": self.condition_penalty,
        }


A = TypeVar("A", bound=Ability)


def usual(abilities: Iterable[A], use: Use | None) -> list[A]:
    return [ability for ability in abilities if use in ability.uses]


def remember(abilities: Iterable[A], use: Use, picked: Collection[A | None]) -> None:
    for ability in abilities:
        uses = {*ability.uses, use} if ability in picked else {*ability.uses} - {use}
        ability.uses = [one for one in Use if one in uses]

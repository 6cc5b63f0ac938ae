"""A character's sheet, for players, townsfolk and foes alike."""

from datetime import date, datetime
from typing import Annotated

from games.engine import (
    Ask,
    Character,
    Document,
    Given,
    Item,
    Locked,
    Open,
    Own,
    Seen,
    age,
    is_living,
)
from games.southern_gothic.model.belongings import Count, Purse, Thing, Use, Vehicle
from games.southern_gothic.model.roots import Roots
from games.southern_gothic.model.traits import Attribute, Care, Custody, Grace, Nature, Vibe

VAMPIRE_HP = 20
WOLF_HP = 6
WOLF_BONUS = 3
# Hidden on every NPC, since hiding them on the Killer alone would point the Killer out.
NPC_SECRETS = {"hp", "fixed_hp", "hp_lost", "werewolf", "witch", "familiar", "aging_stopped"}


class Goal(Item):
    text: Annotated[str, Ask("Goal", low=1)]
    done: bool = False


class WrittenBond(Item):
    """From a paper sheet. It waits here until the Saga has the person whom it names."""

    text: Annotated[str, Ask("Name: Bond", low=1)]


class Blessing(Item):
    text: Annotated[str, Ask("Horseman's Blessing", low=1)]
    beggars: Annotated[bool, Ask("Takes all their Wealth")] = False
    kills: bool = False


def _track_vibe_changes(sheet: Document) -> Document:
    """Also drops the list of Bonds, which are now found by their ends."""
    roots = {key: value for key, value in sheet["roots"].items() if key != "bonds"}
    if roots["draft"] and roots["draft"]["step"] == "Swap":
        roots["draft"] = roots["draft"] | {"rolled": sheet["attributes"]}
    changes = {"Brawn": 2} if sheet["vibe"] == "Touched by an Angel" else {}
    changes = {"Being": -1, "Brawn": -1} if sheet["withered"] else changes
    return sheet | {"roots": roots, "vibe_changes": changes}


class Sheet(Character, kind="southern_gothic.Sheet", upgraders=[_track_vibe_changes]):
    fate: Open[Annotated[str, Ask(help="Leave empty while they are in the story.", gm=True)]] = ""
    job: Open[str] = ""
    vibe: Open[Vibe | None] = None
    # What the vibe has done to the Scores, so that it can be given up.
    vibe_changes: Open[Locked[dict[Attribute, int]]] = {}
    attributes: Open[dict[Attribute, Count]] = dict.fromkeys(Attribute, 1)
    # A ghost's Spirit is kept here too.
    hp: Open[Annotated[Count, Ask("HP")]] = 5
    fixed_hp: Open[Annotated[Count | None, Ask("Maximum HP, if not by the formula", gm=True)]] = (
        None
    )
    hp_lost: Open[Annotated[Count, Ask("Maximum HP lost for good", gm=True)]] = 0
    care: Open[Annotated[Care, Ask("Healing")]] = Care.ALONE
    shocks: Open[Count] = 0
    grace: Own[Given[Grace | None]] = None
    grace_known: Open[Annotated[bool, Ask("Everyone knows their Grace")]] = False
    goals: Own[list[Goal]] = []
    known_goals: Open[Annotated[list[Goal], Ask("Goals that everyone knows of")]] = []
    purse: Own[Purse] = Purse()
    gear: Own[list[Thing]] = []
    vehicles: Open[list[Vehicle]] = []
    roots: Open[Roots] = Roots()
    written_bonds: Own[Annotated[list[WrittenBond], Ask("Bonds still to tie", gm=True)]] = []
    custody: Open[Given[Custody]] = Custody.FREE
    benched: Open[Locked[bool]] = False

    # What has been used up, until midnight and until the next Gothic.
    today: Own[Locked[list[str]]] = []
    this_gothic: Own[Locked[list[str]]] = []
    high: Open[Annotated[bool, Ask("On Strange Pharmaceuticals")]] = False
    blue: Open[Annotated[bool, Ask("Low from a day without gambling")]] = False
    withered: Open[Locked[bool]] = False

    nature: Open[Given[Nature]] = Nature.HUMAN
    # The day of their death, or of becoming something that does not age.
    aging_stopped: Open[Locked[date | None]] = None
    hankering: Own[Annotated[int, Ask("Hankerin'", low=0, high=10)]] = 0
    # What bit them, and where.
    bites: Own[Locked[dict[str, str]]] = {}
    werewolf: Open[Given[bool]] = False
    wolf_form: Open[Locked[bool]] = False
    witch: Open[Given[bool]] = False
    familiar: Open[str] = ""
    coven: Own[Locked[str]] = ""
    host: Open[Annotated[str, Ask("Host, if possessing one", gm=True)]] = ""
    blessings: Own[Given[list[Blessing]]] = []
    killed_by: Own[Locked[str]] = ""

    killer: Annotated[bool, Ask("The Killer")] = False
    # A foe who exists for one fight only.
    extra: Open[Locked[bool]] = False
    genteel: Annotated[bool, Ask("A vampire with no Hankerin'")] = False
    swarms: Annotated[bool, Ask("Two more may come when it dies")] = False

    def who_sees(self, field: str) -> Seen:
        if field == "grace" and self.grace_known:
            return Seen.ALL
        passing = field == "nature" and self.nature is Nature.VAMPIRE
        if self.is_npc and (passing or field in NPC_SECRETS):
            return Seen.GM
        return super().who_sees(field)

    @property
    def shelf(self) -> str:
        if self.extra and self.is_npc:
            return "extras"
        return "npcs" if self.benched and not self.fate else super().shelf

    @property
    def is_npc(self) -> bool:
        return not self.owner

    @property
    def summary(self) -> str:
        undead = self.nature if self.nature in {Nature.GHOST, Nature.ZOMBIE} else ""
        is_held = self.shelf == "npcs" and self.custody is not Custody.FREE
        return " · ".join(filter(None, [undead, self.job, self.custody * is_held]))

    def age_on(self, moment: datetime) -> int | None:
        return age(self.born, self.aging_stopped or moment) if self.born else None

    def score(self, attribute: Attribute) -> int:
        wolfish = self.wolf_form and attribute in {Attribute.BEING, Attribute.BRAWN}
        return self.attributes[attribute] + WOLF_BONUS * wolfish

    @property
    def human_hp(self) -> int:
        formula = (self.attributes[Attribute.BEING] + self.attributes[Attribute.BRAWN] + 6) // 2 + 1
        return max(1, (self.fixed_hp or formula) - self.hp_lost)

    @property
    def max_hp(self) -> int:
        if self.nature is Nature.VAMPIRE:
            return VAMPIRE_HP
        if self.nature is Nature.ZOMBIE:
            return 0
        return min(99, self.human_hp + WOLF_HP * self.wolf_form)

    @property
    def shock_threshold(self) -> int:
        return self.attributes[Attribute.BEING]

    @property
    def carried(self) -> list[Thing]:
        return [thing for thing in self.gear if not thing.stowed]

    def carrying(self, use: Use) -> Thing | None:
        return next((thing for thing in self.carried if thing.use == use), None)

    @property
    def armour(self) -> Thing | None:
        worn = [thing for thing in self.carried if thing.protection]
        return max(worn, key=lambda thing: thing.protection, default=None)

    @property
    def load(self) -> int:
        return sum(not thing.is_ticket for thing in self.carried)

    @property
    def capacity(self) -> int:
        return self.max_hp or self.human_hp

    @property
    def load_penalty(self) -> int:
        return (max(0, self.load - self.capacity) + 1) // 2

    @property
    def is_locked_up(self) -> bool:
        return self.custody not in {Custody.FREE, Custody.BAIL}

    def numbers(self) -> dict[str, int]:
        scores = {str(attribute): self.score(attribute) for attribute in Attribute}
        return scores | {"HP": self.hp, "Shocks": self.shocks}

    def fortunes(self) -> dict[str, int]:
        return {"Wealth": self.purse.wealth, "EC Tier": self.purse.tier, "HP": self.hp}


def is_in_play(sheet: Sheet) -> bool:
    """Living, and not still being made."""
    return is_living(sheet) and not sheet.roots.draft


def has_a_body(sheet: Sheet) -> bool:
    return is_in_play(sheet) and sheet.nature is not Nature.GHOST


def is_human(sheet: Sheet) -> bool:
    return is_in_play(sheet) and sheet.nature is Nature.HUMAN


def is_undying(sheet: Sheet) -> bool:
    """Only a stake or the sun ends a vampire, and only the head a zombie."""
    return sheet.nature in {Nature.VAMPIRE, Nature.ZOMBIE}


def is_ghost(sheet: Sheet) -> bool:
    return is_living(sheet) and sheet.nature is Nature.GHOST


def is_family(a: Sheet, b: Sheet) -> bool:
    """Family is the household that the group confirmed."""
    return a.id != b.id and bool(a.roots.household) and a.roots.household == b.roots.household

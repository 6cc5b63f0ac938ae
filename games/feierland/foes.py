"""Foes from the bestiary in two taps, and NPCs of the GM's own."""

from pathlib import Path
from typing import Annotated

from games.engine import GM, GM_ONLY, Ask, Hidden, Play, State, Table, TableRow, move
from games.feierland import followers, initiative
from games.feierland.arms import UNARMOURED, Sides, Weapon
from games.feierland.classes import COMMON_HIT_DIE
from games.feierland.fight import Fight
from games.feierland.initiative import First
from games.feierland.sheet import HitDice, Morale, Score, Sheet

HowMany = Annotated[int, Ask("How many", low=1, high=20)]


class Creature(TableRow):
    hit_dice: int = 1
    ac: int = UNARMOURED
    weapon: str = "Teeth"
    die: int = 6
    blunt: bool = False
    morale: int = 7
    # Separated by semicolons.
    abilities: str = ""
    looks: str = ""

    @property
    def ability_list(self) -> list[str]:
        return [ability.strip() for ability in self.abilities.split(";") if ability.strip()]


BESTIARY = Table.load(Path(__file__).parent / "tables/bestiary.toml", Creature)


def _spawn(play: Play, kind: Creature, name: str) -> Sheet:
    # A pasted bestiary can hold any number at all.
    hit_dice, die = max(1, min(kind.hit_dice, 30)), max(2, min(kind.die, 20))
    hp = play.roll("foe HP", f"{hit_dice}d{COMMON_HIT_DIE}", secret=True).total
    sheet = Sheet(name=name, hit_dice=hit_dice, knack=hit_dice, base_ac=kind.ac, hp=hp, max_hp=hp)
    sheet.weapons = [Weapon(name=kind.weapon, die=die, blunt=kind.blunt)]
    sheet.morale, sheet.abilities, sheet.notes = kind.morale, kind.ability_list, kind.looks
    return play.add(sheet)


def _set_on_them(play: Play, kind: Creature, count: int, first: First) -> None:
    fight = play.find(Fight)
    here = sum(sheet.name.startswith(kind.text) for _, sheet in fight.roster(play)) if fight else 0
    numbers = range(here + 1, here + count + 1)
    names = [f"{kind.text} {number}" for number in numbers] if here + count > 1 else [kind.text]
    play.button = "Add them to the fight" if fight else "Start the fight"
    foes = [_spawn(play, kind, name) for name in names]
    for foe in foes:
        foe.rabble = True
    if fight:
        play.title = "More trouble"
        play.say(", ".join(names))
        for foe in foes:
            initiative.enlist(play, foe, "foes")
        play.turn_to("fight")
    else:
        initiative.start_fight(play, foes, first)
    if kind.looks:
        play.say(kind.looks)


def _creatures(play: State) -> dict[int, str]:
    return {number: row.text for number, row in enumerate(play.table(BESTIARY).rows)}


@move("Loose foes", by=GM)
def loose_foes(
    play: Play,
    creature: Annotated[int, Ask(options=_creatures)],
    count: HowMany = 1,
    first: First = "roll",
) -> None:
    _set_on_them(play, play.table(BESTIARY).rows[creature], count, first)


@move("Make up a foe", by=GM)
def make_foes(
    play: Play,
    name: Annotated[str, Ask(low=1)] = "Horror",
    count: HowMany = 1,
    hit_dice: HitDice = 1,
    ac: Annotated[Score, Ask("AC")] = UNARMOURED,
    die: Annotated[Sides, Ask(step=2)] = 6,
    morale: Morale = 7,
    blunt: Annotated[bool, Ask("Bludgeoning")] = False,
    abilities: Annotated[str, Ask("Special abilities", help="Put a ; between them.")] = "",
    first: First = "roll",
) -> None:
    kind = Creature(text=name, hit_dice=hit_dice, ac=ac, weapon="Attack", die=die, blunt=blunt)
    kind = kind.model_copy(update={"morale": morale, "abilities": abilities})
    _set_on_them(play, kind, count, first)


@move("Add an NPC", by=GM)
def make_npc(
    play: Play,
    name: Annotated[str, Ask(help="Or leave it to Haint.")] = "",
    trade: Annotated[str, Ask(help="Or leave it to Haint.")] = "",
    hit_dice: HitDice = 1,
    ac: Annotated[Score, Ask("AC")] = UNARMOURED,
    hidden: Hidden = False,
) -> None:
    """Someone who lasts beyond one fight. Their sheet has the rest."""
    work = play.pick("a trade", play.table(followers.TRADES).rows)
    kind = Creature(text="", hit_dice=hit_dice, ac=ac, weapon=work.weapon, blunt=work.blunt)
    npc = _spawn(play, kind, name or followers.any_name(play))
    npc.trade = trade or work.text
    play.keep_between(GM_ONLY if hidden else None)
    npc.audience = play.audience
    play.title = f"{npc} turns up"
    play.say(npc.summary)

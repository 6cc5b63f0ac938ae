"""Damage, the Pools that it empties, and the damage track."""

from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Health,
    Mine,
    Play,
    Prompt,
    State,
    aside,
    bad,
    good,
    is_living,
    move,
)
from games.old_gods.model import workings
from games.old_gods.model.belongings import Stat
from games.old_gods.model.ruleset import in_force
from games.old_gods.model.sheet import Asked, Sheet, Track

DIED = "died with nothing left to give"


class DeathsDoor(Prompt, kind="old_gods.DeathsDoor"):
    """A death that waits for an absent player."""


def health(saga: State, sheet: Sheet) -> Health:
    pools = {str(stat): pool.points for stat, pool in sheet.pools.items()}
    match sheet.condition:
        case Track.HALE:
            return Health(pools)
        case Track.IMPAIRED:
            cost = "Effort costs 1 more a level"
            cost = "Every task is a step harder" if in_force(saga).impaired_hindrance else cost
            return Health(pools, states={"Impaired": f"{cost}, until you lift a Pool from 0."})
        case Track.DEBILITATED:
            means = "You can only crawl, defend and recover. One more step down is death."
            return Health(pools, states={"Debilitated": means})
    return Health(pools, states={"dead": "Someone new can take their place, on the Sheet tab."})


def spend(play: Play, sheet: Sheet, stat: Stat, points: int, why: str) -> None:
    play.spends(sheet, stat, points)
    shift(play, sheet, stat, -points, why)


def shift(play: Play, sheet: Sheet, stat: Stat, by: int, why: str = "") -> None:
    """The track follows the Pool."""
    pool = sheet.pools[stat]
    before = pool.points
    pool.points = max(0, before + min(by, pool.missing))
    if pool.points != before or why:
        play.say(f"{stat} {before} → {pool.points}" if pool.points != before else "", aside(why))
    follow_pool(play, sheet, before, pool.points)


def follow_pool(play: Play, sheet: Sheet, before: int, after: int) -> None:
    if bool(before) == bool(after):
        return
    was_spent = not before and sum(bool(pool.points) for pool in sheet.pools.values()) == 1
    if was_spent and sheet.track is Track.DEBILITATED:
        # Their death was waiting, so the step that this Pool gives back was never taken.
        play.remove_all(DeathsDoor, owner=sheet.id)
    else:
        move_track(play, sheet, sheet.track.down(1 if before else -1))


def move_track(play: Play, sheet: Sheet, to: Track) -> None:
    if to is sheet.track:
        return
    if to is Track.DEAD and play.is_absent(sheet):
        if not play.all(DeathsDoor, owner=sheet.id):
            play.add(DeathsDoor(owner=sheet.id, title=f"{sheet} is at death's door"))
        play.say(f"{sheet} is", bad("at death's door,"), "which waits for their player.")
    elif to is Track.DEAD:
        _die(play, sheet)
    else:
        play.remove_all(DeathsDoor, owner=sheet.id)
        if sheet.track is Track.DEAD:
            sheet.fate = ""
        sheet.track = to
        shrug = aside(f"Just a Scratch: acts as {sheet.condition}") if sheet.condition != to else ""
        play.say(f"{sheet} is", (good if to is Track.HALE else bad)(to), shrug)


def hurt(
    play: Play, sheet: Sheet, damage: int, stat: Stat, *, armored: bool, magical: bool
) -> None:
    ward = workings.strength(play, sheet, "armor") if magical else 0
    armor = sheet.armor_rating + ward if armored and stat is Stat.MIGHT else 0
    left = max(0, damage - armor)
    working = f"{damage} − Armor {armor} = " if armor else ""
    play.foresee(f"{working}{left} {stat} damage")
    play.say(aside(working) if armor else "", bad(f"{left} damage") if left else good("No damage"))
    track = sheet.track
    for each in stat, *Stat:
        pool = sheet.pools[each]
        if taken := min(left, pool.points):
            play.changed(each, pool.points, pool.points - taken)
            left, pool.points = left - taken, pool.points - taken
            track = track if pool.points else track.down(1)
    # Only the step that they end on is told, so that a death is not buried under the others.
    if track is Track.DEAD and play.is_absent(sheet):
        move_track(play, sheet, Track.DEBILITATED)
    move_track(play, sheet, track)


@move("Take damage", by=PLAYERS, when=is_living)
def take_damage(
    play: Play,
    sheet: Mine[Sheet],
    damage: Annotated[int, Ask(low=1, high=99)] = 3,
    stat: Annotated[Stat, Ask("To")] = Stat.MIGHT,
    piercing: Annotated[bool, Ask("Ignores Armor")] = False,
    magical: Annotated[bool, Ask("From a malevolent magical creature")] = False,
) -> None:
    """Armor stops Might damage only. What a Pool cannot take spills into the next."""
    hurt(play, sheet, damage, stat, armored=not piercing, magical=magical)
    play.title = f"{sheet} is {'hurt' if is_living(sheet) else 'killed'}"


@move("Let them go", by=PLAYERS)
def accept_death(play: Play, prompt: DeathsDoor, sheet: Asked) -> None:
    _die(play, sheet)


def _die(play: Play, sheet: Sheet) -> None:
    sheet.track, sheet.fate = Track.DEAD, DIED
    play.remove_all(Prompt, owner=sheet.id)
    play.announce("A death", sheet, f"{sheet} is", bad("dead."), milestone=True)

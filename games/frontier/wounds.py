"""Damage to body and limbs, bleeding, and death."""

from datetime import timedelta
from typing import Annotated, ClassVar

from games.engine import (
    PLAYERS,
    Ask,
    Event,
    Health,
    Mine,
    Play,
    Prompt,
    State,
    bad,
    good,
    ill_news,
    is_living,
    move,
)
from games.frontier.dice.pools import pool
from games.frontier.model.belongings import Use
from games.frontier.model.sheet import ARMS, SEVERED, Limb, Sheet
from games.frontier.model.traits import LUCK

MOMENTS = timedelta(minutes=5)
# A sheet keeps its fate in the past tense, and the chronicle is in the present.
AS_IT_HAPPENS = {
    "died of wounds": "dies of wounds",
    "was killed from behind": "is killed from behind",
    "withered away": "withers away",
}
SENSELESS_FOR = timedelta(hours=1)
BLEEDING = "Until the wound is dressed, it costs 1 HP to attack, recharge, unpack or tend another."


class DeathsDoor(Prompt, kind="frontier.DeathsDoor"):
    """If it is dismissed, Cheat death stays on their sheet, and they can do nothing else."""

    holds_time: ClassVar[bool] = True
    is_urgent: ClassVar[bool] = True


class BleedingOut(Event, kind="frontier.BleedingOut"):
    """An undressed stump."""

    def happen(self, play: Play) -> None:
        sheet = play.find(Sheet, self.owner)
        if sheet and is_living(sheet) and sheet.bleeding:
            lose_hp(play, sheet, sheet.hp, "bleeds out")


class ComingTo(Event, kind="frontier.ComingTo"):
    def happen(self, play: Play) -> None:
        if (sheet := play.find(Sheet, self.owner)) and sheet.out_cold:
            sheet.out_cold = False
            play.say(f"{sheet} comes to.")

    def called_off(self, play: Play) -> None:
        """Nothing else would wake them."""
        self.happen(play)


ON_THE_CALENDAR: dict[type[Event], str] = {
    BleedingOut: "bleeds out unless the stump is dressed",
    ComingTo: "comes to",
}


def health(saga: State, sheet: Sheet) -> Health:
    if sheet.fate:
        return Health(left={"HP": 0}, states={"dead": "Another grave is about to open for you."})
    states = {}
    if not sheet.hp:
        states["at death's door"] = "Pass a Luck check or die. Until then you can do nothing else."
    if sheet.out_cold:
        states["out cold"] = "You can do nothing for an hour."
    if sheet.bleeding:
        states["bleeding"] = BLEEDING
    for limb, injury in sheet.limbs.items():
        loss = "Long guns and bows need both arms." if limb in ARMS else "You move half as far."
        if injury.is_severed:
            states[f"missing your {limb}"] = f"An undressed stump kills in five minutes. {loss}"
        elif not injury.works:
            states[f"crippled in the {limb}"] = f"It is useless until it heals. {loss}"
    # A limb counts no further than its loss, so that number would understate the blow.
    taken = {f"damage to the {limb}": sheet.limbs[limb].damage for limb in sheet.attached_limbs}
    return Health(left={"HP": sheet.hp}, taken=taken, states=states)


def wound(play: Play, sheet: Sheet, damage: int, limb: Limb | None = None) -> None:
    if limb is None or sheet.limbs[limb].is_severed:
        lose_hp(play, sheet, damage)
        return
    injury = sheet.limbs[limb]
    before, injury.damage = injury.damage, min(SEVERED, injury.damage + damage)
    state = "" if injury.works else ill_news(sheet, str(injury))
    play.say(f"{sheet}'s {limb}: damage {before} → {injury.damage}", state)
    bleed_if_severed(play, sheet, limb)


def bleed_if_severed(play: Play, sheet: Sheet, limb: Limb) -> None:
    injury = sheet.limbs[limb]
    if injury.is_severed and not injury.prosthetic and is_living(sheet):
        sheet.bleeding = True
        with play.aloud("A terrible wound"):
            play.say(f"{sheet} loses the {limb}.", milestone=bool(sheet.owner))
            if not play.all(BleedingOut, owner=sheet.id):
                _set_due(play, sheet, BleedingOut, MOMENTS)


def lose_hp(play: Play, sheet: Sheet, damage: int, how: str = "") -> None:
    before, sheet.hp = sheet.hp, max(0, sheet.hp - damage)
    play.changed(f"{sheet} {how}: HP" if how else f"{sheet}: HP", before, sheet.hp)
    if before and not sheet.hp:
        fall(play, sheet)


def use_hands(play: Play, sheet: Sheet) -> None:
    """Called after any action that takes a hand off a bleeding wound."""
    if sheet.bleeding:
        lose_hp(play, sheet, 1, "bleeds")


def warn_of_bleeding(play: Play, sheet: Sheet) -> None:
    if sheet.bleeding:
        play.foresee(f"Bleeding: this costs {'your last' if sheet.hp == 1 else 1} HP.")


def knock_out(play: Play, sheet: Sheet) -> None:
    sheet.out_cold = True
    play.remove_all(ComingTo, owner=sheet.id)
    _set_due(play, sheet, ComingTo, SENSELESS_FOR)
    play.say(f"{sheet} is", ill_news(sheet, "out cold"))


def die(play: Play, sheet: Sheet, fate: str = "died of wounds") -> None:
    sheet.hp, sheet.fate = 0, fate
    sheet.bleeding = sheet.out_cold = sheet.singing = False
    news = ill_news(sheet, f"{AS_IT_HAPPENS.get(fate, fate)}.")
    play.announce("A death", sheet, sheet.name, news, milestone=not sheet.nameless)
    keep_true(play, sheet)


def keep_true(play: Play, sheet: Sheet) -> None:
    """Call off whatever was waiting on a state that the character is no longer in."""
    if not sheet.bleeding:
        sheet.dressing = 0
        play.remove_all(BleedingOut, owner=sheet.id)
    if not sheet.out_cold:
        play.remove_all(ComingTo, owner=sheet.id)
    if sheet.fate:
        play.remove_all(Prompt, owner=sheet.id)
    elif sheet.hp:
        play.remove_all(DeathsDoor, owner=sheet.id)


@move("Take damage", by=PLAYERS, when=is_living)
def take_damage(
    play: Play,
    sheet: Mine[Sheet],
    damage: Annotated[int, Ask(low=0, high=99)] = 1,
    limb: Annotated[Limb | None, Ask("Where", nothing="The body")] = None,
    bleeds: Annotated[bool, Ask("It bleeds")] = False,
) -> None:
    """From a fall, a fire or a bite. Attacks in a fight deal their own."""
    play.title = f"{sheet} is hurt"
    if bleeds:
        sheet.bleeding = True
        play.say(bad("Bleeding"))
    wound(play, sheet, damage, limb)


@move("Cheat death", by=PLAYERS, when=lambda sheet: is_living(sheet) and not sheet.hp)
def cheat_death(play: Play, sheet: Mine[Sheet]) -> None:
    """Pass a Luck check to hang on with 1 HP, bleeding. Fail it and you die."""
    play.title = f"{sheet} is at death's door"
    # Nobody saves an ace for later at a time like this.
    luck = pool(play, sheet, LUCK).with_keepsake(play, not sheet.has_used(Use.ACE, play.now))
    _last_chance(play, sheet, luck.foresee(play).check(play).passed)


@move("Cheat death", by=PLAYERS)
def answer_deaths_door(play: Play, prompt: DeathsDoor) -> None:
    cheat_death(play, play.get(Sheet, prompt.owner))


def fall(play: Play, sheet: Sheet) -> None:
    if sheet.owner:
        play.announce("Someone falls", sheet, f"{sheet} is", bad("at death's door"))
        play.add(DeathsDoor(owner=sheet.id, title="At 0 HP: pass a Luck check or die"))
    elif sheet.nameless:
        die(play, sheet)
    else:
        score, shown = pool(play, sheet, LUCK).roll(play, "Luck at death's door")
        play.say("Death's door", *shown, score.judge().value, to=sheet.audience)
        _last_chance(play, sheet, score.judge().passed)


def _last_chance(play: Play, sheet: Sheet, passed: bool) -> None:
    if not passed:
        die(play, sheet)
        return
    sheet.hp, sheet.bleeding = 1, True
    lives = sheet.name, good("cheats death"), "with 1 HP, bleeding."
    play.announce("A narrow escape", sheet, *lives, milestone=bool(sheet.owner))
    keep_true(play, sheet)


def _set_due(play: Play, sheet: Sheet, kind: type[Event], wait: timedelta) -> None:
    play.add(kind(owner=sheet.id, title="", due=play.now + wait))
    retitle(play, sheet)


def retitle(play: Play, sheet: Sheet) -> None:
    """What is due for them follows their name. An NPC's is for the Raconteur alone."""
    for kind, what in ON_THE_CALENDAR.items():
        for event in play.all(kind, owner=sheet.id):
            event.title = f"{sheet} {what}"
            event.audience = event.kept_between if sheet.owner else []

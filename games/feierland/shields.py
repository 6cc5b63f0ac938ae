"""Sacrificing a shield to stop one blow."""

from games.engine import PLAYERS, Locked, Open, Play, move, odd
from games.feierland import checks, wounds
from games.feierland.checks import Check, Way
from games.feierland.classes import Attribute
from games.feierland.sheet import Sheet
from games.feierland.telling import Asked, answers_for, headline, tell
from games.feierland.wounds import Blow


class IncomingBlow(Asked, kind="feierland.IncomingBlow"):
    blow: Open[Locked[Blow]]


def _block(sheet: Sheet) -> Check:
    return checks.usual(sheet, Attribute.DEX, Way.NORMAL)


def offer_or_land(play: Play, target: Sheet, blow: Blow) -> None:
    if target.down or not target.shielded:
        wounds.land(play, target, blow)
        return
    hit = "hit" if blow.critical_at is None else "critical hit"
    title = f"{target} faces a {hit} for {blow.damage} from {blow.source}"
    play.add(IncomingBlow(owner=answers_for(target), sheet=target.id, title=title, blow=blow))
    tell(play, target, f"{target} may yet sacrifice a shield.")


@move("Take the hit", by=PLAYERS)
def take_blow(play: Play, prompt: IncomingBlow) -> None:
    sheet = play.get(Sheet, prompt.sheet)
    headline(play, f"{sheet} takes the hit", sheet)
    if prompt.blow.damage > sheet.hp:
        play.foresee(f"With {sheet.hp} HP left, this will be a Wound.")
    block = _block(sheet)
    play.foresee(f"A sacrificed shield stops it on {block.target} or less", block.odds)
    wounds.land(play, sheet, prompt.blow)


@move("Sacrifice the shield", by=PLAYERS)
def sacrifice_shield(play: Play, prompt: IncomingBlow) -> None:
    sheet = play.get(Sheet, prompt.sheet)
    headline(play, f"{sheet} throws up a shield", sheet)
    play.require(sheet.shielded, f"{sheet} has no shield to hand now.", rule="Shields")
    if _block(sheet).roll(play).passed:
        sheet.shield = False
        play.say(odd("The shield is ruined,"), "and the blow does nothing.")
    else:
        wounds.land(play, sheet, prompt.blow)

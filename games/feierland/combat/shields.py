"""Sacrificing a shield to stop one blow."""

from games.engine import PLAYERS, Document, Play, State, move, odd
from games.feierland.harm import wounds
from games.feierland.harm.wounds import Blow, PendingBlow
from games.feierland.model.classes import Attribute
from games.feierland.model.prompts import answers_for
from games.feierland.model.sheet import Sheet
from games.feierland.model.visibility import tell
from games.feierland.rolls import checks
from games.feierland.rolls.checks import Check, Way
from games.kit import Defence


def _with_its_attacker(prompt: Document) -> Document:
    return prompt | {"attacker": prompt["blow"]["attacker"]}


class IncomingBlow(
    PendingBlow, Defence, kind="feierland.IncomingBlow", upgraders=[_with_its_attacker]
):
    def describe(self, target: Sheet) -> str:
        hit = "hit" if self.blow.critical_at is None else "critical hit"
        return f"{target} faces a {hit} for {self.blow.damage} from {self.blow.source}"

    def dismissed(self, play: Play) -> None:
        if (target := play.find(Sheet, self.sheet)) and not target.fate:
            wounds.land(play, target, self.blow.model_copy(update={"may_call": False}))


def _block(play: State, sheet: Sheet) -> Check:
    return checks.usual(play, sheet, Attribute.DEX, Way.NORMAL)


def offer_or_land(play: Play, target: Sheet, blow: Blow) -> None:
    if target.down or not target.shielded:
        wounds.land(play, target, blow)
        return
    prompt = IncomingBlow(title="", owner=answers_for(target), sheet=target.id, blow=blow)
    play.add(prompt.named(play)).attacker = blow.attacker
    tell(play, target, f"{target} may yet sacrifice a shield.")


@move("Take the hit", by=PLAYERS)
def take_blow(play: Play, prompt: IncomingBlow) -> None:
    sheet = play.get(Sheet, prompt.sheet)
    play.title = f"{sheet} takes the hit"
    if prompt.blow.damage > sheet.hp:
        play.foresee(f"With {sheet.hp} HP left, this will be a Wound.")
    block = _block(play, sheet)
    play.foresee(f"A sacrificed shield stops it on {block.needs} or less", block.odds)
    wounds.land(play, sheet, prompt.blow)


@move("Sacrifice the shield", by=PLAYERS)
def sacrifice_shield(play: Play, prompt: IncomingBlow) -> None:
    sheet = play.get(Sheet, prompt.sheet)
    play.title = f"{sheet} throws up a shield"
    play.require(sheet.shielded, f"{sheet} has no shield to hand now.", rule="Shields")
    if _block(play, sheet).roll(play).passed:
        sheet.shield = False
        play.say(odd("The shield is ruined,"), "and the blow does nothing.")
    else:
        wounds.land(play, sheet, prompt.blow)

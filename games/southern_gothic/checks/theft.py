"""Stealing."""

from typing import Annotated

from games.engine import GM, PLAYERS, Ask, Locked, Mine, Play, Prompt, State, bad, move
from games.southern_gothic.checks.attribute_tests import AttributeTest, Boosted, Result
from games.southern_gothic.model.belongings import Property
from games.southern_gothic.model.fight import whom
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.traits import Attribute
from games.southern_gothic.model.visibility import known_as
from games.southern_gothic.money import purses
from games.southern_gothic.money.giving import Amount, goods_of, hand_over, spell_haul

THEFT_DR = 12


class Theft(Prompt, kind="southern_gothic.Theft"):
    """God says what the thief finds, since a player cannot see into another's pockets."""

    thief: Locked[str] = ""
    victim: Locked[str] = ""

    def applies(self, play: Play) -> bool:
        thief = play.find(Sheet, self.thief)
        return bool(thief and has_a_body(thief) and play.find(Sheet, self.victim))


@move("Steal", by=PLAYERS, when=lambda sheet, victim: has_a_body(sheet) and victim.id != sheet.id)
def steal(
    play: Play,
    sheet: Mine[Sheet],
    victim: Annotated[Sheet, whom("From")],
    after: Annotated[str, Ask("What you are after")] = "",
    boosted: Boosted = False,
) -> None:
    """A Bounce Test that only you and God see. On snake eyes you are caught in the act."""
    play.keep_between(sheet)
    play.title = f"{sheet} tries to steal from {victim}"
    result = AttributeTest(play, sheet, Attribute.BOUNCE, THEFT_DR, boosted).roll()
    if result.passed:
        title = f"{sheet} steals from {victim}" + (f", after {after}" if after else "")
        play.add(Theft(title=title, thief=sheet.id, victim=victim.id))
        play.say("God will say what you find.")
    elif result is Result.CRITICAL_FAILURE:
        play.keep_between([sheet, victim])
        play.say(bad(f"{victim} catches {sheet} stealing."), milestone=True)


def _loot(play: State, prompt: Theft) -> list[Property]:
    victim = play.find(Sheet, prompt.victim)
    return goods_of(victim) if victim else []


@move("Say what is taken", by=GM)
def settle_theft(
    play: Play,
    prompt: Theft,
    wealth: Amount = 0,
    goods: Annotated[list[Property], Ask(options=_loot)] = [],
) -> None:
    thief, victim = play.get(Sheet, prompt.thief), play.get(Sheet, prompt.victim)
    play.keep_between(thief)
    play.foresee(f"{victim} has {victim.purse.wealth} Wealth.")
    wealth = min(wealth, victim.purse.wealth)
    play.title = "A theft"
    haul = spell_haul(wealth, goods) if wealth or goods else "nothing"
    play.say(f"{thief} steals {haul} from {known_as(victim)}.", milestone=True)
    purses.credit(play, victim, -wealth, "Gone missing")
    purses.receive(play, thief, wealth, f"Stolen from {known_as(victim)}")
    for one in goods:
        hand_over(play, victim, thief, one)

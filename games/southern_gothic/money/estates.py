"""Who inherits from the dead."""

from typing import Annotated

from games.engine import GM, GM_ONLY, Ask, Play, Refusal, State, move
from games.southern_gothic.model.death import Estate, empty_estate
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.visibility import known_as
from games.southern_gothic.money import purses

FEW_ESTATES = 3


Heir = Annotated[Sheet | None, Ask("Heir", only=has_a_body, help="With none, the county takes it.")]


@move("Settle the estate", by=GM)
def settle_estate(play: Play, prompt: Estate, heir: Heir = None) -> None:
    dead = play.get(Sheet, prompt.of)
    if heir is dead:
        raise Refusal("Nobody inherits from themselves.", field="heir")
    wealth, goods = dead.purse.wealth, [*dead.vehicles, *dead.gear]
    play.title = f"The estate of {dead}"
    play.foresee(", ".join([f"{wealth} Wealth", *map(str, goods)]))
    play.say(f"{heir or 'The county'} inherits from {dead}.", milestone=bool(heir))
    if heir:
        purses.receive(play, heir, wealth, f"Inherited from {known_as(dead)}")
        for thing in dead.gear:
            thing.stowed, thing.played = not thing.is_ticket, False
        heir.gear += dead.gear
        heir.vehicles += dead.vehicles
        if goods:
            play.say(f"Waiting at home: {', '.join(map(str, goods))}.", to=heir)
    empty_estate(play, dead)


def _have_piled_up(play: State) -> bool:
    return len(play.all(Estate)) > FEW_ESTATES


@move("Leave them all to the county", by=GM, when=_have_piled_up)
def settle_every_estate(play: Play, prompt: Estate) -> None:
    """For after a long jump. The estates of players' characters still wait for you."""
    for estate in prompt, *play.all(Estate):
        if estate is prompt or play.get(Sheet, estate.of).is_npc:
            play.remove(estate)
            settle_estate(play, estate)
    play.keep_between(GM_ONLY)
    play.title = "The county does well out of it"

"""Abilities: picking them from the Saga's list, typing them in, and paying for them."""

from typing import Annotated

from games.common.editing import MOST_ITEMS
from games.engine import (
    PLAYERS,
    Ask,
    Mine,
    Play,
    Prose,
    Refusal,
    State,
    Table,
    TableRow,
    is_living,
    move,
    quote,
)
from games.old_gods.model import actions
from games.old_gods.model.belongings import Ability, Count, Stat
from games.old_gods.model.ruleset import in_force
from games.old_gods.model.sheet import Sheet
from games.old_gods.rolls import roller
from games.old_gods.rolls.approach import Approach
from games.old_gods.rolls.tasks import Effort


class Listed(TableRow):
    pool: Stat | None = None
    cost: int = 0
    effect: str = ""
    tier: int = 1
    # The type, focus or descriptor that gives it. Anyone may take one that has none.
    source: str = ""
    eases: int = 0
    damage: int = 0

    def as_ability(self) -> Ability:
        cost, eases, damage = (max(0, number) for number in (self.cost, self.eases, self.damage))
        return Ability(
            name=self.text, pool=self.pool, cost=cost, text=self.effect, eases=eases, damage=damage
        )


ABILITIES = Table.load(__file__, "abilities", Listed)


def open_to(play: State, sheet: Sheet) -> dict[str, Listed]:
    """Those of their Tier or lower that they lack."""
    sources = {word.casefold() for word in ("", sheet.type, sheet.focus, sheet.descriptor)}
    return {
        row.text: row
        for row in play.table(ABILITIES).rows
        if row.tier <= sheet.tier and row.source.casefold() in sources and not sheet.has(row.text)
    }


FromTheList = Annotated[str, Ask("Ability", options=lambda play, sheet: list(open_to(play, sheet)))]


@move("Pick an ability", by=PLAYERS, when=is_living, small=True)
def pick_ability(play: Play, sheet: Mine[Sheet], name: FromTheList) -> None:
    """For one that your type, focus or Tier gives you. It costs no XP."""
    learn(play, sheet, open_to(play, sheet)[name].as_ability())


@move("Type in an ability", by=PLAYERS, when=is_living, small=True)
def write_ability(
    play: Play,
    sheet: Mine[Sheet],
    name: str,
    pool: Annotated[Stat | None, Ask("Paid from")] = None,
    cost: Count = 0,
    effect: Prose = "",
) -> None:
    if cost and not pool:
        raise Refusal("Choose the Pool that pays for it.", field="pool")
    learn(play, sheet, Ability(name=name, pool=pool, cost=cost, text=effect))


def learn(play: Play, sheet: Sheet, ability: Ability) -> None:
    if len(sheet.abilities) >= MOST_ITEMS:
        raise Refusal(f"A sheet holds {MOST_ITEMS} abilities at most.")
    sheet.abilities.append(ability)
    play.foresee(" · ".join(filter(None, [ability.price or "No cost", ability.text])))
    play.title = f"{sheet} learns {ability}"


@move("Use an ability", by=PLAYERS, when=is_living)
def use_ability(
    play: Play,
    sheet: Mine[Sheet],
    ability: Ability,
    stat: Annotated[Stat, Ask("Paid from", initial=lambda ability: ability.pool or Stat.INTELLECT)],
    effort: Effort = 0,
) -> None:
    """For one that needs no roll. To roll with it, choose it in the roller."""
    how = Approach(in_force(play), sheet, stat, effort=effort, ability=ability)
    play.title = f"{sheet} uses {ability}"
    play.button = f"Spend {how.cost}" if how.cost else "Use it"
    roller.require_able(play, sheet)
    actions.spend(play, sheet)
    roller.afford(play, how)
    if ability.text:
        play.say(quote(ability.text))
    roller.pay(play, how)

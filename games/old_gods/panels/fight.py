"""A player's Fight tab: what each of their characters can do, above the fight itself."""

from games.engine import Button, Screen, Slot, ask, on_offer, panel, view
from games.kit import fight_panels
from games.old_gods import calls
from games.old_gods.combat import attacks, defence
from games.old_gods.model.fight import Fight
from games.old_gods.model.sheet import Sheet
from games.old_gods.panels.party import PoolTile, pool_tiles
from games.old_gods.rolls import tasks


@panel("parts/panels.html")
def fight_tab(saga: Screen) -> tuple[Slot, ...]:
    mine = saga.mine(Sheet)
    return (*(in_hand(sheet, len(mine) > 1) for sheet in mine), fight_panels.fight())


@view
class Blows:
    # Each with the weapon's name.
    weapons: tuple[tuple[str, Button | None], ...]
    others: tuple[Button, ...]
    is_ready: bool


def blows_of(saga: Screen, sheet: Sheet, *, is_ready: bool = False) -> Blows:
    weapons = [
        (it.name, ask(saga, attacks.attack, f"{it} · {it.damage}", sheet=sheet, weapon=it))
        for it in sheet.weapons
    ]
    other = ask(saga, attacks.attack, "Other attack" if weapons else "Attack", sheet=sheet)
    if blow := defence.blow_at(saga, sheet):
        defend = ask(saga, calls.answer_call, "Defend", prompt=blow)
    else:
        defend = ask(saga, defence.defend, sheet=sheet)
    return Blows(tuple(weapons), on_offer(other, defend), is_ready)


@view
class InHand:
    name: str
    pools: tuple[PoolTile, ...]
    blows: Blows


@panel("old_gods/in_hand.html")
def in_hand(saga: Screen, sheet: Sheet, is_one_of_many: bool) -> InHand:
    is_up = saga.the(Fight).is_turn_of(sheet)
    return InHand(
        name=sheet.name if is_one_of_many else "",
        pools=pool_tiles(
            sheet, lambda stat: ask(saga, tasks.task, sheet=sheet, preset={"stat": stat})
        ),
        blows=blows_of(saga, sheet, is_ready=is_up and not sheet.has_acted),
    )

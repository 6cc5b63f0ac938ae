"""What a row of the fight says of one fighter."""

from dataclasses import replace

from games.common.editing import opener
from games.engine import Button, Screen, Tag, ask, on_offer, tap
from games.kit import Attack, Meter, RowParts
from games.southern_gothic.combat import attacks, bestiary, blows, chess, rides
from games.southern_gothic.model import arms, health
from games.southern_gothic.model.fight import Combatant, opponents, ride_in
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.town import names


def row(saga: Screen, sheet: Sheet, fighter: Combatant, *, acting: bool) -> RowParts:
    if sheet.fate:
        return RowParts(tags=(Tag("dead", "bad"),))
    ride, tags = ride_in(saga, fighter), health.tags(sheet)
    if sheet.shocks:
        tags.append(Tag(f"Shock {sheet.shocks} of {sheet.shock_threshold}", "bad"))
    if ride:
        tags.append(Tag(f"{ride.vehicle} {ride.vehicle.hp}/{ride.vehicle.max_hp}", "odd"))
    parts = RowParts(tags=tuple(tags), meters=_hp(saga, sheet))
    if not has_a_body(sheet):
        return parts
    if not saga.is_gm:
        riding = on_offer(*_ride_buttons(saga, sheet)) if acting else ()
        return replace(parts, more=riding)
    arsenal = blows.blows_of(saga, sheet, ride)
    likeliest = next(iter(arsenal.values()))
    if not acting:
        return replace(
            parts, about=" · ".join(filter(None, [str(likeliest), _armour(saga, sheet)]))
        )
    targets = list(filter(has_a_body, opponents(saga, sheet)))
    offer = tap if sheet.is_npc else ask
    named = [
        Attack(
            str(blow),
            on_offer(
                *(
                    offer(saga, attacks.attack, _called(one), sheet=sheet, target=one, weapon=key)
                    for one in targets
                )
            ),
        )
        for key, blow in arsenal.items()
        # Bare hands go without saying, for someone who has better.
        if key != "hands" or blow is likeliest
    ]
    more = [
        ask(saga, attacks.attack, "Another attack", sheet=sheet),
        *_ride_buttons(saga, sheet),
        tap(saga, bestiary.keep_foe, sheet=sheet),
    ]
    return replace(
        parts,
        about=_armour(saga, sheet),
        attacks=tuple(named),
        buttons=on_offer(ask(saga, chess.touch_of_death, sheet=sheet)),
        more=on_offer(*more),
    )


def _ride_buttons(saga: Screen, sheet: Sheet) -> list[Button | None]:
    get_in = ask(saga, rides.get_in, "Get in a vehicle", sheet=sheet)
    return [get_in, tap(saga, rides.get_out, sheet=sheet)]


def _hp(saga: Screen, sheet: Sheet) -> tuple[Meter, ...]:
    if not sheet.max_hp or (sheet.is_npc and not saga.is_gm):
        return ()
    change = opener(saga, sheet, "hp", "Change") if saga.is_gm else None
    return (Meter(health.name_of_hp(sheet), sheet.hp, sheet.max_hp, change),)


def _armour(saga: Screen, sheet: Sheet) -> str:
    armour = sheet.armour
    return f"{armour} stops {arms.protection(saga, armour.protection).stops}" if armour else ""


def _called(sheet: Sheet) -> str:
    return sheet.name if sheet.is_npc else names.short(sheet)

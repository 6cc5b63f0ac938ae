"""What a creature's row and a character's row say in a fight."""

from games.engine import Screen, Tag, ask, is_living, on_offer, tap
from games.kit import Attack, Fighter, Meter, RowParts, fight_panels, fights
from games.old_gods import intrusions
from games.old_gods.combat import bestiary, defence
from games.old_gods.health import harm
from games.old_gods.model import workings
from games.old_gods.model.creatures import Blow, Creature, wound_creature
from games.old_gods.model.fight import Fight
from games.old_gods.model.ruleset import in_force
from games.old_gods.model.sheet import Sheet
from games.old_gods.panels import standing

# With more foes than this, a row has only its usual attack until it is opened.
FEW = 3


def creature_row(saga: Screen, foe: Creature, place: Fighter, *, acting: bool) -> RowParts:
    if not (foe.known or saga.is_gm):
        return RowParts(tags=creature_tags(saga, foe))
    armor = f" · Armor {foe.armor}" if foe.armor else ""
    health = Meter("Health", foe.health, foe.full_health, ask(saga, wound_creature, creature=foe))
    is_in_hand = saga.is_gm and acting and is_living(foe)
    can_attack = is_in_hand and place.side == "foes" and not foe.held_by(place.conditions)
    more = is_in_hand and on_offer(
        ask(saga, defence.strike, "Another attack", creature=foe),
        ask(saga, bestiary.name_attack, creature=foe),
    )
    return RowParts(
        about=f"Level {foe.level} · target {3 * foe.level_under(place.conditions)}{armor}",
        tags=creature_tags(saga, foe),
        meters=(health,) if is_living(foe) else (),
        attacks=_attacks(saga, foe) if can_attack else (),
        more=more or (),
    )


def creature_tags(saga: Screen, foe: Creature) -> tuple[Tag, ...]:
    tags = {
        Tag("secret level"): saga.is_gm and not foe.known,
        Tag(foe.fate, "good"): bool(foe.fate),
        Tag(f"bound: {foe.bound} rounds", "odd"): bool(foe.bound),
    }
    return tuple(tag for tag, applies in tags.items() if applies)


def _attacks(saga: Screen, foe: Creature) -> tuple[Attack, ...]:
    party = fights.roster(saga, Sheet, "party")
    targets = [one for one in party if is_living(one) and not saga.is_absent(one)]

    def with_targets(blow: Blow | None) -> Attack:
        buttons = [
            tap(saga, defence.strike, one.first_name, creature=foe, sheets=[one], attack=blow)
            for one in targets
        ]
        name = f"{blow or 'Attacks'} for {foe.deals(in_force(saga), blow)}"
        return Attack(name, on_offer(*buttons))

    is_a_crowd = sum(one.side == "foes" and not one.out for one in saga.the(Fight).fighters) > FEW
    is_brief = is_a_crowd and saga.query.get(fight_panels.OPENED) != foe.id
    blows = foe.attacks[:1] if is_brief else foe.attacks
    return tuple(map(with_targets, blows)) or (with_targets(None),)


def character_row(saga: Screen, sheet: Sheet, *, acting: bool) -> RowParts:
    meters = [
        Meter(
            stat,
            pool.points,
            pool.most,
            standing.call_on(saga, sheet, stat) if saga.is_gm else None,
        )
        for stat, pool in sheet.pools.items()
    ]
    more = acting and on_offer(
        ask(saga, harm.take_damage, "Damage", sheet=sheet),
        ask(saga, intrusions.intrude, "Intrude", sheet=sheet),
    )
    return RowParts(
        about=_in_brief(saga, sheet) if saga.is_gm else "",
        tags=tuple(standing.track(sheet)),
        meters=tuple(meters),
        more=more or (),
    )


def _in_brief(saga: Screen, sheet: Sheet) -> str:
    """What the GM has on their card between fights. Until it is opened, a row has one line."""
    is_open = saga.query.get(fight_panels.OPENED) == sheet.id
    numbers = standing.numbers(sheet) if is_open else [f"{sheet.xp} XP"]
    return " · ".join([*numbers, *(one.name for one in workings.upon(saga, sheet))])

"""What a creature's row and a character's row say in a fight."""

from games.engine import Screen, ask, on_offer, tap
from games.kit import Attack, Meter, RowParts, Tag
from games.old_gods import calls, harm, intrusions
from games.old_gods.creatures import Blow, Creature, wound_creature
from games.old_gods.ruleset import in_force
from games.old_gods.sheet import Sheet, Track, present


def creature_row(saga: Screen, foe: Creature, *, acting: bool) -> RowParts:
    shows_numbers = foe.known or saga.is_gm
    armor = f" · Armor {foe.armor}" if foe.armor else ""
    tags = {
        Tag(foe.fate, "good"): bool(foe.fate),
        Tag("secret level"): saga.is_gm and not foe.known,
        Tag(f"bound: {foe.bound} rounds", "odd"): bool(foe.bound),
    }
    health = Meter("Health", foe.health, foe.full_health, ask(saga, wound_creature, creature=foe))
    attacks = saga.is_gm and acting and not foe.fate
    return RowParts(
        about=f"Level {foe.level} · target {3 * foe.level}{armor}" if shows_numbers else "",
        tags=tuple(tag for tag, applies in tags.items() if applies),
        meters=(health,) if shows_numbers and not foe.fate else (),
        attacks=_attacks(saga, foe) if attacks else (),
        more=on_offer(ask(saga, calls.strike, "Another attack", creature=foe)) if attacks else (),
    )


def _attacks(saga: Screen, foe: Creature) -> tuple[Attack, ...]:
    found = []
    attacks: list[Blow | None] = [*foe.attacks]
    for attack in attacks or [None]:
        targets = [
            tap(saga, calls.strike, one.name.split()[0], creature=foe, sheets=[one], attack=attack)
            for one in present(saga)
        ]
        name = f"{attack or 'Attacks'} for {foe.deals(in_force(saga), attack)}"
        found.append(Attack(name, on_offer(*targets)))
    return tuple(found)


def character_row(saga: Screen, sheet: Sheet) -> RowParts:
    meters = [
        Meter(
            stat,
            pool.points,
            pool.most,
            ask(saga, calls.call_roll, preset={"sheets": [sheet], "stat": stat}),
        )
        for stat, pool in sheet.pools.items()
    ]
    return RowParts(
        tags=(Tag(sheet.track, "bad"),) if sheet.track is not Track.HALE else (),
        meters=tuple(meters),
        more=on_offer(
            ask(saga, harm.take_damage, "Damage", sheet=sheet),
            ask(saga, intrusions.intrude, "Intrude", sheet=sheet),
        ),
    )

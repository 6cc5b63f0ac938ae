"""The Sheet tab. In a fight, the roller gives way to the turn order."""

from games.common import editing, party, saved_rolls
from games.common.person_panels import person
from games.engine import Button, Screen, ask, form, is_living, link, tap, ui
from games.kit import encounter, fight_panels
from games.old_gods import calls, intrusions
from games.old_gods.characters import abilities, goods
from games.old_gods.combat import attacks, defence
from games.old_gods.health import harm, recovery
from games.old_gods.model.belongings import Ability, Stat
from games.old_gods.model.fight import Fight
from games.old_gods.model.sheet import Sheet
from games.old_gods.panels import creatures, cyphers, gear, growth, standing
from games.old_gods.panels.newcomer import newcomer
from games.old_gods.rolls import tasks


@ui.panel
def sheet_tab(saga: Screen) -> ui.Content:
    sheet = saga.character
    if sheet is None:
        return newcomer()
    heading = party.heading(saga, sheet)
    if not isinstance(sheet, Sheet):
        return heading, creatures.numbers(sheet), person(sheet), ui.row(party.links(saga, sheet))
    rest = details(sheet)
    if not (saga.viewer.acts_for(sheet) and is_living(sheet)):
        top = [pools(saga, sheet)]
    elif encounter.is_on(saga) and not saga.is_gm:
        top = [in_hand(sheet), fight_panels.fight()]
        rest = details_in_a_fight(sheet.id, sheet.model_dump_json(exclude={"pools", "has_acted"}))
    else:
        roller = ui.card("", form(saga, tasks.task, sheet=sheet), css="no-print")
        top = [roller, ui.on_paper(pools(saga, sheet)), blows(saga, sheet)]
    return (
        heading,
        ui.columns(ui.stack(top), ui.stack(rest)),
        saga.is_gm and _for_the_gm(saga, sheet),
    )


def _for_the_gm(saga: Screen, sheet: Sheet) -> ui.Content:
    buy = ui.row(ask(saga, goods.buy, "Buy from the store", sheet=sheet))
    return ui.columns(ui.stack(cyphers.carried(sheet), gear.gear(sheet), buy), growth.growth(sheet))


def pools(saga: Screen, sheet: Sheet) -> ui.Content:
    tiles = standing.PoolTile.all_of(sheet)
    rolls = [ask(saga, tasks.task, sheet=sheet, preset={"stat": stat}) for stat in sheet.pools]
    return ui.drawing("old_gods/pools.html", tuple(zip(tiles, rolls, strict=True)))


def blows(saga: Screen, sheet: Sheet, css: str = "") -> ui.Content:
    weapons = [
        ui.button(
            ask(saga, attacks.attack, f"{it} · {it.damage}", sheet=sheet, weapon=it),
            css=css,
            name=f"Attack with {it}",
        )
        for it in sheet.weapons
    ]
    other = ask(saga, attacks.attack, "Other attack" if weapons else "Attack", sheet=sheet)
    if blow := defence.blow_at(saga, sheet):
        defend = ask(saga, calls.answer_call, "Defend", prompt=blow)
    else:
        defend = ask(saga, defence.defend, sheet=sheet)
    return ui.row(weapons, other, defend, fill=True, css="no-print")


@ui.panel
def in_hand(saga: Screen, sheet: Sheet) -> ui.Content:
    is_ready = saga.the(Fight).is_turn_of(sheet) and not sheet.has_acted
    return pools(saga, sheet), blows(saga, sheet, "accent" * is_ready)


@ui.panel
def details(saga: Screen, sheet: Sheet) -> ui.Content:
    return _details(saga, sheet, saved_rolls.saved_rolls())


@ui.panel
def details_in_a_fight(saga: Screen, id: str, but_for_its_pools: str) -> ui.Content:
    """Nothing here shows the Pools in a fight, so a hit need not have it worked out again."""
    sheet = Sheet.model_validate_json(but_for_its_pools)
    return _details(
        saga, sheet, ui.card("Your own rolls", saved_rolls.buttons(saga, sheet), css="no-print")
    )


def _details(saga: Screen, sheet: Sheet, own_rolls: ui.Content) -> ui.Content:
    return (
        _state(saga, sheet),
        _abilities(saga, sheet),
        own_rolls,
        not saga.is_gm and _in_short(saga, sheet),
        ui.row(party.links(saga, sheet), fill=True),
    )


def _state(saga: Screen, sheet: Sheet) -> ui.Content:
    is_playing = saga.viewer.acts_for(sheet) and is_living(sheet)
    meanings = harm.health(saga, sheet).states.values() if is_playing else ()
    luck = f"Player intrusion · {'free' if intrusions.free_break(saga, sheet) else '1 XP'}"
    return ui.card(
        "",
        ui.heading(ui.terms(sheet.track), ui.facts(*standing.numbers(sheet))),
        ui.text(meanings, tone="bad"),
        ui.row(standing.track(sheet)[1:], standing.at_work(saga, sheet)),
        ui.text(ui.facts("Recovery", f"1d6 + {sheet.tier + sheet.recovery_bonus}"), tone="label"),
        _recoveries(saga, sheet),
        ui.row(
            ui.danger(ask(saga, harm.take_damage, sheet=sheet)),
            ask(saga, intrusions.player_intrusion, luck, sheet=sheet),
            fill=True,
        ),
        is_playing and (saga.is_gm or encounter.is_calm(saga)) and _by_hand(saga, sheet),
    )


def _by_hand(saga: Screen, sheet: Sheet) -> ui.Content:
    lines = []
    for stat, pool in sheet.pools.items():
        steps = editing.steps(saga, sheet, f"pools.{stat}.points")
        lines.append(ui.line(stat, ui.counter(stat, pool.points, steps)))
    return ui.folded("Change a Pool by hand", lines)


def _recoveries(saga: Screen, sheet: Sheet) -> ui.Content:
    # In a fight its form shows the allies' help, or every hit on an ally would redraw this.
    is_calm = encounter.is_calm(saga)
    roll = (tap if is_calm and sheet.missing else ask)(saga, recovery.recover, sheet=sheet)
    helped = recovery.comforts(saga, sheet) if roll and is_calm else {}
    alone = ask(saga, recovery.recover, "Go without", sheet=sheet, preset={"helped": []})
    return (
        ui.drawing("old_gods/recoveries.html", (recovery.RECOVERIES, sheet.recoveries, roll)),
        bool(helped) and ui.line(ui.small("; ".join(helped.values())), ui.quiet(alone)),
    )


def _abilities(saga: Screen, sheet: Sheet) -> ui.Content:
    listed = (
        ui.item(it.name, ui.tag(it.price), note=it.text, side=_using(saga, sheet, it))
        for it in sheet.abilities
    )
    is_own = not saga.is_gm and saga.viewer.acts_for(sheet)
    grow = f"Growth: skills, arcs and Tier {sheet.tier}"
    return (
        ui.card("Abilities", ui.items(listed, empty="None yet. Pick them under Growth.")),
        is_own and ui.go(grow, link("growth", sheet), "accent" * growth.can_buy(sheet)),
    )


def _using(saga: Screen, sheet: Sheet, ability: Ability) -> Button | None:
    if ability.damage:
        weapon = {"weapon": attacks.weapon_for(sheet, ability)}
        return ask(saga, attacks.attack, sheet=sheet, ability=ability, preset=weapon)
    if ability.eases:
        stat = {"stat": ability.pool or Stat.MIGHT}
        return ask(saga, tasks.task, "Roll", sheet=sheet, ability=ability, preset=stat)
    pool = {"stat": ability.pool} if ability.pool else {}
    use = ask(saga, abilities.use_ability, "Use", sheet=sheet, ability=ability, **pool)
    return use if ability.cost else None


def _in_short(saga: Screen, sheet: Sheet) -> ui.Content:
    """What the other tabs hold: on paper, and for a sheet that has no such tabs."""
    is_mine = saga.viewer.acts_for(sheet)
    lists = sheet.lists_in_words() | {
        "Cyphers": [f"{it}" + f" (level {it.level})" * it.identified for it in sheet.cyphers],
        "Arcs": [it.name for it in sheet.arcs],
        "Money": [f"${sheet.dollars:,}"] * is_mine,
        "Private notes": [sheet.journal] if sheet.journal else [],
    }
    lines = (ui.text(ui.bold(f"{name}:"), ", ".join(them)) for name, them in lists.items() if them)
    card = ui.card("", lines)
    return ui.on_paper(card) if is_mine and is_living(sheet) else card

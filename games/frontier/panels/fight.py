"""What goes above the kit's rows: the face-off, a player's own move and the street."""

from collections.abc import Iterator

from games.engine import ANYONE, Prompt, Screen, Slot, ask, tap, ui
from games.frontier import checks, wounds
from games.frontier.combat import initiative, tactics
from games.frontier.model.fight import ACTIONS, Combatant, Fight, Fighter, other_side
from games.frontier.model.sheet import Sheet
from games.frontier.panels import fighters, health, newcomer, street
from games.frontier.panels.fighters import Mark


@ui.panel
def above_the_rows(saga: Screen) -> ui.Content:
    fight = saga.the(Fight)
    # No player's own secrets bear on this, so it is worked out once for all the phones.
    seen = saga if saga.is_gm else Screen(saga.game, saga.store, ANYONE)
    found = ((seen.find(Sheet, one.id), one) for one in fight.fighters if not one.out)
    here = [Combatant(sheet, one) for sheet, one in found if sheet]
    return (
        fight.is_facing_off and face_off(),
        not saga.is_gm and _moves(seen, here),
        street.of(here, for_the_gm=saga.is_gm),
    )


def _moves(seen: Screen, here: list[Combatant]) -> Iterator[Slot]:
    """Each is handed what it needs of the fight, so that someone else's hit leaves it alone."""
    someone_bleeds = any(sheet.bleeding for sheet, _ in here)
    hiding = {one.side for _, one in here if one.sneaking}
    played = [one for sheet, one in here if sheet.owner]
    yield onlooker("you", tuple(one.id for one in played))
    for one in played:
        a_foe_hides = other_side(one.side) in hiding
        yield your_move(one.id, one, fighters.marks(seen, one), someone_bleeds, a_foe_hides)


@ui.panel
def onlooker(saga: Screen, who: str, fighting: tuple[str, ...]) -> ui.Content:
    mine = saga.mine(Sheet)
    if not mine:
        return newcomer.nobody()
    left_out = (sheet for sheet in mine if sheet.id not in fighting)
    return [
        ui.text(f"{one} is not in this fight. The Raconteur can bring you in.") for one in left_out
    ]


@ui.panel
def face_off(saga: Screen) -> ui.Content:
    pairs, draws = initiative.facing_off(saga), []
    for comrade, foe in pairs:
        text = fighters.with_odds("Draw!", initiative.odds_on(saga, (comrade, foe)))
        if draw := tap(saga, initiative.face_off, text, sheet=comrade.sheet):
            draws.append(ui.item(f"{comrade.sheet} faces {foe.sheet}", side=ui.primary(draw)))
    first = "Whoever draws first rolls." if pairs[1:] else ""
    names = " or ".join(comrade.sheet.name for comrade, _ in pairs)
    return (
        ui.text(first, "Win, and the whole posse goes first.", tone="muted"),
        ui.items(draws, empty=f"Waiting for {names} to draw."),
    )


@ui.panel
def your_move(
    saga: Screen,
    id: str,
    fighter: Fighter,
    marks: tuple[Mark, ...],
    someone_bleeds: bool,
    a_foe_hides: bool,
) -> ui.Content:
    sheet = saga.find(Sheet, id) if saga.viewer.is_one_of([id]) else None
    if sheet is None or sheet.fate:
        return None
    is_asked = any(prompt.is_urgent for prompt in saga.all(Prompt, owner=id))
    pips = ui.pips("Actions", fighter.actions, max(ACTIONS, fighter.actions), "odd", round=True)
    tags = (
        fighter.free_stride and ui.tag("free stride", "good"),
        fighter.free_attack and sheet.wields_two and ui.tag("free attack", "good"),
        fighter.held and ui.tag("holding an action", "odd"),
        not all(map(sheet.can_wield, sheet.in_hand))
        and ui.tag("too few arms for your weapon", "bad"),
    )
    head = ui.line((ui.terms("Actions"), pips, tags), ui.small(sheet.name))
    if is_asked or not fighter.could_act(sheet):
        last_chance = None if is_asked else tap(saga, wounds.cheat_death, sheet=sheet)
        return head, health.bleeding(saga, sheet), ui.primary(last_chance)
    alone = saga.supposing(Fight(id=Fight.only_id(), fighters=[fighter]))
    attacks = [
        (
            ui.small(ui.terms(f"Attack: {name}")),
            ui.row(ui.primary(targets[0]), targets[1:], fill=True),
        )
        for name, targets in fighters.attacks(alone, sheet, fighter, marks)
    ]
    others = (
        fighters.other_actions(alone, sheet, fighter, marks),
        a_foe_hides and ask(saga, tactics.seek, sheet=sheet),
        ask(saga, checks.attempt, "Try…", sheet=sheet),
        aid(sheet, someone_bleeds),
    )
    urgent = map(ui.primary, fighters.ready(alone, sheet, urgent=True))
    return ui.stack(
        head,
        health.bleeding(saga, sheet),
        ui.row(urgent, fill=True),
        attacks,
        ui.row(others, fill=True),
        css="you",
    )


@ui.panel
def aid(saga: Screen, sheet: Sheet, someone_bleeds: bool) -> ui.Content:
    """A panel apart, since one who carries medicine must look at everyone's wounds."""
    return health.care(saga, sheet, dressing=someone_bleeds)

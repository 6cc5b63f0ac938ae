"""A character's sheet, and an NPC's numbers on their page."""

from games.common import pages, party
from games.common.editing import switch
from games.common.saved_rolls import saved_rolls
from games.engine import Move, Named, Screen, Subject, ask, form, link, on_offer, signed, tap, ui
from games.go_gentle.harm import condition_penalty, fates, wounds
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.panels.builder import builder, welcome
from games.go_gentle.panels.health import health
from games.go_gentle.rolls import tasks
from games.go_gentle.rolls.contests import attack, contest, rattle
from games.go_gentle.rolls.steadying import steady
from games.kit import fight_moves

AT_SOMEONE: tuple[Move[...], ...] = (attack, rattle, contest, steady)


@ui.panel
def sheet_tab(saga: Screen) -> ui.Content:
    sheet = saga.character
    if not isinstance(sheet, Sheet):
        pick = ui.empty("Pick someone from", Named("People.", link("people")))
        return pick if saga.is_gm else welcome(saga)
    can_build = saga.viewer.acts_for(sheet) and not sheet.fate
    return (
        sheet.owner == saga.seat.id and welcome(saga),
        party.heading(saga, sheet, ui.facts(sheet.concept, sheet.role)),
        builder(sheet) if can_build and (sheet.draft or "build" in saga.query) else in_play(sheet),
    )


@ui.panel
def in_play(saga: Screen, sheet: Sheet) -> ui.Content:
    plays = saga.viewer.acts_for(sheet) and not sheet.fate
    can_act = plays and (saga.is_gm or not sheet.out_of_action)
    deeds = (ask(saga, move, sheet=sheet) for move in AT_SOMEONE)
    roller = can_act and ui.on_screen(
        ui.row(deeds, fill=True, css="deeds"), ui.card("", form(saga, tasks.roll_task, sheet=sheet))
    )
    build = plays and ui.go("Traits and powers", link("sheet", sheet, build=""))
    reveal = tap(saga, pages.reveal_page, subject=sheet)
    return ui.columns(
        ui.stack(
            roller,
            ui.on_paper(_traits(sheet)) if roller else _traits(sheet),
            _gifts(sheet),
            _against(saga, sheet),
        ),
        ui.stack(
            health(sheet),
            _for_the_gm(saga, sheet),
            bool(sheet.owner) and saved_rolls(),
            ui.row(reveal, build, party.links(saga, sheet), fill=True),
        ),
    )


@ui.panel
def numbers(saga: Screen, sheet: Subject) -> ui.Content:
    if not isinstance(sheet, Sheet) or sheet.owner:
        return None
    parts = _traits(sheet), _gifts(sheet), health(sheet), _against(saga, sheet)
    return ui.stack(parts, _for_the_gm(saga, sheet))


def _traits(sheet: Sheet) -> ui.Content:
    tiles = ui.tiles((ui.tile(one.name, signed(one.rating)) for one in sheet.traits), tight=True)
    unknown = ui.text("None that you know of.", tone="muted")
    return ui.card("Traits", tiles or unknown, side=ui.tag(sheet.role))


def _gifts(sheet: Sheet) -> ui.Content:
    listed = (
        ui.item(ui.span(one.name, tone=sort), ui.tag("BIG " * one.big + sort), note=one.text)
        for sort, gifts in (("power", sheet.powers), ("flaw", sheet.flaws))
        for one in gifts
    )
    return ui.card("Powers and flaws", ui.items(listed))


def _against(saga: Screen, target: Sheet) -> ui.Content:
    """What those whom this seat plays can do to someone else."""
    if target.fate or (target.owner and saga.viewer.acts_for(target)):
        return None
    played = saga.party(Sheet) if saga.is_gm else saga.mine(Sheet)
    rows = [_deeds(saga, sheet, target) for sheet in played if not sheet.out_of_action]
    return ui.folded("Have one of the party act on them", rows) if saga.is_gm else rows


def _deeds(saga: Screen, sheet: Sheet, target: Sheet) -> ui.Content:
    offers = on_offer(*(ask(saga, move, sheet=sheet, target=target) for move in AT_SOMEONE))
    buttons = (ui.button(one, name=f"{sheet}: {one.text.lower()} {target}") for one in offers)
    label = ui.text(f"{sheet} acts on them", tone="label")
    return ui.on_screen(label, ui.row(buttons, fill=True, css="deeds"))


def _for_the_gm(saga: Screen, sheet: Sheet) -> ui.Content:
    if not saga.is_gm or sheet.fate:
        return None

    mending = wounds.clear_injury, condition_penalty.sleep_it_off, wounds.get_up
    study = switch(saga, sheet, "studied", "Show players their Traits", "Hide their Traits")
    buttons = (
        ask(saga, wounds.deal_damage, sheet=sheet),
        (tap(saga, move, sheet=sheet) for move in (*mending, fight_moves.join_fight)),
        switch(saga, sheet, "plot_immunity", "Give plot immunity", "End plot immunity"),
        not sheet.owner and study,
        ui.danger(ask(saga, fates.write_out, sheet=sheet)),
    )
    return ui.on_screen(ui.card("For the GM", ui.row(buttons, fill=True)))

"""A character's sheet: their own to a player, and anyone's to the GM."""

from typing import NamedTuple

from games.common import editing, pages
from games.engine import (
    Button,
    Form,
    Move,
    Named,
    Screen,
    Slot,
    ask,
    form,
    link,
    on_offer,
    panel,
    tap,
    view,
)
from games.go_gentle.creation import characters
from games.go_gentle.harm import condition_penalty, fates, wounds
from games.go_gentle.model.fight import Fight
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.panels import parts
from games.go_gentle.panels.builder import builder
from games.go_gentle.panels.health import health, vitals
from games.go_gentle.rolls import contests, steadying, tasks
from games.kit import fight_moves

AT_SOMEONE: tuple[Move[...], ...] = (
    contests.attack,
    contests.rattle,
    contests.contest,
    steadying.steady,
)


@view
class SheetTab:
    panels: tuple[Slot, ...]
    name: str = ""
    # Nothing on a player's own sheet, whose name is at the top of the screen.
    about: str = ""
    role: str = ""
    fate: str = ""


@panel("go_gentle/sheet_tab.html")
def sheet_tab(saga: Screen) -> SheetTab:
    sheet = saga.character
    if not isinstance(sheet, Sheet):
        return SheetTab((welcome(),))
    is_own = sheet.owner == saga.seat.id
    can_build = saga.viewer.acts_for(sheet) and not sheet.fate
    is_building = can_build and (sheet.draft or "build" in saga.query)
    shown = builder(sheet) if is_building else in_play(sheet)
    needs_another = sheet.fate and is_own and not saga.mine(Sheet)
    return SheetTab(
        panels=(shown, welcome()) if needs_another else (shown,),
        name=sheet.name,
        about="" if is_own else parts.about(saga, sheet),
        role=sheet.role if sheet.concept else "",
        fate=sheet.fate,
    )


@view
class Welcome:
    # Where the GM is sent instead.
    party_and_cast: tuple[str, str] | None
    roll: Button | None
    build: Button | None


@panel("go_gentle/welcome.html")
def welcome(saga: Screen) -> Welcome:
    return Welcome(
        party_and_cast=(link("party"), link("cast")) if saga.is_gm else None,
        roll=tap(saga, characters.roll_character, seat=saga.seat),
        build=ask(saga, characters.make_character, seat=saga.seat),
    )


class PowerOrFlaw(NamedTuple):
    sort: str
    name: str
    text: str
    big: bool


@view
class InPlay:
    name: str
    to_the_fight: Named | None
    vitals: Slot
    roller: Form | None
    traits: tuple[tuple[str, int], ...]
    actions: tuple[Button, ...]
    # Those whom this seat plays, each with what they can do to this character.
    against: tuple[tuple[str, tuple[Button, ...]], ...]
    folds_against: bool
    health: Slot
    powers_and_flaws: tuple[PowerOrFlaw, ...]
    links: tuple[Named, ...]
    for_the_gm: tuple[Button, ...]
    write_out: Button | None


@panel("go_gentle/sheet.html")
def in_play(saga: Screen, sheet: Sheet) -> InPlay:
    plays = saga.viewer.acts_for(sheet)
    can_act = plays and (saga.is_gm or not sheet.out_of_action)
    is_up = plays and saga.the(Fight).is_turn_of(sheet)
    turn = f"It is {'their' if saga.is_gm else 'your'} turn: to the fight"
    links = {
        Named("Traits and powers", link("sheet", sheet, build="")): plays and not sheet.fate,
        Named("Edit sheet", link("edit", sheet)): plays,
        Named("Notes", link("about", sheet)): True,
    }
    return InPlay(
        name=sheet.name,
        to_the_fight=Named(turn, link("fight")) if is_up else None,
        vitals=vitals(sheet),
        roller=form(saga, tasks.roll_task, sheet=sheet) if can_act else None,
        traits=parts.traits_of(sheet),
        actions=on_offer(*(ask(saga, m, sheet=sheet) for m in AT_SOMEONE)) if can_act else (),
        against=() if sheet.fate or (plays and sheet.owner) else _against(saga, sheet),
        folds_against=plays,
        health=health(sheet),
        powers_and_flaws=(
            *(PowerOrFlaw("power", one.name, one.text, one.big) for one in sheet.powers),
            *(PowerOrFlaw("flaw", one.name, one.text, one.big) for one in sheet.flaws),
        ),
        links=tuple(one for one, is_offered in links.items() if is_offered),
        for_the_gm=_for_the_gm(saga, sheet) if saga.is_gm and not sheet.fate else (),
        write_out=ask(saga, fates.write_out, sheet=sheet),
    )


def _against(saga: Screen, target: Sheet) -> tuple[tuple[str, tuple[Button, ...]], ...]:
    played = saga.party(Sheet) if saga.is_gm else saga.mine(Sheet)
    return tuple(
        (one.name, on_offer(*(ask(saga, move, sheet=one, target=target) for move in AT_SOMEONE)))
        for one in played
        if not one.out_of_action
    )


def _for_the_gm(saga: Screen, sheet: Sheet) -> tuple[Button, ...]:
    def switch(field: str, is_on: bool, to_on: str, to_off: str) -> Button | None:
        text = to_off if is_on else to_on
        return tap(saga, editing.edit, text, record=sheet, field=field, value=not is_on)

    studied = switch("studied", sheet.studied, "Show players their Traits", "Hide their Traits")
    return on_offer(
        ask(saga, wounds.deal_damage, sheet=sheet),
        tap(saga, wounds.clear_injury, sheet=sheet),
        tap(saga, condition_penalty.sleep_it_off, sheet=sheet),
        tap(saga, wounds.get_up, sheet=sheet),
        tap(saga, pages.reveal_page, subject=sheet),
        tap(saga, fight_moves.join_fight, sheet=sheet),
        switch("plot_immunity", sheet.plot_immunity, "Give plot immunity", "End plot immunity"),
        None if sheet.owner else studied,
    )

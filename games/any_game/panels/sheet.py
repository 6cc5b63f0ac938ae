"""A character's sheet, laid out as the design says."""

from games.any_game.model.design import GAUGES, SCORES, Design, SheetField, Sort, is_designed, same
from games.any_game.model.sheet import Sheet, Value
from games.any_game.panels import parts
from games.any_game.rolls import making
from games.any_game.sheets import changes, creation, harm, numbers, rests
from games.common import paper, party, rolls, saved_rolls
from games.engine import Button, Screen, ask, find_rolls, form, link, tap, ui


@ui.panel
def sheet_tab(saga: Screen) -> ui.Content:
    sheet = saga.character
    if isinstance(sheet, Sheet):
        return whole_sheet(sheet), saved_rolls.saved_rolls(), foot(sheet)
    if saga.is_gm:
        return ui.empty("Choose someone from the party.", ui.go("To the table", link()))
    return welcome()


@ui.panel
def welcome(saga: Screen) -> ui.Content:
    if not is_designed(saga):
        return ui.empty("The game is still being set up. Your sheet will appear here.")
    style = saga.the(Design).style
    return ui.card(
        style.name,
        ui.heading("Make your character"),
        _paragraphs(style.about),
        form(saga, creation.make_character, seat=saga.seat),
        paper.way_in(saga),
    )


@ui.panel
def whole_sheet(saga: Screen, sheet: Sheet) -> ui.Content:
    return party.heading(saga, sheet), sections(saga, sheet)


@ui.panel
def foot(saga: Screen, sheet: Sheet) -> ui.Content:
    is_theirs = saga.viewer.acts_for(sheet)
    has_numbers = is_theirs and numbers.settable_on(saga, sheet)
    again = (
        is_theirs
        and not saga.is_gm
        and ask(saga, creation.make_character, "Another character", seat=saga.seat)
    )
    buttons = ui.row(
        ask(saga, rests.rest, sheet=sheet),
        ask(saga, changes.set_numbers, sheet=sheet) if has_numbers else None,
        ask(saga, harm.deal_harm, sheet=sheet),
        ask(saga, harm.heal, sheet=sheet),
        ask(saga, harm.die, sheet=sheet),
        tap(saga, creation.keep_foe, sheet=sheet),
        party.links(saga, sheet, "Name and details"),
        again,
    )
    return ui.on_screen(buttons, _meanings(saga.the(Design), sheet))


def sections(saga: Screen, sheet: Sheet, *, first: str = "") -> ui.Content:
    """A section that is named `first` is brought to the top, where it can be seen."""
    design = saga.the(Design)
    by_field = {
        name: ask(saga, making.make_roll, sheet=sheet, roll=roll, preset=chosen)
        for name, (roll, chosen) in parts.rolls_by_field(design).items()
    }
    in_order = sorted(design.sections.items(), key=lambda section: not same(section[0], first))
    cards = [_section(saga, sheet, name, fields, by_field) for name, fields in in_order]
    buttons = [parts.roll_button(saga, sheet, roll) for roll in design.rolls]
    rolling = ui.on_screen(ui.card("Rolls", ui.row(buttons, fill=True)))
    drawn = [card for card in (*cards[:1], rolling, *cards[1:]) if card]
    half = (len(drawn) + 1) // 2
    columns = ui.columns(ui.stack(drawn[:half]), ui.stack(drawn[half:]))
    return columns or ui.empty("There is nothing on this sheet yet.")


def _section(
    saga: Screen,
    sheet: Sheet,
    name: str,
    fields: list[SheetField],
    rolling: dict[str, Button | None],
) -> ui.Content:
    tiles = [
        ui.tile(
            field.name,
            parts.minus(value.number),
            rolling.get(field.name) or parts.setter(saga, sheet, field),
            note=value.problem or parts.WHO_SEES.get(field.seen_by, ""),
            tone="odd" if value.problem else "",
        )
        for field, value in parts.shown(sheet, fields, *SCORES)
    ]
    others = [
        parts.gauge(saga, sheet, field, value)
        if field.sort in GAUGES
        else _words(saga, sheet, field, value)
        for field, value in parts.shown(sheet, fields, *(set(Sort) - SCORES))
    ]
    # Four would leave one alone on a row.
    rows = [tiles[:2], tiles[2:]] if len(tiles) == 4 else [tiles]
    return ui.card(name, map(ui.tiles, rows), others)


def _words(saga: Screen, sheet: Sheet, field: SheetField, value: Value) -> ui.Content:
    move = changes.set_tags if field.sort is Sort.TAGS else changes.set_text
    edit = ask(saga, move, sheet=sheet, field=field) if numbers.may_change(saga, field) else None
    if field.sort is Sort.TAGS:
        content: ui.Content = ui.row(ui.tag(tag, "odd") for tag in value.lines)
    elif field.sort is Sort.LIST:
        content = ui.items(ui.item(line, side=_dice_in(saga, sheet, line)) for line in value.lines)
    else:
        content = _paragraphs(value.text)
    name = ui.bold(field.name), parts.who_sees(field), not value.lines and ui.small("None yet")
    return ui.stack(ui.line(name, ui.about(field.name, edit, css="link")), content, css="written")


def _dice_in(saga: Screen, sheet: Sheet, line: str) -> list[Button | None]:
    """The dice in a line, such as "Sword d8 + STR", are buttons."""
    if not saga.viewer.acts_for(sheet):
        return []
    fields = saga.the(Design).nameable()
    usable = {
        name: number
        for name, number in sheet.numbers().items()
        if name in fields and fields[name].seen_by != "gm"
    }
    found = find_rolls(line, usable)[:2]
    return [tap(saga, rolls.say, one.notation, text=one.notation, sheet=sheet) for one in found]


def _paragraphs(text: str) -> ui.Content:
    return [ui.text(line) for line in text.split("\n")]


def _meanings(design: Design, sheet: Sheet) -> ui.Content:
    fields = [field for field, _ in parts.shown(sheet, design.in_use, *Sort)]
    explained = [(one.name, one.help) for one in fields]
    explained += [(roll.name, roll.help) for roll in design.rolls]
    meanings = (ui.item(name, note=meaning) for name, meaning in explained if meaning)
    return ui.folded("What these mean", ui.items(meanings))

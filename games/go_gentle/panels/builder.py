"""Making a character: the ways in, then Traits, powers and flaws beside the guidelines."""

from games.common import paper
from games.common.editing import opener, remover, steps
from games.engine import Move, Named, Screen, Seat, ask, link, signed, tap, ui
from games.go_gentle.creation import characters, ideas
from games.go_gentle.model.power_levels import guidelines
from games.go_gentle.model.sheet import Sheet, Trait

MOST_IDEAS = 24


def ways_in(saga: Screen, seat: Seat) -> ui.Content:
    return (
        ui.primary(tap(saga, characters.roll_character, seat=seat)),
        ask(saga, characters.make_character, seat=seat),
        paper.button(saga),
    )


def welcome(saga: Screen) -> ui.Content:
    pitch = "Someone with a few things they are good at, a power they did not ask for, and a flaw."
    return not saga.mine(Sheet) and ui.card(
        "",
        ui.heading("Who are you?"),
        ui.text(pitch, tone="muted"),
        ui.row(ways_in(saga, saga.seat), fill=True),
    )


@ui.panel
def builder(saga: Screen, sheet: Sheet) -> ui.Content:
    level = (
        ui.tile(name, f"{has} ✓" if met else has, note=f"aim for {aim}", tone="good" * met or "odd")
        for name, has, aim, met in guidelines(sheet)
    )
    role = ui.quiet(opener(saga, sheet, "role", sheet.role))
    finish = ui.primary(tap(saga, characters.finish_character, sheet=sheet))
    gifts = ui.stack(
        _gifts(saga, sheet, "powers", characters.add_power, characters.roll_power),
        _gifts(saga, sheet, "flaws", characters.add_flaw, characters.roll_flaw),
        finish or ui.go("Done", link("sheet", sheet), "primary"),
    )
    return (
        ui.card("Power level", ui.tiles(level, tight=True), side=role),
        ui.columns(_traits(saga, sheet), gifts),
    )


def _traits(saga: Screen, sheet: Sheet) -> ui.Content:
    table, taken = saga.table(ideas.TRAITS), {trait.name for trait in sheet.traits}
    unused = [row.text for row in table.rows[:MOST_IDEAS] if row.text not in taken]
    adding = (tap(saga, characters.add_trait, name, sheet=sheet, name=name) for name in unused)
    advice = "Name what they are good at. Four or five Traits is usual."
    return ui.card(
        f"Traits · {sheet.trait_points} points",
        ui.items((_trait(saga, sheet, trait) for trait in sheet.traits), empty=advice),
        ui.accent(ask(saga, characters.add_trait, sheet=sheet)),
        ui.line(ui.small("Or tap an idea"), ui.stand_in(table.stand_in)),
        ui.row(adding, fill=True),
        css="ratings",
    )


def _trait(saga: Screen, sheet: Sheet, trait: Trait) -> ui.Content:
    path, uses = f"traits.{trait.id}", ", ".join(trait.uses) or "usually for…"
    remove = remover(saga, sheet, "traits", trait)
    rating = ui.counter(trait.name, signed(trait.rating), steps(saga, sheet, f"{path}.rating"))
    return ui.item(
        ui.editable(opener(saga, sheet, f"{path}.name"), trait.name),
        not sheet.owner and ui.quiet(opener(saga, sheet, f"{path}.uses", uses)),
        side=(rating, ui.remove(remove, trait.name)),
    )


def _gifts(saga: Screen, sheet: Sheet, field: str, add: Move[...], roll: Move[...]) -> ui.Content:
    """The powers, or the flaws. Each has a table of the field's name."""
    chosen = (
        ui.item(
            Named(one.name, f"{link('edit', sheet, item=one.id)}#item"),
            ui.tag("BIG" * one.big),
            note=one.text,
            side=ui.remove(remover(saga, sheet, field, one), one.name),
        )
        for one in getattr(sheet, field)
    )
    return ui.card(
        field.capitalize(),
        ui.items(chosen),
        ui.row(ui.accent(ask(saga, add, sheet=sheet)), tap(saga, roll, sheet=sheet), fill=True),
        side=ui.stand_in(saga.table(saga.game.tables[field]).stand_in),
    )

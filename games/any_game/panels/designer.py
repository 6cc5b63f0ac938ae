"""The Design tab: the sheet, the rolls and the fights, beside a phone that shows the result."""

from collections.abc import Callable
from typing import NamedTuple

from games.any_game.designing import fields, files, rolls, settings
from games.any_game.model.design import (
    GAUGES,
    SIGHT,
    Design,
    GameRoll,
    SeenBy,
    SheetField,
    Sort,
    is_designed,
)
from games.any_game.model.sheet import Sheet
from games.any_game.panels import parts, table, trial
from games.any_game.panels import sheet as sheet_panels
from games.engine import (
    Button,
    Named,
    Refusal,
    Screen,
    Slot,
    ask,
    calendar,
    link,
    panel,
    percent,
    tap,
    ui,
    view,
)

# In an address: whose view the phone shows.
SEEN_AS = "as"
VIEWERS: dict[SeenBy, str] = {"owner": "Its player", "all": "Others", "gm": "You"}


@ui.panel
def design_tab(saga: Screen) -> ui.Content:
    if not is_designed(saga):
        return table.ways_to_start()
    editing = ui.stack(game_card(), sheet_cards(), roll_cards(), fight_card(), share_card())
    return ui.stack(editing, phone(), css="designer")


@ui.panel
def game_card(saga: Screen) -> ui.Content:
    style = saga.the(Design).style
    words = f"You are {style.gm}. The next session is {style.session} {saga.session + 1}."
    return ui.card(
        "The game",
        ui.heading(style.name),
        ui.text(words, tone="muted"),
        side=ui.quiet(ask(saga, settings.save_style)),
    )


@ui.panel
def sheet_cards(saga: Screen) -> ui.Content:
    sections = saga.the(Design).sections
    gone = (
        ui.item(
            one.name, note=fields.SORTS[one.sort], side=tap(saga, fields.restore_field, field=one)
        )
        for one in fields.removed(saga)
    )
    first = not sections and ui.empty(
        "Begin with a number, such as Grit, and a counter for health."
    )
    add = ask(
        saga,
        fields.save_field,
        "Add a section" if sections else "Add a field",
        preset={"section": ""} if sections else None,
    )
    return (
        ui.heading("The sheet"),
        first,
        [_section(saga, name, sections) for name in sections],
        ui.row(ui.button(add, css="" if sections else "primary")),
        ui.folded("Removed fields, whose values are kept", ui.items(gone)),
    )


def _section(saga: Screen, name: str, sections: dict[str, list[SheetField]]) -> ui.Content:
    own = sections[name]
    add = ask(
        saga, fields.save_field, "Add a field", preset={"section": name, "sort": own[-1].sort}
    )
    arrows = _arrows(
        name, [*sections], lambda way: tap(saga, fields.move_section, section=name, way=way)
    )
    rename = ui.about(name, ask(saga, fields.rename_section, section=name), css="link")
    return ui.card(
        name,
        ui.items(_field(saga, field, own) for field in own),
        ui.row(ui.button(add, name=f"Add a field to {name}")),
        side=(rename, arrows),
    )


def _field(saga: Screen, field: SheetField, among: list[SheetField]) -> ui.Content:
    names = [one.name for one in among]
    return ui.item(
        field.name,
        ui.tag(parts.WHO_SEES.get(field.seen_by, "")),
        note=_describe(field),
        side=(
            ui.about(field.name, ask(saga, fields.save_field, "Edit", field=field), css="link"),
            _arrows(
                field.name, names, lambda way: tap(saga, fields.move_field, field=field, way=way)
            ),
            ui.remove(tap(saga, fields.remove_field, field=field), field.name),
        ),
    )


def _arrows(name: str, among: list[str], offer: Callable[[str], Button | None]) -> ui.Content:
    """Both are always there, so that neither slides under a finger."""
    ways = {"up": "↑", "down": "↓"} if among[1:] else {}
    return [
        ui.button(offer(way), arrow, css="link", name=f"Move {name} {way}")
        for way, arrow in ways.items()
    ]


def _describe(field: SheetField) -> str:
    is_a_gauge = field.sort in GAUGES
    facts = [
        fields.SORTS[field.sort],
        field.worked_from and f"{'up to' if is_a_gauge else '='} {field.worked_from}",
        field.sort in {Sort.NUMBER, Sort.COUNTER}
        and not field.worked_from
        and f"starts at {field.start}",
        is_a_gauge and field.is_health and "health",
        is_a_gauge and field.buys_rerolls and "buys rerolls",
        is_a_gauge and field.resets != "never" and f"resets {fields.RESETS[field.resets].lower()}",
        field.sort is Sort.TAGS and ", ".join(field.tags),
    ]
    return " · ".join(fact for fact in facts if fact)


@ui.panel
def roll_cards(saga: Screen) -> ui.Content:
    design = saga.the(Design)
    hint = (
        "The odds are for a new sheet."
        if design.rolls
        else "Such as 2d6 + Grit. Then name its outcomes."
    )
    return (
        ui.heading("The rolls", hint),
        [_roll(saga, design, roll) for roll in design.rolls],
        ui.row(ask(saga, rolls.save_game_roll, "Add a roll")),
    )


def _roll(saga: Screen, design: Design, roll: GameRoll) -> ui.Content:
    try:
        chances = {
            name: percent(odds)
            for name, _, odds in rolls.on_a_new_sheet(design, roll).chances() or ()
        }
    except Refusal:
        chances = {}
    outcomes = [
        ui.item(
            one.name,
            ui.tag(one.when, "odd" if one.tone == "mixed" else "good" if one.is_welcome else "bad"),
            ui.small(chances.get(one.name, "")),
            note=" · ".join(filter(None, [one.text, one.harm and f"Harm: {one.harm}"])),
            side=(
                ui.button(
                    ask(saga, rolls.save_outcome, "Edit", roll=roll, outcome=one),
                    css="link",
                    name=f"Edit {roll}: {one}",
                ),
                ui.remove(
                    tap(saga, rolls.remove_outcome, roll=roll, outcome=one), f"{roll}: {one}"
                ),
            ),
        )
        for one in roll.outcomes
    ]
    named = {one.name for one in roll.outcomes}
    rest = [f"{name} {chance}" for name, chance in chances.items() if name not in named]
    cost = roll.paid_from and f"costs {roll.cost} {roll.paid_from}"
    return ui.card(
        roll.name,
        ui.text(
            ui.bold(roll.formula),
            ui.small(ui.facts(cost, roll.takes_turn and "takes a turn", *rest)),
        ),
        ui.items(outcomes),
        ui.row(
            ui.button(
                ask(saga, rolls.save_outcome, "Add an outcome", roll=roll),
                name=f"Add an outcome to {roll}",
            )
        ),
        side=(
            ui.about(roll.name, ask(saga, rolls.save_game_roll, "Edit", roll=roll), css="link"),
            ui.remove(tap(saga, rolls.remove_game_roll, roll=roll), roll.name),
        ),
    )


@ui.panel
def fight_card(saga: Screen) -> ui.Content:
    design = saga.the(Design)
    fights, health = design.fights, design.health
    order = settings.ORDERS[fights.order] + f": {fights.initiative}" * (
        fights.order == "initiative"
    )
    harm = f"Harm goes to {health[0]}" if health else "No counter or track is marked as health yet"
    foes = (
        ui.item(
            foe.name,
            note=ui.facts(*(f"{name} {number}" for name, number in foe.numbers.items()), foe.note),
            side=(
                ui.about(foe.name, ask(saga, settings.save_foe, "Edit", foe=foe), css="link"),
                ui.remove(tap(saga, settings.remove_foe, foe=foe), foe.name),
            ),
        )
        for foe in design.foes
    )
    return (
        ui.heading("Fights"),
        ui.card(
            "Turns and harm",
            ui.text(
                f"{order}. {harm}{f', less {fights.armour}' if health and fights.armour else ''}."
            ),
            side=ui.about("turns and harm", ask(saga, settings.save_fights, "Edit"), css="link"),
        ),
        ui.card(
            "Bestiary",
            ui.items(foes, empty="Foes use the same sheet. Add those that you will use again."),
            ui.row(ask(saga, settings.save_foe, "Add a foe")),
        ),
    )


@ui.panel
def share_card(saga: Screen) -> ui.Content:
    return ui.card(
        "Share",
        ui.text(
            "The file has the whole design, with the bestiary, and no characters.", tone="muted"
        ),
        ui.row(
            ui.drawing("any_game/download.html", link("download", "design")),
            ask(saga, files.open_design),
            ask(saga, files.use_starter),
        ),
    )


class Viewer(NamedTuple):
    way: Named
    is_current: bool


@view
class Phone:
    look: str
    sky: str
    name: str
    vitals: Slot
    sheet: Slot
    viewers: tuple[Viewer, ...]


@panel("any_game/phone.html")
def phone(saga: Screen) -> Phone:
    return Phone(
        look=settings.chosen_look(saga),
        sky=calendar.sky(saga.now),
        name=trial.SAMPLE_NAME,
        vitals=sample_vitals(),
        sheet=sample_sheet(),
        viewers=tuple(
            Viewer(Named(words, link("design", **{SEEN_AS: who})), who == _seen_as(saga))
            for who, words in VIEWERS.items()
        ),
    )


@ui.panel
def sample_vitals(saga: Screen) -> ui.Content:
    return parts.vitals(saga, _sample(saga))


@ui.panel
def sample_sheet(saga: Screen) -> ui.Content:
    return sheet_panels.sections(saga, _sample(saga))


def _seen_as(saga: Screen) -> SeenBy:
    return next((who for who in VIEWERS if who == saga.query.get(SEEN_AS)), "owner")


def _sample(saga: Screen) -> Sheet:
    return trial.sample(saga, SIGHT[_seen_as(saga)])

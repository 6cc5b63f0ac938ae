"""How someone stands: in a line, in tags, on the body diagram, and Wound by Wound."""

from games.common.editing import edit, steps
from games.engine import Button, Health, Screen, State, Tag, ask, calendar, tap, ui
from games.feierland.harm import adversity, aid
from games.feierland.model.body import SAVES_TO_SETTLE, Ordeal, Wound
from games.feierland.model.sheet import Sheet

# By a Wound's state: what follows "You are", and what that means.
OUTLOOKS = {
    "fresh": ("grazed on the {}", "Nothing yet. After the fight it may prove an Injury."),
    "injured": ("injured in the {}", "−2 where it matters, until you pass three CON saves."),
    "mended": ("", "Mended, but still bleeding."),
    "ruined": ("maimed in the {}", "−2 where it matters, for good."),
    "severed": ("missing your {}", "−2 where it matters, for good."),
}
STATES = {
    "bleeding": "Pass three CON saves before you fail three, or die. A friend can give aid.",
    "down": "You cannot act until the bleeding stops, or you are healed.",
    "hungry": "Until you have food, a night's sleep gives only your hit dice back.",
}


def outlook(wound: Wound) -> tuple[str, str]:
    if wound.lost:
        return f"missing {wound.lost}", "It is gone for good."
    name, meaning = OUTLOOKS[wound.state]
    return name.format(wound.location), meaning


def _states(sheet: Sheet) -> list[str]:
    holds = {"bleeding": sheet.is_bleeding, "down": sheet.down, "hungry": sheet.hungry}
    return [state for state in STATES if holds[state]]


def health(saga: State, sheet: Sheet) -> Health | None:
    if sheet.draft:
        return None
    states = dict(outlook(wound) for wound in sheet.wounds if wound.state != "mended")
    states |= {state: STATES[state] for state in _states(sheet)}
    dead = {"dead": "Carve your epitaph. There is always another boat."}
    return Health(left={"HP": sheet.hp}, states=dead if sheet.fate else states)


def vitals(saga: Screen, sheet: Sheet) -> ui.Content:
    states = [ui.tag(state, "bad") for state in _states(sheet)]
    injured = any(wound.hampers for wound in sheet.wounds) and ui.tag("injured", "odd")
    numbers = ui.span(ui.facts(hp(sheet), f"AC {sheet.ac}"), tone="" if sheet.hp else "bad")
    return not sheet.draft and (numbers, states or injured)


def hp(sheet: Sheet) -> str:
    return f"HP {sheet.hp}/{sheet.max_hp}"


def tags(sheet: Sheet) -> list[Tag]:
    if sheet.fate:
        return [Tag("dead", "bad")]
    tally = {"bleeding": f": {sheet.bleeding.passes} passed, {sheet.bleeding.failures} failed"}
    states = [Tag(state + tally.get(state, ""), "bad") for state in _states(sheet)]
    return states + [Tag(str(wound), "odd") for wound in sheet.wounds]


def aid_for(
    saga: Screen, patient: Sheet, text: str = "", healer: Sheet | None = None
) -> Button | None:
    """With no healer, it is the player's own character, or the GM chooses one on the form."""
    who = [healer] if healer else saga.mine(Sheet)
    if who:
        return ask(saga, aid.give_aid, text, sheet=who[-1], patient=patient)
    return ask(saga, aid.give_aid, text, patient=patient) if saga.is_gm else None


def body(saga: Screen, sheet: Sheet, *beside: ui.Content) -> ui.Content:
    """The figure, with their HP and the rest beside it. A place shows its worst Wound."""
    tones = {str(wound.location): "odd" for wound in sheet.wounds}
    for wound in sheet.wounds:
        if wound.bleeds or (wound.is_permanent and not wound.lost):
            tones[wound.location] = "gone" if sheet.has_lost(wound.location) else "bad"
    figure = ui.body(tones, "; ".join(map(str, sheet.wounds)) or "Unwounded")
    counter = ui.counter("HP", f"{sheet.hp}/{sheet.max_hp}", steps(saga, sheet, "hp"))
    gauge = ui.line(ui.terms("HP"), counter)
    bar = ui.bar("HP", sheet.hp, sheet.max_hp, "good" if 2 * sheet.hp > sheet.max_hp else "bad")
    knows_hp = bool(sheet.owner) or saga.is_gm
    return ui.row(figure, ui.stack(knows_hp and (gauge, bar), beside), css="physique")


def wounds(saga: Screen, sheet: Sheet) -> ui.Content:
    listed, live = [], adversity.ordeals(sheet)
    if sheet.down and not sheet.fate:
        up = tap(saga, edit, "Back on their feet", record=sheet, field="down", value=False)
        listed.append(ui.item("Incapacitated", note=STATES["down"], side=saga.is_gm and up))
    if sheet.is_bleeding and not sheet.fate:
        name = ui.span(ui.terms("Bleeding" if "" in live else "Bleeding, tied off"), tone="bad")
        listed.append(ui.item(name, note=_saves(saga, sheet, "", sheet.bleeding)))
    for wound in sheet.wounds:
        name = ui.span(ui.terms(str(wound)), tone="bad" if wound.is_permanent else "odd")
        saves = wound.id in live and _saves(saga, sheet, wound.id, wound.recovery)
        tied = wound.tied and ui.tag("tourniquet on")
        listed.append(ui.item(name, tied, note=(outlook(wound)[1], saves)))
    if sheet.hungry:
        listed.append(ui.item("Hungry", note=STATES["hungry"]))
    return ui.items(listed), ui.row(aid_for(saga, sheet), fill=True)


def _saves(saga: Screen, sheet: Sheet, id: str, ordeal: Ordeal) -> ui.Content:
    save = adversity.pending(saga, sheet).get(id)
    due = calendar.spell_from(saga.now, save.due) if isinstance(save, adversity.SaveDue) else "now"
    early = ask(saga, adversity.save_now, sheet=sheet, against=id or "bleeding")
    passes = ui.pips("Saves passed", ordeal.passes, SAVES_TO_SETTLE, "good", round=True)
    failures = ui.pips("Saves failed", ordeal.failures, SAVES_TO_SETTLE, round=True)
    return ui.row(
        ui.span("Passed", passes),
        ui.span("Failed", failures),
        save and ui.span(f"Next: {due}"),
        id in adversity.ordeals(sheet) and (saga.is_gm or not save) and ui.quiet(early),
    )

"""The state that a character is in, and what can be done about it, wherever they are shown."""

from games.engine import Button, Screen, Tag, ask, on_offer, tap, ui
from games.frontier import checks, healing, remedies, wounds
from games.frontier.model.belongings import Use
from games.frontier.model.fight import Fighter
from games.frontier.model.sheet import Sheet

NO_PLACE = Fighter()
MOST_AT_A_GLANCE = 2
TONES = {"severed": "gone", "crippled": "bad", "hurt": "odd", "prosthetic": "good"}


def vitals(saga: Screen, sheet: Sheet) -> ui.Content:
    states = list(wounds.health(saga, sheet).states)[:MOST_AT_A_GLANCE]
    return ui.terms(f"HP {sheet.hp}/{sheet.max_hp}"), [ui.tag(state, "bad") for state in states]


def figure(sheet: Sheet) -> ui.Content:
    marked = {str(limb): str(injury) for limb, injury in sheet.limbs.items() if str(injury)}
    body = "bad" if sheet.hp * 2 <= sheet.max_hp else "odd" if sheet.hp < sheet.max_hp else ""
    words = [f"HP {sheet.hp} of {sheet.max_hp}", *map(" ".join, marked.items())]
    tones = {limb: TONES[state] for limb, state in marked.items()}
    return ui.body({"body": body, **tones}, ", ".join(words))


def tags(saga: Screen, sheet: Sheet, fighter: Fighter | None = None) -> tuple[Tag, ...]:
    if sheet.fate:
        return (Tag(sheet.fate, "bad"),)
    fighter = fighter or NO_PLACE
    is_treated = sheet.fed or sheet.dosed or sheet.poulticed
    found = [
        ("at death's door", "bad", not sheet.hp),
        ("out cold", "bad", sheet.out_cold),
        ("bleeding, half dressed" if sheet.dressing else "bleeding", "bad", sheet.bleeding),
        *(
            (f"{limb} {injury.in_full}", "odd" if injury.works else "bad", True)
            for limb, injury in sheet.limbs.items()
            if injury.damage
        ),
        ("in cover", "good", fighter.cover),
        ("hiding", "good", fighter.sneaking),
        ("holding an action", "odd", fighter.held),
        (f"Lightiron {sheet.lightiron}", "", sheet.lightiron),
        ("riding", "", sheet.riding),
        ("blessed", "odd", sheet.blessed),
        ("singing", "odd", sheet.singing),
        ("heals at sunrise", "good", is_treated and sheet.is_hurt and not sheet.bleeding),
        ("away", "", sheet.owner and saga.is_absent(sheet)),
    ]
    return tuple(Tag(text, tone) for text, tone, applies in found if applies)


def bleeding(saga: Screen, sheet: Sheet) -> ui.Content:
    """One-tap buttons have no form on which to show this cost."""
    if not sheet.bleeding:
        return None
    stump = "The stump costs 1 HP a round, and kills in five minutes."
    has_a_stump = bool(saga.all(wounds.BleedingOut, owner=sheet.id))
    return ui.text(wounds.BLEEDING, has_a_stump and stump, tone="bad")


def care(saga: Screen, sheet: Sheet, *, dressing: bool = True) -> tuple[Button, ...]:
    """Finding a wound to dress reads everyone's sheet, so a caller may say that there is none."""
    could_bless = saga.is_gm or not sheet.has_used(Use.BIBLE, saga.now)
    return on_offer(
        ask(saga, healing.dress_wound, sheet=sheet) if dressing else None,
        ask(saga, healing.use_snake_oil, sheet=sheet),
        ask(saga, remedies.give_remedy, sheet=sheet),
        ask(saga, remedies.apply_poultice, sheet=sheet),
        ask(saga, checks.bless, sheet=sheet) if could_bless else None,
        tap(saga, checks.sing, sheet=sheet),
    )

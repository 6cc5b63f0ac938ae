"""A character's sheet."""

from games.common import editing, party, saved_rolls
from games.engine import Named, Screen, ask, link, signed, tap, ui
from games.frontier import checks, creation, healing, remedies, wounds
from games.frontier.combat import joining, tactics
from games.frontier.model.fight import fighter_of
from games.frontier.model.sheet import CRIPPLED, Limb, Sheet
from games.frontier.model.traits import Attribute, Skill
from games.frontier.panels import gear, health, newcomer, quest

# As the figure faces you.
LIMBS = (Limb.RIGHT_ARM, Limb.LEFT_ARM, Limb.RIGHT_LEG, Limb.LEFT_LEG)


@ui.panel
def sheet_tab(saga: Screen) -> ui.Content:
    sheet = saga.character
    if not isinstance(sheet, Sheet):
        choose = ui.empty("Choose someone from", Named("the posse.", link("posse")))
        return choose if saga.is_gm else newcomer.grave(saga)
    is_own = sheet.owner == saga.seat.id
    belongings = gear.belongings(sheet)
    return (
        party.heading(saga, sheet),
        is_own and sheet.fate and ui.go("Play someone else", link("sheet"), "primary"),
        ui.columns(
            ui.stack(ui.tiles(_attribute(saga, sheet, one) for one in Attribute), body(sheet)),
            ui.stack(
                _skills(saga, sheet),
                (quest.the_task(), ui.on_paper(belongings)) if is_own else belongings,
                saved_rolls.saved_rolls(),
            ),
        ),
        ui.row(
            saga.is_gm and not sheet.fate and ui.go("Their actions", link("actions", sheet)),
            ask(saga, joining.join_fight, sheet=sheet),
            party.links(saga, sheet),
            fill=True,
        ),
    )


@ui.panel
def body(saga: Screen, sheet: Sheet) -> ui.Content:
    could_cook = saga.is_gm or not sheet.has_used(Skill.CAMPFIRE_COOK, saga.now)
    limbs = ui.stack((_limb(saga, sheet, limb) for limb in LIMBS), css="limbs")
    return ui.card(
        "Wounds",
        ui.gauge("HP", sheet.hp, sheet.max_hp, editing.steps(saga, sheet, "hp")),
        ui.row(health.figure(sheet), limbs, css="wounds"),
        ui.row(health.tags(saga, sheet, fighter_of(saga, sheet))),
        health.bleeding(saga, sheet),
        ui.row(
            ask(saga, wounds.take_damage, sheet=sheet),
            ui.primary(tap(saga, wounds.cheat_death, sheet=sheet)),
            health.care(saga, sheet),
            not sheet.bleeding and ask(saga, healing.fit_prosthetic, sheet=sheet),
            could_cook and tap(saga, remedies.cook, sheet=sheet),
            sheet.is_hurt and tap(saga, remedies.eat, sheet=sheet),
            tap(saga, tactics.ride, "Dismount" if sheet.riding else "Mount up", sheet=sheet),
            fill=True,
        ),
        css="poster",
    )


def _attribute(saga: Screen, sheet: Sheet, attribute: Attribute) -> ui.Content:
    changes = {why: by for why, by in sheet.changes(attribute).items() if by}
    note = ", ".join(f"{signed(by)} {why}" for why, by in changes.items())
    tone = "bad" if sum(changes.values()) < 0 else "good" if changes else ""
    roll = ask(saga, checks.check, sheet=sheet, attribute=attribute)
    return ui.tile(attribute, sheet.score(attribute), roll, note=note, tone=tone)


def _limb(saga: Screen, sheet: Sheet, limb: Limb) -> ui.Content:
    injury = sheet.limbs[limb]
    hurt = ask(saga, wounds.take_damage, sheet=sheet, preset={"limb": limb})
    tone = "bad" if not injury.works else "odd" if injury.damage else ""
    left = max(0, CRIPPLED - injury.damage)
    return ui.tile(limb.capitalize(), left, hurt, of=CRIPPLED, note=injury.in_full, tone=tone)


def _skills(saga: Screen, sheet: Sheet) -> ui.Content:
    skills = (ui.item(skill, note=ui.terms(skill.effect)) for skill in sheet.skills)
    return ui.card(
        "Skills",
        ui.items(skills, empty="None yet. The Raconteur teaches them."),
        side=ui.quiet(ask(saga, creation.teach_skill, sheet=sheet)),
    )

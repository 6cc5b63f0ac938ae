"""A character's sheet, whether a player's, a follower's or a foe's."""

from games.common import pages, party, saved_rolls
from games.engine import Named, Screen, ask, link, signed, tap, ui
from games.feierland import rerolls
from games.feierland.harm import graveyard, hazards
from games.feierland.magic import cures, spells
from games.feierland.model import company
from games.feierland.model.classes import SKILLS, Attribute, Calling
from games.feierland.model.fight import aggression
from games.feierland.model.sheet import Sheet
from games.feierland.model.swing import in_a_fight
from games.feierland.model.terms import spell_out
from games.feierland.panels import belongings, casting, choices, companions, health, rewards
from games.feierland.party import experience, followers, packs
from games.feierland.rolls import checks, opposed
from games.feierland.rolls.checks import Way
from games.kit import fight_moves


@ui.panel
def sheet_tab(saga: Screen) -> ui.Content:
    sheet = saga.character
    if not isinstance(sheet, Sheet):
        return choices.newcomer(saga)
    plays, is_own = saga.viewer.acts_for(sheet), sheet.owner == saga.seat.id
    if sheet.draft and plays and not sheet.fate:
        return choices.draft(saga, sheet)
    magic = casting.spellbook(sheet) if spells.traditions(sheet) else None
    kit = plays and (magic, belongings.belongings(sheet))
    again = is_own and ui.go("Carry on as someone else", link("sheet"), "primary")
    standing = _standing(saga, sheet) if sheet.is_adventurer else plays and _nature(saga, sheet)
    return (
        party.heading(saga, sheet),
        sheet.fate and (companions.grave_of(saga, sheet), again),
        choices.owed(saga, sheet),
        ui.columns(
            ui.stack(_scores(saga, sheet), _body(saga, sheet), _skills(saga, sheet)),
            ui.stack(standing, ui.text(sheet.look, tone="quote"), saved_rolls.saved_rolls()),
        ),
        # A player has tabs for their own pack and spells, and needs them here only on paper.
        ui.on_paper(kit) if is_own else kit,
        ui.row(party.links(saga, sheet), _deeds(saga, sheet), css="no-print"),
    )


def _scores(saga: Screen, sheet: Sheet) -> ui.Content:
    """Each attribute's check, with whatever lowers it, over its save."""
    scores = []
    for attribute, score in sheet.attributes.items():
        modifier, inputs = sheet.modifier(attribute), {"sheet": sheet, "attribute": attribute}
        name = f"{attribute} {signed(modifier)}" if modifier else attribute
        why = spell_out(checks.usual(saga, sheet, attribute, Way.NORMAL).terms[1:])
        check = ui.tile(name, score, ask(saga, checks.skill_check, **inputs), note=why)
        text = f"Save {checks.usual(saga, sheet, attribute, Way.SAVE).target}"
        save = ui.button(ask(saga, checks.saving_throw, text, **inputs), name=f"{attribute} {text}")
        scores.append(ui.stack(check, save or ui.small(text), css="score"))
    shift = "Drop pack (−4)" if sheet.pack else "Lift pack"
    return ui.row(scores, css="stats scores"), ui.row(
        sheet.owner and tap(saga, packs.shift_pack, shift, sheet=sheet, on=not sheet.pack),
        ask(saga, opposed.opposed_check, "Opposed", sheet=sheet),
        sheet.owner and ask(saga, followers.reaction_roll, "Reaction", sheet=sheet),
        fill=True,
    )


def _body(saga: Screen, sheet: Sheet) -> ui.Content:
    swing = in_a_fight(sheet, sheet.weapon)
    penalties = spell_out(term for term in swing.terms if term[0] < 0)
    tiles = ui.tiles(
        ui.tile("AC", sheet.ac),
        ui.tile("Attack", signed(swing.bonus), note=penalties),
        ui.tile("Damage", swing.damage),
        tight=True,
    )
    armour = f"{sheet.armour.lower()} armour" if sheet.armour.steps else ""
    held = ui.facts(sheet.weapon.name, armour, sheet.shielded and "shield")
    return ui.card("", health.body(saga, sheet, tiles, ui.small(held)), health.wounds(saga, sheet))


def _skills(saga: Screen, sheet: Sheet) -> ui.Content:
    listed = []
    for name in checks.skills_of(sheet):
        attribute = SKILLS.get(name, Attribute.INT)
        target = checks.usual(saga, sheet, attribute, Way.DIFFICULT, name).target
        preset = {"attribute": attribute, "way": Way.DIFFICULT}
        roll = ask(saga, checks.skill_check, name, sheet=sheet, skill=name, preset=preset)
        twice = sum(skill.name == name for skill in sheet.skills) > 1 and ui.tag("twice")
        side = ui.bold(str(target)), ui.small(attribute)
        listed.append(ui.item(ui.button(roll, css="plain") or name, twice, side=side))
    return ui.card("Skills", ui.items(listed))


def _standing(saga: Screen, sheet: Sheet) -> ui.Content:
    gifts = []
    for name, left, most in (
        ("Rerolls", rerolls.rerolls_left(sheet), rerolls.rerolls_a_session(sheet)),
        ("Guys. I've Got This.", rerolls.boasts_left(sheet), sheet.levels[Calling.ROGUE]),
    ):
        if most:
            pips = ui.pips(name, left, most, "good", round=True)
            gifts.append(ui.item(ui.terms(name), side=pips))
    if again := aggression(sheet):
        gifts.append(ui.item(ui.terms("Aggression"), side=f"{again} a round"))
        gifts.append(ui.item(ui.terms("Mudfighting"), side="+1 to dirty tricks"))
    gifts += [ui.item(pick.boon, side=ui.small(f"{pick.calling} pick")) for pick in sheet.picks]
    led = (companions.companion(saga, one) for one in company.followers(saga, sheet))
    contact = f"Call on a contact ({followers.contacts_left(sheet)})"
    xp = rewards.progress(saga, sheet, ui.terms("XP"))
    hiring = ui.row(
        ask(saga, followers.hire_henchman, sheet=sheet),
        ask(saga, followers.call_contact, contact, sheet=sheet),
    )
    return (
        ui.card(f"Level {sheet.level}", xp, ui.items(gifts)),
        ui.card("Followers", ui.items(led, empty=f"Nobody follows {sheet} yet."), hiring),
    )


def _nature(saga: Screen, sheet: Sheet) -> ui.Content:
    """For a follower or a foe."""
    leader = saga.find(Sheet, sheet.owner)
    worth = not sheet.owner and f"worth {experience.worth(sheet)} XP"
    return ui.card(
        (sheet.role or "").capitalize(),
        leader and ui.text("Follows", Named(leader.name, link("sheet", leader))),
        ui.text(ui.facts(f"Morale {followers.morale_of(saga, sheet)}", worth)),
        (ui.text(ability, tone="odd") for ability in sheet.abilities),
    )


def _deeds(saga: Screen, sheet: Sheet) -> ui.Content:
    return (
        ask(saga, hazards.take_damage, sheet=sheet),
        tap(saga, followers.part_ways, sheet=sheet),
        ask(saga, hazards.give_wound, sheet=sheet),
        ask(saga, cures.grant_cure, patient=sheet),
        ask(saga, followers.morale_check, sheet=sheet),
        tap(saga, pages.reveal_page, subject=sheet),
        ask(saga, fight_moves.join_fight, sheet=sheet),
        ask(saga, followers.recruit, sheet=sheet),
        ui.danger(ask(saga, graveyard.lose_soul, sheet=sheet)),
    )

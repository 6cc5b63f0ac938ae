"""Townsfolk: rolling them up, the game's part of a page, and a player's Bonds tab."""

from games.common import pages
from games.engine import Named, Screen, Subject, ask, link, tap, ui
from games.southern_gothic.creation import new_character
from games.southern_gothic.model import health
from games.southern_gothic.model.household import household_of, members_of
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute
from games.southern_gothic.panels import parts, town
from games.southern_gothic.supernatural.cult import Cult
from games.southern_gothic.town import circles, households, killer, places, townsfolk


@ui.panel
def townsfolk_tab(saga: Screen) -> ui.Content:
    taps = ui.row(
        ui.primary(tap(saga, townsfolk.make_townsperson, "Roll a townsperson")),
        tap(saga, circles.make_circle, "Roll a circle of 12"),
        tap(saga, circles.make_regulars),
    )
    forms = ui.quiet(
        ask(saga, townsfolk.make_townsperson, "Someone in particular"),
        ask(saga, circles.make_circle, "A circle of 10 to 15"),
        ask(saga, households.form_household),
        ask(saga, new_character.start_character, "Another character for a player"),
    )
    newest = reversed(saga.all(Sheet, shelf="npcs", last=circles.MOST_IN_A_CIRCLE))
    listed = ui.items(
        (_townsperson(saga, one) for one in newest),
        empty="No townsfolk yet. Roll a circle, or take the default twelve.",
    )
    everyone = Named("See everyone", link("people"))
    return ui.card("", taps, ui.row(forms)), ui.card("The newest", listed, side=everyone)


def _townsperson(saga: Screen, sheet: Sheet) -> ui.Content:
    reveal = tap(saga, pages.reveal_page, subject=sheet)
    return ui.item(
        Named(sheet.name, link("about", sheet)),
        ui.small(_facts(saga, sheet)),
        _cultist(sheet),
        note=[goal.text for goal in sheet.goals if not goal.done],
        side=ui.about(sheet.name, reveal),
    )


def _facts(saga: Screen, sheet: Sheet) -> str:
    facts = sheet.age_on(saga.now), sheet.job, f"EC {sheet.purse.tier}", *parts.weapons(sheet)
    return " · ".join(str(fact) for fact in facts if fact)


def _cultist(sheet: Sheet) -> ui.Content:
    return sheet.roots.cult_rank and ui.tag(f"Cult: {sheet.roots.cult_rank}", "bad")


@ui.panel
def in_town(saga: Screen, subject: Subject) -> ui.Content:
    if isinstance(subject, Cult):
        return town.cult_card()
    if isinstance(subject, places.Locale):
        reroll = tap(saga, places.reroll_problem, locale=subject)
        mercy = not subject.executes and ui.tag("no death penalty", "good")
        return ui.card("The Problem", ui.text(subject.problem), ui.row(reroll, mercy))
    if not isinstance(subject, Sheet):
        return None
    if not (saga.is_gm and subject.is_npc):
        return ui.row(_cultist(subject))
    legends = (one for one, sheet in killer.at_large(saga) if sheet.id == subject.id)
    numbers = ui.card(
        "Numbers",
        ui.tiles((ui.tile(one, subject.score(one)) for one in Attribute), tight=True),
        ui.text(ui.terms(_facts(saga, subject)), tone="muted"),
        parts.gauges(saga, subject),
        (ui.text(ui.terms("Goal:"), goal.text) for goal in subject.goals if not goal.done),
        ui.row(health.tags(subject), parts.reminders(saga, subject), _cultist(subject)),
        ui.row(parts.into_a_fight(saga, subject)),
    )
    return numbers, map(town.killer_card, legends)


@ui.panel
def bonds_tab(saga: Screen) -> ui.Content:
    sheet = saga.sheet(Sheet)
    ways = ui.go("Everyone you know", link("people")), ui.go("Who is tied to whom", link("map"))
    own = sheet and (ui.card("Your Bonds", parts.bonds_of(saga, sheet)), _household(saga, sheet))
    return ui.columns(
        ui.stack(own, ui.row(ways, fill=True), town.cult_card()),
        ui.stack(ui.card("", map(parts.place, places.founded(saga))), town.the_weather()),
    )


def _household(saga: Screen, sheet: Sheet) -> ui.Content:
    found = household_of(saga, sheet)
    return found and ui.card(
        found.name,
        ui.text(", ".join(map(str, members_of(saga, found))), found.one_ec and ui.tag("one EC")),
        side=ui.quiet(ask(saga, households.leave_household, sheet=sheet)),
    )

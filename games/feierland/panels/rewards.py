"""The GM's XP tab."""

from games.common.editing import opener
from games.engine import SCREENFUL, Named, Screen, ask, link, tap, ui
from games.feierland.model import company
from games.feierland.model.sheet import Sheet
from games.feierland.party import experience, levels
from games.feierland.party.experience import Deed, ThingOfInterest


@ui.panel
def rewards_tab(saga: Screen) -> ui.Content:
    party = company.adventurers(saga)
    deeds = (ask(saga, experience.reward_deed, deed, deed=deed) for deed in Deed)
    shared = ask(saga, experience.reward_treasure), ask(saga, experience.reward_foes)
    hint = ui.text("Foes beaten in a fight are shared out when it ends.", tone="muted")
    things = (_thing(saga, one, party) for one in saga.all(ThingOfInterest, last=SCREENFUL)[::-1])
    listed = ui.items(things, empty="The first to find one earn XP, and can start a session there.")
    bars = [progress(saga, sheet, Named(sheet.name, link("sheet", sheet))) for sheet in party]
    giving = ui.stack(
        ui.card("Up to 100 XP a level", ui.row(deeds, fill=True)),
        ui.card("Shared out", ui.row(shared, fill=True), hint),
        ui.card("Things of Interest", listed, ui.row(ask(saga, experience.discover))),
    )
    invite = Named("Nobody is ashore yet. Invite your players.", link("invite"))
    return ui.columns(giving, ui.card("Toward the next level", bars or invite))


def _thing(saga: Screen, thing: ThingOfInterest, party: list[Sheet]) -> ui.Content:
    start = experience.may_start_at(saga, thing) and tap(saga, experience.start_at, thing=thing)
    return ui.item(
        Named(thing.name, link("about", thing)),
        note=f"{sum(sheet.id in thing.visitors for sheet in party)} of {len(party)} have been",
        side=(ui.about(thing.name, tap(saga, experience.visit, thing=thing)), start),
    )


def progress(saga: Screen, sheet: Sheet, name: ui.Content) -> ui.Content:
    goal, xp = levels.next_level_at(sheet), ui.bold(f"{sheet.xp:,}")
    earned = levels.has_earned_a_level(sheet) and ui.tag("level earned", "good")
    shown = ui.editable(opener(saga, sheet, "xp") if saga.is_gm else None, xp)
    line = ui.line((name, earned), shown, goal and ui.small(f"of {goal:,}"))
    return line, ui.bar(f"{sheet}: XP", sheet.xp, goal or sheet.xp)

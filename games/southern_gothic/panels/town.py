"""God's Town tab: the weather, the places round about, the Cult and the Killer."""

from games.common import editing
from games.engine import Named, Record, Screen, ask, link, tap, ui
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.panels import parts
from games.southern_gothic.supernatural import cult, cult_members
from games.southern_gothic.supernatural.cult import Cult, Roster
from games.southern_gothic.town import killer, places, weather
from games.southern_gothic.town.killer import KillerSecrets

NEWEST_PLACES = 4


@ui.panel
def town_tab(saga: Screen) -> ui.Content:
    newest = saga.all(places.Locale, last=NEWEST_PLACES)
    shown = [*places.founded(saga), *(one for one in newest if one.standing == "Elsewhere")]
    empty = "The Shithole, Town and the Rival appear here as the founding names them."
    county = ui.card(
        "The county",
        [parts.place(one) for one in shown] or ui.text(empty, tone="muted"),
        ui.row(
            tap(saga, places.add_locale, "Roll a place nearby"),
            tap(saga, places.add_locale, "Roll one in another State", far=True),
            ui.quiet(ask(saga, places.add_locale, "Somewhere in particular")),
        ),
        side=parts.stand_in(saga, places.PLACE_NAMES),
    )
    evils = ui.row(tap(saga, cult.raise_cult), tap(saga, killer.make_killer), fill=True)
    killers = (killer_card(secrets) for secrets, _ in killer.at_large(saga))
    return ui.columns(ui.stack(the_weather(), county), ui.stack(evils, cult_card(), killers))


@ui.panel
def the_weather(saga: Screen) -> ui.Content:
    today, roll = weather.today(saga), tap(saga, weather.roll_weather, "Roll it")
    unrolled = roll and ui.text("Nobody has looked at the sky today.", tone="muted")
    return ui.card(
        "The weather",
        ui.text(today) or unrolled,
        side=ui.button(roll, css="link", name="Roll it: the weather"),
    )


def _fact(saga: Screen, label: str, record: Record, field: str) -> ui.Content:
    shown = ui.editable(
        editing.opener(saga, record, field), getattr(record, field) or "nobody knows"
    )
    return ui.text(ui.span(f"{label}:", tone="muted"), shown)


@ui.panel
def cult_card(saga: Screen) -> ui.Content:
    """As far as this seat knows it."""
    found, roster = saga.find(Cult), saga.find(Roster)
    return found and ui.card(
        "The Cult",
        ui.heading(Named(found.name, link("about", found))),
        _fact(saga, "To join", found, "requirement"),
        _fact(saga, "They meet", found, "hangout"),
        roster and _roster(saga, roster),
        side=saga.is_gm and found.audience is not None and ui.tag("members only", "odd"),
    )


def _roster(saga: Screen, roster: Roster) -> ui.Content:
    cash = ui.counter("The Cult's Wealth", roster.wealth, editing.steps(saga, roster, "wealth"))
    moves = ask(saga, cult_members.join_cult), ask(saga, cult.rename_cult)
    return (
        ui.line("The Cult's Wealth", cash),
        ui.items(_post(saga, roster, at) for at in range(len(roster.posts))),
        ui.row(moves, parts.stand_in(saga, cult.CULT_NAMES)),
    )


def _post(saga: Screen, roster: Roster, at: int) -> ui.Content:
    """The unfilled posts of one rank share a line."""
    post = roster.posts[at]
    choose = ui.about(post.rank, ask(saga, cult_members.fill_post, "Choose", post=at), css="link")
    if holder := saga.find(Sheet, post.holder):
        expose = ask(saga, cult_members.expose_cultist, "Expose", sheet=holder)
        leave = ask(saga, cult_members.leave_cult, "Leave", sheet=holder)
        ways = ui.about(holder.name, expose, leave, css="link"), choose
        return ui.item(holder.name, ui.tag(holder.fate, "bad"), note=post.rank, side=ways)
    alike = [one for one in roster.posts if one.rank is post.rank and one.holder == post.holder]
    unmet = f"{len(alike)} not met yet" if alike[1:] else "Not met yet"
    roll = ui.about(post.rank, tap(saga, cult_members.fill_post, "Roll one", post=at))
    return post is alike[0] and ui.item(unmet, note=post.rank, side=(roll, choose))


@ui.panel
def killer_card(saga: Screen, secrets: KillerSecrets) -> ui.Content:
    sheet = saga.get(Sheet, secrets.killer)
    return ui.card(
        "The Killer",
        ui.heading(Named(sheet.name, link("about", sheet)), ui.tag(sheet.fate, "bad")),
        _fact(saga, "Really", secrets, "identity"),
        _fact(saga, "Wears", secrets, "clothing"),
        ui.text(
            ui.facts(*parts.weapons(sheet), f"HP {sheet.hp}/{sheet.max_hp}, which only you see")
        ),
        ui.row(
            ui.primary(tap(saga, killer.killer_returns, sheet=sheet)),
            parts.into_a_fight(saga, sheet),
            ask(saga, killer.arrange_killer, legend=secrets),
            parts.stand_in(saga, killer.KILLERS),
        ),
        side=sheet.audience is not None and ui.tag("hidden", "odd"),
    )

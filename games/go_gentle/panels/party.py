"""The GM's Party tab."""

from games.common import calendar_panels
from games.common.editing import steps
from games.engine import (
    Button,
    Named,
    Screen,
    Slot,
    Steps,
    Tag,
    ask,
    link,
    on_offer,
    panel,
    signed,
    tap,
    view,
)
from games.go_gentle.creation import characters
from games.go_gentle.harm import wounds
from games.go_gentle.model.ageing import age_penalty
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.panels import parts
from games.go_gentle.rolls import tasks


@view
class Party:
    cards: tuple[Slot, ...]
    # Each player with no character, and the ways to make them one.
    newcomers: tuple[tuple[str, tuple[Button, ...]], ...]
    has_players: bool
    invite: str
    cast: str
    calendar: tuple[Slot, ...]


@panel("go_gentle/party.html")
def party_tab(saga: Screen) -> Party:
    party = saga.party(Sheet)
    playing = {sheet.owner for sheet in party}
    newcomers = []
    for seat in saga.players:
        if seat.id not in playing:
            roll = tap(saga, characters.roll_character, seat=seat)
            build = ask(saga, characters.make_character, seat=seat)
            newcomers.append((seat.name, on_offer(roll, build)))
    return Party(
        cards=tuple(card(sheet) for sheet in party),
        newcomers=tuple(newcomers),
        has_players=bool(saga.players),
        invite=link("invite"),
        cast=link("cast"),
        calendar=(calendar_panels.coming_due(), calendar_panels.clock()),
    )


@view
class Card:
    name: Named
    about: str
    traits: tuple[tuple[str, int], ...]
    powers: tuple[str, ...]
    flaws: tuple[str, ...]
    track: parts.Track
    tallies: tuple[tuple[str, int, Steps], ...]
    call: Button | None
    hurt: Button | None
    tags: tuple[Tag, ...]


@panel("go_gentle/card.html")
def card(saga: Screen, sheet: Sheet) -> Card:
    for_age = age_penalty(sheet, saga.now)
    age_tag = [Tag(f"age {signed(-for_age)}")] if for_age else []
    return Card(
        name=Named(sheet.name, link("sheet", sheet)),
        about=parts.about(saga, sheet),
        traits=parts.traits_of(sheet),
        powers=tuple(map(str, sheet.powers)),
        flaws=tuple(map(str, sheet.flaws)),
        track=parts.track_of(sheet),
        tallies=(
            ("Damage", sheet.damage, steps(saga, sheet, "damage")),
            ("Condition", sheet.condition_penalty, steps(saga, sheet, "condition_penalty")),
        ),
        call=ask(saga, tasks.call_roll, "Call a roll", preset={"sheets": [sheet]}),
        hurt=ask(saga, wounds.deal_damage, "Hurt", sheet=sheet),
        tags=(*parts.tags_of(saga, sheet), *age_tag),
    )

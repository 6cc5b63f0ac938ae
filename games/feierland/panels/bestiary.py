"""The GM's Foes tab: the bestiary, prepared fights and NPCs."""

from games.common import pages
from games.engine import Button, Named, Screen, Slot, ask, link, on_offer, panel, tap, view
from games.feierland.combat.foes import BESTIARY, make_foes, make_npc
from games.feierland.model.sheet import Sheet
from games.feierland.panels import people
from games.feierland.party.experience import foe_xp
from games.kit import fight_moves, fight_panels
from games.kit.foes import PreparedFight, add_foes


@view
class Beast:
    name: str
    numbers: str
    looks: str
    add: Button | None


@view
class Foes:
    title: str
    stand_in: bool
    buttons: tuple[Button, ...]
    beasts: tuple[Beast, ...]
    below: tuple[Slot, ...]


@panel("feierland/foes.html")
def foes(saga: Screen) -> Foes:
    table, beasts = saga.table(BESTIARY), []
    for row in table.rows:
        xp = foe_xp(row.hit_dice, row.ac, len(row.ability_list))
        numbers = f"{row.hit_dice} HD · AC {row.ac} · d{row.die} · {xp} XP"
        beasts.append(Beast(row.text, numbers, row.looks, ask(saga, add_foes, foe=row.text)))
    return Foes(
        title=table.name,
        stand_in=table.stand_in,
        buttons=on_offer(ask(saga, make_foes), ask(saga, fight_moves.start_fight)),
        beasts=tuple(beasts),
        below=(fight_panels.prepared_fights(), npcs()),
    )


@view
class Npc:
    name: Named
    about: str
    health: people.Health
    reveal: Button | None
    fight: Button | None


@view
class Npcs:
    adding: tuple[Button, ...]
    search: str
    words: str
    found: tuple[Npc, ...]


@panel("feierland/npcs.html")
def npcs(saga: Screen) -> Npcs:
    words = saga.query.get("q", "").strip()
    waiting = {id for prepared in saga.all(PreparedFight) for id in prepared.made}
    found = saga.newest(Sheet, words, shelf="npcs")
    return Npcs(
        adding=on_offer(tap(saga, make_npc, "Anyone at all"), ask(saga, make_npc)),
        search=link("foes"),
        words=words,
        found=tuple(_npc(saga, one) for one in found if not (one.owner or one.id in waiting)),
    )


def _npc(saga: Screen, sheet: Sheet) -> Npc:
    start = ask(saga, fight_moves.start_fight, "Fight", foes=[sheet])
    return Npc(
        name=Named(sheet.name, link("sheet", sheet)),
        about=f"{sheet.summary} · AC {sheet.ac} · {sheet.hp} HP",
        health=people.health(saga, sheet),
        reveal=tap(saga, pages.reveal_page, subject=sheet),
        fight=start or tap(saga, fight_moves.join_fight, sheet=sheet),
    )

"""The Fight tab: the kit's fight, with the face-off, a player's own move and the street."""

from collections import Counter
from math import ceil

from games.engine import ANYONE, Button, Prompt, Screen, Slot, Tag, link, on_offer, panel, tap, view
from games.frontier import wounds
from games.frontier.combat import initiative
from games.frontier.model.fight import FEET_IN_A_STRIDE, Fight
from games.frontier.model.sheet import Sheet, is_able
from games.frontier.panels import fighters, health
from games.kit import Attack, fight_panels

MOST_MARKS = 50
# A crowd in one spot stands in columns of this many.
TALLEST = 6
HEIGHT_OF_ONE = 25


@panel("parts/panels.html")
def fight_tab(saga: Screen) -> tuple[Slot, ...]:
    return (fight_panels.fight(),)


@view
class Above:
    panels: tuple[Slot, ...]
    # Where a player with no character makes one.
    make_one: str


@panel("frontier/above_the_rows.html")
def above_the_rows(saga: Screen) -> Above:
    mine = [] if saga.is_gm else saga.mine(Sheet)
    panels = (face_off(), *map(your_move, mine), street())
    return Above(panels, "" if mine or saga.is_gm else link("sheet"))


@view
class FaceOff:
    draws: tuple[tuple[str, Button], ...]
    comrades: tuple[str, ...]


@panel("frontier/face_off.html")
def face_off(saga: Screen) -> FaceOff:
    pairs, draws = initiative.facing_off(saga), []
    for comrade, foe in pairs:
        text = fighters.with_odds("Draw!", initiative.odds_on(saga, (comrade, foe)))
        if draw := tap(saga, initiative.face_off, text, sheet=comrade.sheet):
            draws.append((f"{comrade.sheet} faces {foe.sheet}", draw))
    return FaceOff(tuple(draws), tuple(comrade.sheet.name for comrade, _ in pairs))


@view
class YourMove:
    name: str
    is_in: bool = False
    hp: int = 0
    max_hp: int = 0
    actions: int = 0
    tags: tuple[Tag, ...] = ()
    bleeding: str = ""
    urgent: tuple[Button, ...] = ()
    attacks: tuple[Attack, ...] = ()
    others: tuple[Button, ...] = ()


@panel("frontier/your_move.html")
def your_move(saga: Screen, sheet: Sheet) -> YourMove:
    fighter = saga.the(Fight).of(sheet)
    if fighter is None:
        return YourMove(sheet.name)
    is_asked = any(prompt.is_urgent for prompt in saga.all(Prompt, owner=sheet.id))
    acts = fighter.could_act(sheet) and not is_asked
    tags = {
        Tag("free stride", "good"): fighter.free_stride,
        Tag("free attack", "good"): fighter.free_attack and sheet.wields_two,
        Tag("holding an action", "odd"): fighter.held,
        Tag("too few arms for this weapon", "bad"): not all(map(sheet.can_wield, sheet.in_hand)),
    }
    last_chance = None if is_asked else tap(saga, wounds.cheat_death, sheet=sheet)
    return YourMove(
        name=sheet.name,
        is_in=True,
        hp=sheet.hp,
        max_hp=sheet.max_hp,
        actions=fighter.actions,
        tags=tuple(tag for tag, applies in tags.items() if applies),
        bleeding=health.bleeding(saga, sheet),
        urgent=fighters.ready(saga, sheet, urgent=True) if acts else on_offer(last_chance),
        attacks=fighters.attacks(saga, sheet, fighter) if acts else (),
        others=fighters.other_actions(saga, sheet, fighter) if acts else (),
    )


@view
class Token:
    # In percent of the width, and pixels.
    x: float
    y: int
    aside: int
    initials: str
    side: str
    is_down: bool
    is_unseen: bool
    cover: bool


@view
class Street:
    strides: int
    ground: int
    marks: tuple[float, ...]
    tokens: tuple[Token, ...]


@panel("frontier/street.html")
def street(saga: Screen) -> Street | None:
    """Everyone along one line, but for the foes whom the posse has lost sight of."""
    # No player's own secrets bear on it, so it is worked out once for all the phones.
    seen = saga if saga.is_gm else Screen(saga.game, saga.store, ANYONE)
    shown = [
        (sheet, one)
        for one in saga.the(Fight).fighters
        if not one.out and (saga.is_gm or one.side == "party" or not one.sneaking)
        if (sheet := seen.find(Sheet, one.id))
    ]
    if not shown:
        return None
    crowds = Counter(one.feet for _, one in shown)
    left, span = min(crowds), max(max(crowds) - min(crowds), FEET_IN_A_STRIDE)
    ground = min(TALLEST, max(crowds.values())) * HEIGHT_OF_ONE + 6

    def along(feet: int) -> float:
        return round(6 + 88 * feet / span, 1)

    tokens, placed = [], Counter[int]()
    for sheet, one in shown:
        column, height = divmod(placed[one.feet], TALLEST)
        placed[one.feet] += 1
        token = Token(
            x=along(one.feet - left),
            y=ground + 10 - (height + 1) * HEIGHT_OF_ONE,
            aside=column * HEIGHT_OF_ONE * (1 if 2 * (one.feet - left) < span else -1),
            initials=fight_panels.initials_of(sheet.name),
            side=one.side,
            is_down=not is_able(sheet),
            is_unseen=one.sneaking or one.is_hidden,
            cover=one.cover,
        )
        tokens.append(token)
    strides = ceil(span / FEET_IN_A_STRIDE)
    marks = range(0, span + 1, FEET_IN_A_STRIDE) if strides <= MOST_MARKS else ()
    return Street(strides, ground, tuple(map(along, marks)), tuple(tokens))

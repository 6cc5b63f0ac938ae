"""The fight on a screen. Each row is a panel of its own, so that a hit redraws just one."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from games.engine import (
    Button,
    Character,
    Move,
    Named,
    Prompt,
    Rehearsal,
    Screen,
    Seat,
    Slot,
    Tag,
    answers,
    ask,
    is_living,
    link,
    on_offer,
    page_of,
    panel,
    percent,
    portrait_of,
    tap,
    ui,
    view,
)
from games.kit import conditions, fight_moves, foes, turns
from games.kit.encounter import Encounter, Fighter
from games.kit.fight_rules import RowParts, rules_of
from games.kit.foes import PreparedFight

# In an address: the fighter whose row is opened, or ADDING.
OPENED = "opened"
NOTHING = "none"
ADDING = "adding"
LONGEST_NOTE = 140
Offer = Callable[..., Button | None]


@view
class Fight:
    head: Slot
    above: Slot | None
    rows: tuple[Slot, ...]


@panel("kit/fight.html")
def fight(saga: Screen) -> Fight | None:
    """The whole of it, for any seat. It is empty while there is no fight."""
    found = saga.find(Encounter)
    if found is None:
        return None
    waiting = defaultdict(list)
    for prompt in saga.all(Prompt) if saga.is_gm else ():
        waiting[prompt.owner].append(prompt.id)
    turn = turns.current(saga, found)
    rows = [
        fighter(one.id, one, one.turn == turn and not one.done, tuple(waiting[one.id]))
        for one in found.fighters
        if not one.out
    ]
    return Fight(fight_head(), rules_of(saga).above_the_rows(saga), tuple(rows))


@ui.panel
def fight_tab(saga: Screen) -> ui.Content:
    return fight()


@view
class Head:
    label: str
    turn: str
    then: str
    buttons: tuple[Button, ...]
    pass_on: Button | None
    add: str
    adding: tuple[Button, ...]


@panel("kit/fight_head.html")
def fight_head(saga: Screen) -> Head:
    found, rules = saga.the(Encounter), rules_of(saga)
    up = (one.id for one in found.fighters if one.turn == found.turn and not (one.done or one.out))
    mine = (saga.find(Character, id) for id in up if saga.viewer.is_one_of([id]))
    acting = next((sheet for sheet in mine if sheet and rules.can_act(saga, sheet)), None)
    if acting:
        pass_on = _own(tap, saga, fight_moves.end_turn, sheet=acting, turn=found.moment)
    else:
        pass_on = _own(tap, saga, fight_moves.next_turn, turn=found.moment)
    is_adding = saga.is_gm and saga.query.get(OPENED) == ADDING
    bring_in = _own(ask, saga, fight_moves.join_fight, "Someone in the Saga") if is_adding else None
    turn = turns.current(saga, found) if found.in_turns else ""
    together = _own(ask, saga, fight_moves.attack_together) if _foes_are_up(found, turn) else None
    return Head(
        label=" · ".join(filter(None, [f"Round {found.round}", found.name])),
        turn=_whose_turn(saga, found, is_own=bool(acting)),
        then=turns.up_next(saga, found) if turn and not acting else "",
        buttons=on_offer(*_latecomers(saga, found), together, *rules.buttons(saga, found)),
        pass_on=pass_on or rules.way_to_begin(saga),
        add=_toggle(saga, ADDING) if saga.is_gm else "",
        adding=on_offer(*_foe_buttons(saga), bring_in) if is_adding else (),
    )


def _whose_turn(saga: Screen, found: Encounter, *, is_own: bool) -> str:
    if is_own:
        # Once the turns have begun, a notice above every tab says so.
        return "" if found.in_turns else "Your turn"
    if found.in_turns and found.turn and not any(turns.waiting(saga, found, found.turn)):
        return "Waiting for an answer"
    return turns.whose_turn(saga, found) or rules_of(saga).before_turns


@view
class WaitingRoll:
    text: str
    answers: tuple[Button, ...]
    dismiss: Button | None


@view
class FighterRow:
    name: Named
    initials: str
    portrait: str
    player: str
    side: str
    is_up: bool
    is_down: bool
    has_acted: bool
    is_hidden: bool
    conditions: tuple[tuple[str, Button | None], ...]
    note: str
    parts: RowParts
    waiting: tuple[WaitingRoll, ...]
    reveal: Button | None
    toggle: str
    # Nothing unless the row is opened.
    more: tuple[Button, ...]
    edit: str


@panel("kit/fighter.html")
def fighter(
    saga: Screen, id: str, place: Fighter, is_up: bool, waiting: tuple[str, ...]
) -> FighterRow | None:
    sheet, rules = saga.find(Character, id), rules_of(saga)
    if sheet is None:
        return None
    is_open = saga.query.get(OPENED) == id and saga.viewer.acts_for(sheet)
    is_down, is_hidden = not rules.can_act(saga, sheet), sheet.audience is not None
    parts = rules.row(
        saga, sheet, place, acting=(is_up and not is_down and not is_hidden) or is_open
    )
    if is_down and is_living(sheet) and saga.is_absent(sheet):
        parts = _as_away(saga, sheet, parts)
    prompts = (saga.find(Prompt, prompt) for prompt in waiting)
    lift = conditions.lift_condition
    return FighterRow(
        name=Named(sheet.name, page_of(saga, sheet)),
        initials=initials_of(sheet.name),
        portrait=portrait_of(sheet),
        player=str(saga.find(Seat, sheet.owner) or ""),
        side=place.side,
        is_up=is_up and not (is_down or is_hidden),
        is_down=is_down,
        has_acted=place.done and not is_down,
        is_hidden=is_hidden,
        conditions=tuple(
            (str(one), tap(saga, lift, sheet=sheet, condition=one) if is_open else None)
            for one in place.conditions
        ),
        note=" ".join(sheet.gm_notes[: LONGEST_NOTE + 1].split()),
        parts=parts,
        waiting=tuple(_waiting(saga, prompt) for prompt in prompts if prompt),
        reveal=tap(saga, fight_moves.reveal_fighter, sheet=sheet) if is_hidden else None,
        toggle=_toggle(saga, id) if saga.viewer.acts_for(sheet) else "",
        more=on_offer(*parts.more, *_more(saga, sheet)) if is_open else (),
        edit=link("edit", sheet) if is_open else "",
    )


def initials_of(name: str) -> str:
    """A foe's number is what tells it from its like: "Saloon drunk 12" is "S12"."""
    words = name.replace("-", " ").split()
    if words[1:] and words[-1].isdigit():
        return (words[0][0] + words[-1]).upper()[:3]
    return "".join(word[0] for word in words[:2]).upper()


def _as_away(saga: Screen, sheet: Character, parts: RowParts) -> RowParts:
    """Says why the turn passes over them, and lets the GM end that."""
    seat = saga.find(Seat, sheet.owner)
    arrive = tap(saga, saga.game.moves["mark_presence"], f"{seat} is here", seat=seat, here=True)
    return replace(parts, tags=(*parts.tags, Tag("away", "odd")), buttons=on_offer(arrive))


def _more(saga: Screen, sheet: Character) -> list[Button | None]:
    note = ask(saga, saga.game.moves["edit"], "Note", record=sheet, field="gm_notes")
    is_a_foe = not sheet.owner
    return [
        _own(ask, saga, fight_moves.attack_together) if is_a_foe else None,
        ask(saga, conditions.add_condition, "Condition", sheet=sheet),
        note if saga.is_gm else None,
        _own(tap, saga, fight_moves.act_now, sheet=sheet),
        tap(saga, fight_moves.hide_fighter, sheet=sheet),
        _own(tap, saga, fight_moves.leave_fight, sheet=sheet),
    ]


def _waiting(saga: Screen, prompt: Prompt) -> WaitingRoll:
    ways = answers(saga.game, type(prompt))
    rehearsed = [
        Rehearsal(saga.game, saga.store, saga.seat, m, {n: [prompt.id]}) for m, n in ways[:1]
    ]
    odds = [one.chance for it in rehearsed for one in it.forecasts if one.chance is not None]
    buttons = [
        (tap if len(move.inputs) == 1 else ask)(saga, move, **{name: prompt}) for move, name in ways
    ]
    return WaitingRoll(
        text=f"{prompt.title}, {percent(odds[0])}" if odds else prompt.title,
        answers=on_offer(*buttons),
        dismiss=tap(saga, saga.game.moves["dismiss"], prompt=prompt),
    )


@view
class Prepared:
    name: str
    foes: tuple[tuple[Named, bool, Button | None], ...]
    start: Button | None
    toggle: str
    # Nothing unless it is opened.
    more: tuple[Button, ...]


@view
class PreparedFights:
    fights: tuple[Prepared, ...]
    prepare: Button | None


@panel("kit/prepared_fights.html")
def prepared_fights(saga: Screen) -> PreparedFights:
    """For the GM's screen."""
    fights = saga.all(PreparedFight)
    # The newest is likely still being filled.
    opened = saga.query.get(OPENED) or (fights[-1].id if fights else "")
    listed = [_prepared(saga, one, opened) for one in fights]
    return PreparedFights(tuple(listed), ask(saga, foes.prepare_fight))


def _prepared(saga: Screen, prepared: PreparedFight, opened: str) -> Prepared:
    sheets = prepared.sheets(saga)
    is_open = opened == prepared.id or not sheets
    more = [
        *_foe_buttons(saga, into=prepared),
        ask(saga, foes.prepare_npc, into=prepared),
        ask(saga, saga.game.moves["edit"], "Rename", record=prepared, field="name"),
        tap(saga, foes.drop_prepared, prepared=prepared),
    ]
    return Prepared(
        name=prepared.name,
        foes=tuple(
            (
                Named(sheet.name, page_of(saga, sheet)),
                sheet.id in prepared.unseen,
                tap(saga, foes.unprepare_foe, prepared=prepared, sheet=sheet) if is_open else None,
            )
            for sheet in sheets
        ),
        start=tap(saga, foes.start_prepared, prepared=prepared) if sheets else None,
        toggle=_toggle(saga, NOTHING if is_open else prepared.id) if sheets else "",
        more=on_offer(*more) if is_open else (),
    )


def _foe_buttons(saga: Screen, **into: object) -> list[Button | None]:
    return [_own(ask, saga, foes.add_foes, **into), *rules_of(saga).foe_buttons(saga, **into)]


def _latecomers(saga: Screen, found: Encounter) -> list[Button | None]:
    party = rules_of(saga).party(saga) if saga.is_gm else ()
    late = (sheet for sheet in party if all(one.id != sheet.id for one in found.fighters))
    return [_own(tap, saga, fight_moves.join_fight, f"Bring in {one}", sheet=one) for one in late]


def _foes_are_up(found: Encounter, turn: str) -> bool:
    up = [one for one in found.fighters if one.side == "foes" and not (one.done or one.out)]
    return len(up) > 1 and any(one.turn == turn for one in up)


def _own(
    offer: Offer, saga: Screen, move: Move[...], /, *text: str, **inputs: object
) -> Button | None:
    """The game may have its own move of that name, or have left it out."""
    own = saga.game.moves.get(move.name)
    return offer(saga, own, *text, **inputs) if own else None


def _toggle(saga: Screen, what: str) -> str:
    query = {} if saga.query.get(OPENED) == what else {OPENED: what}
    return link(*saga.address, **query)

"""What is about this seat, and stays above every tab: its turn, its harm and its whispers."""

from collections.abc import Iterator
from itertools import islice

from games.common import gms, openings, talk
from games.engine import (
    Button,
    Character,
    Entry,
    Harm,
    Health,
    Named,
    Seat,
    Slot,
    Whisper,
    ask,
    in_a_list,
    is_living,
    link,
    on_offer,
    panel,
    tap,
    view,
)
from games.engine.records.notices import Shift
from games.kit import Encounter, turns
from games.kit.fight_rules import rules_of
from sagas.screens import entries
from sagas.screens.screen import SeatScreen

MOST_CHARACTERS = 3
MOST_EARLIER = 2
FIGHT_TABS = ("fight", "sheet")


@panel("screen/notices.html")
def notices(saga: SeatScreen) -> tuple[Slot, ...]:
    """Each is a panel of its own, so that it is looked at only when its own records change."""
    if saga.viewer.role == "player":
        return own_turn(), own_harm(), own_whispers()
    return (own_whispers(),) if saga.is_gm else ()


@view
class YourTurn:
    # Differs from one turn to the next, so that each is announced.
    key: str
    heading: str
    then: str
    way: Named | None


@panel("screen/own_turn.html")
def own_turn(saga: SeatScreen) -> YourTurn | None:
    fight = saga.find(Encounter)
    if fight and not (fight.in_turns or fight.turn):
        return _summons(saga, fight)
    if not (fight and fight.in_turns and fight.turn):
        return None
    up = (one for one in fight.fighters if one.turn == fight.turn and not one.done)
    mine = (one for one in up if saga.viewer.is_one_of([one.id, one.leader]))
    acting = next((one for one in mine if turns.is_able(saga, one)), None)
    if acting is None:
        return None
    own = (one for one in fight.fighters if saga.viewer.is_one_of([one.id, one.leader]))
    has_others = any(one is not acting and turns.is_able(saga, one) for one in own)
    tab = next(name for name in FIGHT_TABS if saga.has_tab(name))
    return YourTurn(
        key=f"turn-{fight.round}-{acting.id}",
        heading=f"Your turn: {turns.name_of(saga, acting.id)}" if has_others else "Your turn",
        then=turns.up_next(saga, fight),
        way=None if saga.tab.name == tab else Named("To the fight ›", link(tab, acting.id)),
    )


def _summons(saga: SeatScreen, fight: Encounter) -> YourTurn | None:
    """For a player on another tab, if the turns will not begin until one of them acts."""
    heading, tab = rules_of(saga).summons, next(filter(saga.has_tab, FIGHT_TABS))
    is_in_it = any(saga.viewer.is_one_of([one.id]) and not one.out for one in fight.fighters)
    if not (heading and is_in_it) or saga.tab.name == tab:
        return None
    return YourTurn(key="summons", heading=heading, then="", way=Named("To the fight ›", link(tab)))


@view
class Hurt:
    id: str
    cause: str
    heading: str
    briefly: str
    shifts: tuple[Shift, ...]
    earlier: tuple[Shift, ...]
    meanings: tuple[str, ...]
    # Where its rerolls are fetched from, if it came of a roll.
    rerolls: str
    take_it: Button | None


@panel("screen/own_harm.html")
def own_harm(saga: SeatScreen) -> tuple[Hurt, ...]:
    """One card for each character, however much has gone unread."""
    by_sheet: dict[str, list[Harm]] = {}
    for harm in reversed(saga.all(Harm, owner=saga.seat.id)):
        by_sheet.setdefault(harm.sheet, []).append(harm)
    sheets = filter(None, (saga.find(Character, id) for id in by_sheet))
    played = [sheet for sheet in sheets if sheet.owner == saga.seat.id]
    cards = (_hurt(saga, sheet, by_sheet[sheet.id]) for sheet in played)
    return tuple(islice(filter(None, cards), MOST_CHARACTERS))


def _hurt(saga: SeatScreen, sheet: Character, harms: list[Harm]) -> Hurt | None:
    """`harms` are newest first. What it means is read from the sheet as it is now."""
    health = saga.game.health(saga, sheet) or Health()
    news = [one for one in harms if one.shifts or not one.has_healed(health)]
    if not news or _is_replaced(saga, sheet, harms):
        return None
    harm, *earlier = news
    made = saga.store.entry(harm.entry)
    is_old = bool(made and made.session != saga.session)
    # An earlier session's harm is news only while it lasts, and follows that session's recap.
    if is_old and (all(one.has_healed(health) for one in news) or openings.previous(saga)):
        return None
    entry = made and saga.viewer.entry(made)
    brought_on = [state for state in health.states if any(state in one.states for one in harms)]
    has_others = any(one.id != sheet.id for one in saga.mine(saga.game.sheet))
    cause = ["From before" * is_old, sheet.name * has_others, _cause(saga, sheet, entry)]
    return Hurt(
        id=harm.id,
        cause=" · ".join(filter(None, cause)),
        heading=_heading(harm.shifts, brought_on),
        briefly=_heading([] if brought_on else harm.shifts, brought_on[:1]),
        shifts=tuple(harm.shifts),
        earlier=tuple(shift for one in earlier[:MOST_EARLIER] for shift in one.shifts),
        meanings=tuple(_meanings(health, brought_on)),
        rerolls=link("rerolls", entry.id)
        if entry and entry.rolled and entry.actor == sheet.id and not is_old
        else "",
        take_it=tap(
            saga, talk.put_away, "Take it" if is_living(sheet) else "So be it", notice=harms[0]
        ),
    )


def _is_replaced(saga: SeatScreen, sheet: Character, harms: list[Harm]) -> bool:
    """Whether they are dead, and their player has taken up someone else since."""
    if is_living(sheet):
        return False
    survivors = {id for harm in harms for id in harm.survivors}
    return any(is_living(one) and one.id not in survivors for one in saga.mine(Character))


def _meanings(health: Health, brought_on: list[str]) -> Iterator[str]:
    for state, means in health.states.items():
        if state not in brought_on:
            yield f"Still {state}. {means}"
        elif len(brought_on) > 1:
            yield f"{state[:1].upper()}{state[1:]}: {means}"
        else:
            yield means


def _cause(saga: SeatScreen, sheet: Character, entry: Entry | None) -> str:
    if entry is None:
        return ""
    if entries.is_housekeeping(saga.game, entry):
        return f"Changed by {entry.by}"
    return entries.in_words(entry.title).removeprefix(f"{sheet} · ")


def _heading(shifts: list[Shift], states: list[str]) -> str:
    falls = [shift for shift in shifts if shift.after < shift.before]
    # The blow may have been larger than what was left, so this must not read as its size.
    is_drained = not any(shift.after for shift in falls)
    last = in_a_list([f"{before} {name}" for name, before, _ in falls if is_drained])
    lost = 0 if is_drained else sum(before - after for _, before, after in falls)
    taken = [f"{after - before} {name}" for name, before, after in shifts if after > before]
    amounts = " and ".join([str(lost)] * bool(lost) + taken)
    said = [
        last and f"lose your last {last}",
        amounts and f"take {amounts}",
        states and f"are {in_a_list(states)}",
    ]
    return "You " + ", and ".join(part for part in said if part)


@view
class Whispered:
    id: str
    whose: str
    who_knows: str
    text: str
    older: int
    buttons: tuple[Button, ...]
    put_away: Button | None


@panel("screen/own_whispers.html")
def own_whispers(saga: SeatScreen) -> Whispered | None:
    """The newest, with the rest behind it."""
    unread = saga.all(Whisper, owner=saga.seat.id)
    if not unread:
        return None
    heard, entry = unread[-1], talk.entry_of(saga, unread[-1])
    sender = talk.sender_of(saga, heard)
    return Whispered(
        id=heard.id,
        whose=entry.by if entry else "Someone",
        who_knows=_who_knows(saga, sender),
        text=entries.in_words(entry.said) if entry else "",
        older=len(unread) - 1,
        buttons=on_offer(
            tap(saga, talk.keep_whisper, heard=heard), ask(saga, talk.reply, heard=heard)
        ),
        put_away=tap(saga, talk.put_away, notice=heard),
    )


def _who_knows(saga: SeatScreen, sender: Seat | None) -> str:
    """Besides whoever sent it. Every GM can read a whisper."""
    ends = {saga.seat.id, sender.id if sender else ""}
    others = [seat.name for seat in gms.everyone(saga) if seat.id not in ends]
    named = [saga.wording.gm if name == saga.wording.gm_title else name for name in others]
    return f"only {in_a_list(['you', *named])}"

"""Bringing on foes, at once or into a fight that is prepared beforehand."""

from collections.abc import Callable
from typing import Annotated

from games.engine import (
    GM,
    GM_ONLY,
    Ask,
    Character,
    Fact,
    Hidden,
    Locked,
    Play,
    Refusal,
    State,
    digest,
    move,
)
from games.kit import fights
from games.kit.encounter import Encounter, is_on
from games.kit.fight_moves import can_fight
from games.kit.fight_rules import rules_of

MOST_PREPARED = 200


class PreparedFight(Fact, kind="kit.PreparedFight"):
    name: Annotated[str, Ask(low=1)] = ""
    foes: Locked[list[str]] = []
    # Those who were made for it, and go with it if it is dropped.
    made: Locked[list[str]] = []
    # By their ids: a digest of the GM's notes that they came with, as from a bestiary.
    stock_notes: Locked[dict[str, str]] = {}
    # Those who stay hidden when it starts.
    unseen: Locked[list[str]] = []

    def sheets(self, play: State) -> list[Character]:
        return [
            sheet for id in self.foes if (sheet := play.find(Character, id)) and can_fight(sheet)
        ]


class StartedFight(Fact, kind="kit.StartedFight"):
    """What is left of a prepared fight, so that a note which names it can say what came of it."""

    name: Locked[str] = ""


HowMany = Annotated[int, Ask("How many", low=1, high=20)]
# The input by which a move that makes foes puts them in a prepared fight, not on the table.
Into = Annotated[PreparedFight | None, Ask(hidden=True)]
Unseen = Annotated[Hidden, Ask("Lying in wait, unseen")]


def bring(
    play: Play, make: Callable[[], Character], count: int, into: PreparedFight | None, unseen: bool
) -> list[Character]:
    """Number them and put them in the prepared fight, or else in the fight, which may start."""
    play.button = f"Add to {into}" if into else "Add them" if is_on(play) else "Start the fight"
    sheets = [make() for _ in range(count)]
    fighters = (play.find(Character, one.id) for one in play.the(Encounter).fighters)
    beside = into.sheets(play) if into else [one for one in fighters if one]
    taken = [one.name for one in beside if into or unseen or one.audience is None]
    names = fights.numbered(sheets[0].name, taken, one_of_many=count > 1)
    for sheet, name in zip(sheets, names, strict=False):
        sheet.name, sheet.audience = name, []
        play.add(sheet)
    ids = [sheet.id for sheet in sheets]
    if into:
        into.made += ids
        into.stock_notes |= {one.id: digest(one.gm_notes) for one in sheets if one.gm_notes}
        _add_to(play, into, sheets, unseen)
    else:
        fights.start(play, sheets, unseen=ids if unseen else ())
    return sheets


def _bestiary(play: State) -> dict[str, str]:
    listed: dict[str, str] = {}
    for name, numbers in rules_of(play).bestiary(play):
        listed.setdefault(name, f"{name} ({numbers})" if numbers else name)
    return listed


@move("From the bestiary", by=GM, when=lambda play: any(rules_of(play).bestiary(play)))
def add_foes(
    play: Play,
    foe: Annotated[str, Ask("Who", options=_bestiary)],
    count: HowMany = 1,
    into: Into = None,
    hidden: Unseen = False,
) -> None:
    bring(play, lambda: rules_of(play).foe(play, foe), count, into, hidden)


@move("Prepare a fight", by=GM)
def prepare_fight(play: Play, name: Annotated[str, Ask("Call it")]) -> None:
    """The players learn nothing of it, or of its foes, until you start it."""
    if len(play.all(PreparedFight)) >= MOST_PREPARED:
        raise Refusal(f"A Saga holds {MOST_PREPARED} prepared fights at most.")
    play.add(PreparedFight(name=name, audience=[]))
    play.keep_between(GM_ONLY)
    play.title = f"Prepared: {name}"


def _npcs(play: State, into: PreparedFight) -> list[Character]:
    return [one for one in play.newest(Character, shelf="npcs") if one.id not in into.foes]


@move("Add an NPC", by=GM)
def prepare_npc(
    play: Play,
    into: PreparedFight,
    sheet: Annotated[Character, Ask("Who", options=_npcs, suggests=True, only=can_fight)],
    hidden: Annotated[bool, Ask("Lying in wait, unseen")] = False,
) -> None:
    _add_to(play, into, [sheet], hidden)


@move("Take out", by=GM)
def unprepare_foe(
    play: Play,
    prepared: PreparedFight,
    sheet: Annotated[Character, Ask(options=lambda play, prepared: prepared.sheets(play))],
) -> None:
    prepared.foes.remove(sheet.id)
    _drop_if_unmet(play, prepared, sheet)
    play.keep_between(GM_ONLY)
    play.title = f"{sheet} is left out of {prepared}"


@move("Drop", by=GM)
def drop_prepared(play: Play, prepared: PreparedFight) -> None:
    for sheet in prepared.sheets(play):
        _drop_if_unmet(play, prepared, sheet)
    play.remove(prepared)
    play.keep_between(GM_ONLY)
    play.title = f"{prepared} is dropped"


@move("Start", by=GM)
def start_prepared(play: Play, prepared: PreparedFight) -> None:
    fights.start(play, prepared.sheets(play), unseen=prepared.unseen, name=prepared.name)
    play.remove(prepared)
    play.add(StartedFight(name=prepared.name, audience=[]))


def _add_to(play: Play, prepared: PreparedFight, sheets: list[Character], unseen: bool) -> None:
    ids = [sheet.id for sheet in sheets]
    prepared.foes = list(dict.fromkeys([*prepared.foes, *ids]))
    prepared.unseen = [id for id in prepared.unseen if id not in ids] + ids * unseen
    if len(prepared.foes) + len(rules_of(play).party(play)) > fights.MOST_FIGHTERS:
        raise Refusal(f"A fight holds {fights.MOST_FIGHTERS} at most, the party included.")
    play.keep_between(GM_ONLY)
    play.title = f"Waiting in {prepared}"
    play.say(", ".join(sheet.name for sheet in sheets))


def _drop_if_unmet(play: Play, prepared: PreparedFight, sheet: Character) -> None:
    """One that the GM has written about, or has used elsewhere, is kept."""
    has_secrets = sheet.gm_notes and digest(sheet.gm_notes) != prepared.stock_notes.get(sheet.id)
    is_written_on = sheet.notes or has_secrets or sheet.portrait
    is_used = sheet.audience != [] or is_written_on or play.bonds_of(sheet)
    elsewhere = any(sheet.id in one.foes for one in play.all(PreparedFight) if one is not prepared)
    if sheet.id in prepared.made and not (is_used or elsewhere or play.the(Encounter).of(sheet)):
        play.remove(sheet)

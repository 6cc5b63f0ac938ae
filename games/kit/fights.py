"""Starting and ending a fight, and who comes and goes in between."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import count
from typing import TypeVar

from games.engine import Character, Play, Prompt, Refusal, Seen, State, in_a_list, wait_for
from games.kit import turns
from games.kit.calls import Defence
from games.kit.encounter import Encounter, Side
from games.kit.fight_rules import rules_of

C = TypeVar("C", bound=Character)
MOST_FIGHTERS = 60
NUMBERED = re.compile(r"(.+?)(?: (\d{1,3}))?", re.DOTALL)


def roster(
    play: State, kind: type[C], side: Side | None = None, *, hidden_too: bool = False
) -> list[C]:
    """Those in the fight whom this seat knows of, in order. The fallen are still among them.

    A rule that befalls everyone wants the `hidden_too`, since a player's move may set it off.
    """
    fight = play.the(Encounter)
    listed = (one for one in fight.fighters if side in {None, one.side} or not fight.has_sides)
    found = (play.find(kind, one.id) for one in listed if not one.out)
    known = (one for one in found if one and (hidden_too or play.viewer.hears(one.audience)))
    return [one for one in known if fight.has_sides or side in {None, fight.side_of(one)}]


def start(
    play: Play, foes: Sequence[Character] = (), *, unseen: Collection[str] = (), name: str = ""
) -> None:
    """Bring the foes in, with the party if there is no fight yet. `unseen` ids stay hidden."""
    rules, starting = rules_of(play), not play.find(Encounter)
    fight = muster(play, foes, unseen=unseen)
    fight.name = fight.name or name
    seen = [foe.name for foe in foes if foe.id not in unseen]
    play.title = (name or "A fight breaks out") if starting else "The fight grows"
    if seen:
        play.say(f"{rules.side_names['party']} faces {by_kind(seen)}.", milestone=True)
    elif not starting:
        play.keep_between(())
    if hidden := [foe.name for foe in foes if foe.id in unseen]:
        play.say(f"Lying in wait: {', '.join(hidden)}", to=())
    if starting:
        rules.started(play, fight)
    play.turn_to(rules.tab)


def by_kind(names: Sequence[str]) -> str:
    """As in "Cletus and Dog ×3"."""
    kinds: dict[str, list[str]] = {}
    for name in names:
        found = NUMBERED.fullmatch(name)
        kinds.setdefault(found[1] if found else name, []).append(name)
    return in_a_list([f"{kind} ×{len(of)}" if of[1:] else of[0] for kind, of in kinds.items()])


def muster(play: Play, foes: Sequence[Character], *, unseen: Collection[str] = ()) -> Encounter:
    """What `start` does to the roster, for a game's own move that settles initiative itself."""
    rules = rules_of(play)
    if not play.find(Encounter):
        play.begin(rules.kind())
        for sheet in rules.party(play):
            if not any(foe.id == sheet.id for foe in foes):
                join(play, sheet, "party")
    for foe in foes:
        join(play, foe, "foes", unseen=foe.id in unseen)
    return play.get(Encounter)


def join(play: Play, sheet: Character, side: Side, *, unseen: bool = False) -> None:
    """Unless `unseen`, whoever joins a fight has been met."""
    fight, rules = play.get(Encounter), rules_of(play)
    if fight.of(sheet):
        return
    fight.sort_sides(play)
    earlier = next((one for one in fight.fighters if one.id == sheet.id), None)
    others = [one for one in fight.fighters if one is not earlier]
    if sum(not one.out for one in others) >= MOST_FIGHTERS:
        raise Refusal(f"A fight holds {MOST_FIGHTERS} at most. Take the fallen out of it.")
    fighter = rules.new_fighter(play, fight, sheet, side)
    fighter.id, fighter.side, fighter.with_side = sheet.id, side, rules.acts_together(fight, side)
    mates = [one for one in others if one.turn == fighter.turn]
    # Coming back, or joining a side that has been, gives nobody a second turn this round.
    has_been = fight.turn != fighter.turn and any(one.done and not one.is_hidden for one in mates)
    fighter.done = (has_been and not unseen) or bool(earlier and earlier.done)
    at = others.index(mates[-1]) + 1 if mates else len(others)
    fight.fighters = [*others[:at], fighter, *others[at:]]
    play.show(sheet, [] if unseen and not sheet.owner else None)
    _follow(play, fight, sheet)
    rules.joined(play, fight, sheet)


def leave(play: Play, sheet: Character) -> None:
    fight = play.get(Encounter)
    if fighter := fight.of(sheet):
        rules_of(play).left(play, fight, sheet)
        fighter.out, fighter.conditions = True, []
        for blow in play.all(Defence):
            if blow.attacker == sheet.id:
                play.remove(blow)


def end(play: Play) -> None:
    """It waits for every blow to be settled, and for whatever else is urgent."""
    fight, rules = play.get(Encounter), rules_of(play)
    if play.rehearsal:
        foes = roster(play, Character, "foes")
        standing = by_kind([foe.name for foe in foes if rules.can_act(play, foe)])
        play.foresee(f"Still standing: {standing}." if standing else "No foe is left standing.")
    urgent = [p for p in play.all(Prompt) if p.is_urgent]
    wait_for(play, urgent, rule=rules.rule)
    if outcome := _outcome(play, fight):
        play.say(outcome, milestone=True)
    for sheet in roster(play, Character, hidden_too=True):
        rules.left(play, fight, sheet)
    play.remove(fight)
    play.title = "The fight is over"


def _outcome(play: Play, fight: Encounter) -> str:
    """What became of the foes that everyone has seen."""
    can_act = rules_of(play).can_act
    foes: dict[str, list[str]] = {"down": [], "out of it": [], "still standing": []}
    for fighter in fight.fighters:
        sheet = play.find(Character, fighter.id)
        if sheet and not _is_hidden(sheet) and fight.side_of(sheet) == "foes":
            if_able = "out of it" if fighter.out else "still standing"
            foes[if_able if can_act(play, sheet) else "down"].append(sheet.name)
    told = [f"{by_kind(names)} {how}" for how, names in foes.items() if names]
    party = roster(play, Character, "party")
    if party and not any(can_act(play, sheet) for sheet in party):
        told.insert(0, "the party down")
    elif foes["down"] and len(told) == 1:
        return f"The party defeats {by_kind(foes['down'])}."
    return f"The fight ends with {', and '.join(told)}." if told else ""


def keep_up(play: Play, *, announce: bool = True) -> None:
    """After any move: the roster follows who is hidden or gone, and the turn follows the roster."""
    fight = play.find(Encounter)
    if fight is None:
        return
    # Only those whom the move looked at can have changed.
    for fighter in [one for one in fight.fighters if one.id in play.stored]:
        if sheet := play.find(Character, fighter.id):
            if fighter.is_hidden != _is_hidden(sheet):
                _follow(play, fight, sheet)
        elif fighter.id not in play.unreadable:
            fight.fighters = [one for one in fight.fighters if one is not fighter]
    turns.keep_up(play, fight, announce=announce)


def numbered(name: str, taken: Collection[str], *, one_of_many: bool = False) -> Iterator[str]:
    """Names for foes of one kind, on from the highest number among those `taken`."""
    alike = [m for other in taken if (m := NUMBERED.fullmatch(other)) and name in {other, m[1]}]
    if not (alike or one_of_many):
        yield name
    numbers = (1 if found[0] == name else int(found[2]) for found in alike)
    highest = max(numbers, default=0 if one_of_many else 1)
    yield from (f"{name} {number}" for number in count(highest + 1))


def _follow(play: Play, fight: Encounter, sheet: Character) -> None:
    """Hide or show their place, and keep their name apart from the others'."""
    for fighter in fight.fighters:
        if fighter.id == sheet.id:
            fighter.seen = Seen.GM if _is_hidden(sheet) else Seen.ALL
    sheets = [one for f in fight.fighters if (one := play.find(Character, f.id))]
    twin = next((one for one in sheets if one.name == sheet.name and one is not sheet), None)
    # The hidden one gives way, since a gap in the numbers would tell of it.
    renamed = twin if twin and _is_hidden(twin) and not _is_hidden(sheet) else sheet
    if twin and not renamed.owner and (found := NUMBERED.fullmatch(renamed.name)):
        counted = [one.name for one in sheets if _is_hidden(renamed) or not _is_hidden(one)]
        renamed.name = next(numbered(found[1], counted))


def _is_hidden(sheet: Character) -> bool:
    return sheet.audience is not None

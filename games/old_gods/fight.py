"""Running a fight: bringing creatures in, initiative, turns and rounds."""

from collections.abc import Sequence
from typing import Annotated

from games.asking import Ask, Mine
from games.moves import GM, PLAYERS, move
from games.old_gods import harm
from games.old_gods.belongings import Stat
from games.old_gods.calls import Call
from games.old_gods.creatures import Creature, stands, wound
from games.old_gods.roller import Obstacle
from games.old_gods.ruleset import in_force
from games.old_gods.scene import FOES, Fight, combatants, foes
from games.old_gods.sheet import Sheet, present
from games.play import Play
from games.refusals import Refusal
from games.state import State
from games.turns import Turn

MOST_FOES = 30


def is_fighting(play: State) -> bool:
    return bool(play.find(Fight))


def enter(play: Play, creatures: Sequence[Creature]) -> None:
    """They show themselves and join the fight, which starts if there is none."""
    starting, fight = not is_fighting(play), play.keep(Fight)
    fight.creatures = [one.id for one in (*foes(play), *creatures)]
    if len(fight.creatures) > MOST_FOES:
        raise Refusal(f"A fight holds {MOST_FOES} foes at most.")
    for creature in creatures:
        play.show(creature, None)
    play.title = "A fight starts" if starting else "The fight grows"
    play.say(", ".join(creature.name for creature in creatures))
    if starting:
        _seat_newcomers(play, fight)
        for sheet in present(play):
            call = Call(owner=sheet.id, title="", about="Initiative", stat=Stat.SPEED)
            play.add(call).purpose = "initiative"
    highest = Obstacle(max(f.level for f in foes(play)), any(f.is_secret for f in foes(play)))
    for call in _initiative(play):
        call.against(highest)


@move("Fight", by=GM, when=lambda play, creature: creature.id not in play.the(Fight).creatures)
def join_fight(play: Play, creature: Annotated[Creature, Ask(only=stands)]) -> None:
    enter(play, [creature])


@move("Wound", by=GM)
def wound_creature(
    play: Play,
    creature: Annotated[Creature, Ask(only=stands)],
    damage: Annotated[int, Ask(low=1, high=999)] = 1,
) -> None:
    """Straight off its health, whatever its Armor."""
    play.keep_between(creature.audience)
    play.title = f"{creature} is wounded"
    wound(play, creature, damage)


@move("Next turn", by=GM, when=is_fighting)
def next_turn(play: Play) -> None:
    fight = play.get(Fight)
    if fight.order.is_turn_of(FOES.id):
        for foe in combatants(play):
            foe.reeling, foe.bound = "", max(0, foe.bound - 1)
    _pass_turn(play, fight)
    # The foes never leave the order, so this ends.
    while fight.order.current != FOES and not _is_up(play, fight):
        _pass_turn(play, fight)
    play.title = f"Round {fight.order.round} · {fight.order.turns[fight.order.at].name}"


@move(
    "End my turn", by=PLAYERS, when=lambda play, sheet: play.the(Fight).order.is_turn_of(sheet.id)
)
def end_turn(play: Play, sheet: Mine[Sheet]) -> None:
    next_turn(play)


@move("End the fight", by=GM, when=is_fighting)
def end_fight(play: Play) -> None:
    for foe in combatants(play):
        foe.reeling, foe.bound = "", 0
    for record in play.get(Fight), *_initiative(play):
        play.remove(record)
    play.title = "The fight is over"


def _pass_turn(play: Play, fight: Fight) -> None:
    if not fight.order.advance():
        return
    for sheet in present(play):
        cost = sheet.armor_cost(in_force(play).armor_each_round)
        if (cost := min(cost, sheet.pools[Stat.SPEED].points - 1)) > 0:
            harm.shift(play, sheet, Stat.SPEED, -cost, f"{sheet}'s armor drags")
    _seat_newcomers(play, fight)


def _is_up(play: Play, fight: Fight) -> bool:
    sheet = play.find(Sheet, fight.order.turns[fight.order.at].id)
    return bool(sheet and not sheet.fate and not play.is_absent(sheet))


def _seat_newcomers(play: Play, fight: Fight) -> None:
    order = fight.order
    order.turns += [Turn(id=s.id, name=s.name) for s in present(play) if s.id not in order]


def _initiative(play: Play) -> list[Call]:
    return [call for call in play.all(Call) if call.purpose == "initiative"]

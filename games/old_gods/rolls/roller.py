"""The one roller: paying, rolling and telling, for tasks, attacks, defence and abilities."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.engine import GM_ONLY, Play, Words, aside, bad, critical, good, signed
from games.kit import conditions
from games.old_gods import intrusions
from games.old_gods.health import harm
from games.old_gods.model.obstacles import DIFFICULTIES, Obstacle
from games.old_gods.model.ruleset import Special
from games.old_gods.model.sheet import Sheet, Track
from games.old_gods.rolls.approach import Approach

THE_DIE = "roll"
SUCCESS, FAILURE = good("Success"), bad("Failure")


class Result(NamedTuple):
    # For each obstacle in turn.
    passed: list[bool]
    special: Special


def attempt(play: Play, how: Approach, obstacles: Sequence[Obstacle], *, told: bool) -> Result:
    """Roll once against every obstacle. Unless `told`, only the GM learns how a secret one went."""
    how = replace(how, conditions=tuple(conditions.modifiers(play, how.sheet).items()))
    secret = any(obstacle.secret for obstacle in obstacles)
    difficulties = [obstacle.difficulty or 0 for obstacle in obstacles]
    odds = [how.odds(difficulty) for difficulty in difficulties]
    # A secret difficulty is always rolled, since skipping the roll would give it away.
    rolls = secret or any(0 < each < 1 for each in odds)
    spends = rolls or any(odds)
    afford(play, how)
    _foresee(play, how, obstacles)
    verb = "roll" if rolls else "do it" if spends else "fail"
    play.button = f"Spend {how.cost} and {verb}" if how.cost and spends else verb.capitalize()

    roll = play.roll(THE_DIE, "d20", by=how.sheet) if rolls else None
    natural = roll.total if roll else 0
    passed = [how.succeeds(difficulty, natural) for difficulty in difficulties]
    verdict = SUCCESS if any(passed) else FAILURE
    targets = aside("vs " + ", ".join(str(3 * how.eased(each)) for each in difficulties))
    if roll and secret:
        play.say(roll, _beaten(how, natural), verdict if told else "")
        play.say(targets, verdict, _arithmetic(how, difficulties), to=GM_ONLY)
    elif roll:
        play.say(roll, targets, verdict, _arithmetic(how, difficulties))
    else:
        play.say(verdict, aside("with no roll."), _arithmetic(how, difficulties))

    if natural == 20 and (any(passed) or (secret and not told)):
        play.say(critical(good("Natural 20")))
    if natural in how.rules.refunds and how.cost:
        play.say(f"The {how.cost} {how.stat} spent come back.")
    specials = how.rules.impaired_specials if how.is_impaired else how.rules.specials
    if spends and natural not in how.rules.refunds:
        pay(play, how)
    if natural == 1:
        play.say(critical(bad("Natural 1")))
        play.say("The GM may intrude.")
        intrusions.invite(play, how.sheet)
    return Result(passed, specials.get(natural, Special()))


def afford(play: Play, how: Approach) -> None:
    sheet, points = how.sheet, how.sheet.pools[how.stat].points
    if how.ability and how.ability.cost and how.ability.pool not in {None, how.stat}:
        reason = f"{how.ability} is paid from {how.ability.pool}. Roll that, or use it by itself."
        play.require(False, reason, field="ability", rule="Abilities")
    play.require(
        how.effort + how.damage_effort <= sheet.effort,
        f"{sheet}'s Effort score is {sheet.effort}.",
        field="effort",
        rule="Effort",
    )
    if how.charges:
        empties = ", the last of it: a step down the track" if 0 < how.cost == points else ""
        play.foresee(how.bill + empties)
    reason = f"That costs {how.cost} {how.stat}, and {sheet} has {points}."
    play.require(how.cost <= points, reason, rule="Effort")


def pay(play: Play, how: Approach) -> None:
    if how.charges:
        harm.spend(play, how.sheet, how.stat, how.cost, how.bill)


def require_able(play: Play, sheet: Sheet, *, moving: bool = False) -> None:
    able = moving or sheet.condition is not Track.DEBILITATED
    play.require(able, f"{sheet} is debilitated, and can only crawl.", rule="The damage track")


def _foresee(play: Play, how: Approach, obstacles: Sequence[Obstacle]) -> None:
    for difficulty, secret, name in obstacles:
        whose = f"{name} · " if obstacles[1:] else ""
        if difficulty is None or (secret and not play.is_gm):
            play.foresee(f"{whose}The difficulty is secret. Steps: {signed(-how.steps)}")
        else:
            play.foresee(whose + how.needs(difficulty), how.odds(difficulty))


def _arithmetic(how: Approach, difficulties: Sequence[int]) -> Words:
    steps = "".join(f" {signed(-n)} {how.name_of(why)}" for why, n in how.easing.items())
    eased = f" = {', '.join(str(how.eased(each)) for each in difficulties)}" if steps else ""
    return aside(f"Difficulty {', '.join(map(str, difficulties))}{steps}{eased}")


def _beaten(how: Approach, natural: int) -> str:
    beaten = [each for each in range(1, len(DIFFICULTIES)) if how.succeeds(each, natural)]
    return f"beats difficulty {beaten[-1]}" if beaten else "beats no difficulty"

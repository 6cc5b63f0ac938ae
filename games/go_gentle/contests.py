"""Contests: 3d6 against 3d6. The challenger rolls first, and the other side answers."""

from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Locked,
    Mine,
    Open,
    Play,
    Prompt,
    Refusal,
    State,
    Words,
    aside,
    bad,
    chance,
    good,
    is_living,
    move,
    odd,
    total,
)
from games.go_gentle import condition, fight, wounds
from games.go_gentle.checks import (
    Ageless,
    AnsweringTraits,
    Check,
    Modifier,
    Traits,
    require_in_action,
    traits_asked_for,
)
from games.go_gentle.harm import Harm
from games.go_gentle.roles import Role
from games.go_gentle.sheet import Power, Sheet, Trait, Use, remember, usual

Target = Annotated[Sheet, Ask("Against", options=fight.within_reach, suggests=True, only=is_living)]


class Challenge(Prompt, kind="go_gentle.Challenge"):
    total: Open[Locked[int]]
    harm: Open[Locked[Harm]]


@move("Attack", by=PLAYERS, when=is_living)
def attack(
    play: Play,
    sheet: Mine[Sheet],
    target: Target,
    traits: Annotated[Traits, Ask(initial=lambda sheet: usual(sheet.traits, Use.ATTACK))] = [],
    lethal: Annotated[bool, Ask(initial=lambda sheet: sheet.lethal)] = False,
    modifier: Modifier = 0,
    ageless: Ageless = False,
) -> None:
    """Each point you win by is 1 damage, or a third of that if it is not lethal."""
    remember(sheet.traits, Use.ATTACK, traits)
    sheet.lethal = lethal
    fight.note_exertion(play, sheet)
    check = Check.of(play, sheet, traits, modifier, ageless)
    _challenge(play, check, "attacks", target, Harm.LETHAL if lethal else Harm.NON_LETHAL)


@move("Rattle", by=PLAYERS, when=is_living)
def rattle(
    play: Play,
    sheet: Mine[Sheet],
    target: Target,
    traits: Annotated[Traits, Ask(initial=lambda sheet: usual(sheet.traits, Use.RATTLE))] = [],
    power: Annotated[Power | None, condition.ask_for_power(Use.RATTLE)] = None,
    modifier: Modifier = 0,
    ageless: Ageless = False,
) -> None:
    """Each point you win by is 1 Condition Penalty, or a third of that without a power."""
    remember(sheet.traits, Use.RATTLE, traits)
    remember(sheet.powers, Use.RATTLE, [power])
    check = Check.of(play, sheet, traits, modifier, ageless)
    verb = f"turns “{power}” on" if power else "tries to rattle"
    _challenge(play, check, verb, target, Harm.POWER if power else Harm.MUNDANE)


@move("Contest", by=PLAYERS, when=is_living)
def contest(
    play: Play,
    sheet: Mine[Sheet],
    target: Target,
    traits: Traits = [],
    modifier: Modifier = 0,
    ageless: Ageless = False,
) -> None:
    """A chase, a lie or a haggle. The higher total wins, and nobody is hurt."""
    check = Check.of(play, sheet, traits, modifier, ageless)
    _challenge(play, check, "challenges", target, Harm.NONE)


def _usual_answer(play: State, prompt: Challenge) -> list[Trait]:
    return usual(traits_asked_for(play, prompt), prompt.harm.answered_by)


@move("Defend", by=PLAYERS)
def defend(
    play: Play,
    prompt: Challenge,
    traits: Annotated[AnsweringTraits, Ask(initial=_usual_answer)] = [],
    modifier: Modifier = 0,
    ageless: Ageless = False,
) -> None:
    sheet = play.get(Sheet, prompt.owner)
    if use := prompt.harm.answered_by:
        remember(sheet.traits, use, traits)
    check = Check.of(play, sheet, traits, modifier, ageless)
    play.title = f"{sheet} defends against {total(prompt.total).text}"
    safe = chance(check.totals, lambda mine: not prompt.harm.points(prompt.total - mine))
    play.foresee(f"To {'come to no harm' if use else 'hold them off'} with {check}", safe)
    _answer(play, check, prompt.total, prompt.harm)


def _challenge(play: Play, check: Check, verb: str, target: Sheet, harm: Harm) -> None:
    sheet = check.sheet
    require_in_action(play, sheet)
    if target is sheet:
        raise Refusal("Choose someone else.", field="target")
    answer = Check.of(play, target, usual(target.traits, harm.answered_by))
    play.title = f"{sheet} {verb} {target.public_name}"
    _foresee(play, check, answer, harm)
    result = check.roll(play)
    play.say(*result.working, aside(f"({harm})") if harm.is_physical else "")
    if _answers_unasked(target, harm):
        play.say(aside(f"{target} defends"), to=target.audience)
        _answer(play, answer, result.total, harm)
        return
    challenger = sheet.name if sheet.audience is None else "Someone unseen"
    title = f"{challenger} {verb} {target}: {total(result.total).text}, {harm}"
    play.add(Challenge(owner=target.id, title=title, total=result.total, harm=harm))


def _foresee(play: Play, check: Check, answer: Check, harm: Harm) -> None:
    landing = chance(check.totals - answer.totals, lambda margin: harm.points(margin) > 0)
    # A player's rehearsal has no sight of an unknown NPC's Traits, so it must not claim to.
    counted = harm.answered_by and (play.is_gm or answer.sheet.is_known)
    aim = "To do harm" if harm.answered_by else "To win"
    caveat = "" if counted else ", before their Traits"
    play.foresee(f"{aim} with {check} against {answer}{caveat}", landing)


def _answers_unasked(target: Sheet, harm: Harm) -> bool:
    """Minor NPCs do, so that the GM is not stopped for every punch thrown at one."""
    if target.owner or not harm.answered_by:
        return False
    has_a_habit = bool(usual(target.traits, harm.answered_by))
    return target.role is Role.EXTRA or (target.role is Role.SUPPORTING and has_a_habit)


def _answer(play: Play, check: Check, challenge: int, harm: Harm) -> None:
    sheet, result = check.sheet, check.roll(play)
    margin = challenge - result.total
    play.say(*result.working, _verdict(margin, harm), to=sheet.audience)
    if (points := harm.points(margin)) and harm is not Harm.NONE:
        (wounds.hurt if harm.is_physical else condition.shake)(play, sheet, points)


def _verdict(margin: int, harm: Harm) -> Words:
    if margin < 0:
        return good(f"Wins by {-margin}")
    if margin == 0:
        return odd("A tie")
    return bad(f"Loses by {margin}") if harm.points(margin) else odd(f"Loses by {margin}, unharmed")

"""Contests: 3d6 against 3d6. The challenger rolls first, and the other side answers."""

from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Document,
    Locked,
    Mine,
    Open,
    Phrase,
    Play,
    Refusal,
    State,
    aside,
    chance,
    is_living,
    leading,
    move,
    odd,
    total,
)
from games.go_gentle.combat.actions import note_exertion, require_in_action, taking_the_turn
from games.go_gentle.harm import condition_penalty, wounds
from games.go_gentle.model.fight import Fight, within_reach
from games.go_gentle.model.margins import Harm
from games.go_gentle.model.roles import Role
from games.go_gentle.model.sheet import Power, Sheet, Trait, Use, remember, usual
from games.go_gentle.rolls.checks import (
    Ageless,
    AnsweringTraits,
    Check,
    Modifier,
    Result,
    Traits,
    ask_for_power,
    traits_asked_for,
)
from games.kit import Defence, turns

Target = Annotated[Sheet, Ask("Against", options=within_reach, suggests=True, only=is_living)]


def _with_no_challenger(challenge: Document) -> Document:
    return challenge | {"challenger": ""}


class Challenge(Defence, kind="go_gentle.Challenge", upgraders=[_with_no_challenger]):
    """The challenger's total, waiting for the other side's. A plain contest holds nobody up."""

    challenger: Locked[str] = ""
    total: Open[Locked[int]]
    harm: Open[Locked[Harm]]

    @property
    def is_urgent(self) -> bool:
        return self.harm is not Harm.NONE

    @property
    def lapses(self) -> bool:
        return not self.is_urgent

    def retitle(self, challenger: Sheet, target: Sheet) -> None:
        deed = f"{challenger.public_name} {self.harm.verb} {target}"
        self.title = f"{deed}: {total(self.total).text}, {self.harm}"


def follow_name(play: Play, sheet: Sheet) -> None:
    for waiting in play.all(Challenge):
        is_theirs = sheet.id in {waiting.challenger, waiting.owner}
        if is_theirs and (challenger := play.find(Sheet, waiting.challenger)):
            waiting.retitle(challenger, play.get(Sheet, waiting.owner))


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
    play.title = f"{sheet} attacks {target}"
    with taking_the_turn(play, sheet, target):
        _strike(play, Check.of(play, sheet, traits, modifier, ageless), target)


def attack_as_usual(play: Play, foe: Sheet, target: Sheet) -> None:
    """For foes who attack together, and so take their turns early."""
    # Or the first Extra among them would make it "Take 10".
    play.button = "Attack together"
    has_acted = any(one.done for one in play.the(Fight).fighters if one.id == foe.id)
    play.require(not has_acted, f"{foe} has had their turn.", rule="Turns")
    turns.require_answered(play, foe)
    with play.among(foe.audience if target.audience is None else target.audience):
        check = Check.of(play, foe, usual(foe.traits, Use.ATTACK))
        _strike(play, check, target, f"{foe} attacks {target}:")
    turns.finish(play, foe)


def _strike(play: Play, check: Check, target: Sheet, opening: str = "") -> None:
    note_exertion(play, check.sheet)
    harm = Harm.LETHAL if check.sheet.lethal else Harm.NON_LETHAL
    _challenge(play, check, target, harm, opening)


@move("Rattle", by=PLAYERS, when=is_living)
def rattle(
    play: Play,
    sheet: Mine[Sheet],
    target: Target,
    traits: Annotated[Traits, Ask(initial=lambda sheet: usual(sheet.traits, Use.RATTLE))] = [],
    power: Annotated[Power | None, ask_for_power(Use.RATTLE)] = None,
    modifier: Modifier = 0,
    ageless: Ageless = False,
) -> None:
    """Each point you win by is 1 Condition Penalty, or a third of that without a power."""
    remember(sheet.traits, Use.RATTLE, traits)
    remember(sheet.powers, Use.RATTLE, [power])
    verb = f"turns “{power}” on" if power else Harm.MUNDANE.verb
    play.title = f"{sheet} {verb} {target}"
    with taking_the_turn(play, sheet, target):
        check = Check.of(play, sheet, traits, modifier, ageless)
        _challenge(play, check, target, Harm.POWER if power else Harm.MUNDANE)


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
    require_in_action(play, sheet)
    play.title = f"{sheet} challenges {target}"
    _challenge(play, Check.of(play, sheet, traits, modifier, ageless), target, Harm.NONE)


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
    challenger = play.find(Sheet, prompt.challenger)
    is_seen = challenger and challenger.audience is None
    play.title = f"{sheet} defends against {challenger}" if is_seen else f"{sheet} defends"
    safe = chance(check.totals, lambda mine: not prompt.harm.points(prompt.total - mine))
    play.foresee(f"To {'come to no harm' if use else 'hold them off'} with {check}", safe)
    result = check.roll(play)
    margin = prompt.total - result.total
    rival = challenger.public_name if challenger else "The challenger"
    play.say(*result.working, aside(f"vs {total(prompt.total).text}"))
    play.say(_verdict(result, -margin, sheet.name, rival), _harmless(prompt.harm, margin))
    _inflict(play, sheet, prompt.harm, margin)


def _challenge(play: Play, check: Check, target: Sheet, harm: Harm, opening: str = "") -> None:
    sheet = check.sheet
    if target is sheet:
        raise Refusal("Choose someone else.", field="target")
    answer = Check.of(play, target, usual(target.traits, harm.answered_by))
    if play.rehearsal:
        _foresee(play, check, answer, harm)
    result = check.roll(play)
    working = opening, *result.working, aside(f"({harm})") if harm.is_physical else ""
    if _answers_unasked(target, harm):
        defence = answer.roll(play)
        margin = result.total - defence.total
        # The verdict goes beside the challenger's dice, so that their card shows those.
        verdict = _verdict(result, margin, sheet.public_name, target.name)
        play.say(*working, verdict, _harmless(harm, margin))
        play.say(aside(f"{target} defends:"), *defence.working)
        _inflict(play, target, harm, margin)
        return
    play.say(*working)
    play.say(f"{target} {'defends' if harm.answered_by else 'rolls'} next.")
    made = Challenge(owner=target.id, title="", challenger=sheet.id, total=result.total, harm=harm)
    made.retitle(sheet, target)
    # The kit drops the blow of an attacker who is down, but the GM has allowed this one.
    made.attacker = "" if sheet.out_of_action else sheet.id
    play.add(made)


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


def _verdict(result: Result, lead: int, roller: str, rival: str) -> Phrase:
    """In the colour that it has for whoever rolled `result`."""
    if lead == 0:
        return leading(odd("A tie"))
    return result.verdict(f"{roller if lead > 0 else rival} wins by {abs(lead)}", won=lead > 0)


def _harmless(harm: Harm, margin: int) -> Phrase:
    return aside("Too little to do harm.") if margin > 0 and not harm.points(margin) else ""


def _inflict(play: Play, sheet: Sheet, harm: Harm, margin: int) -> None:
    if (points := harm.points(margin)) and harm is not Harm.NONE:
        (wounds.hurt if harm.is_physical else condition_penalty.shake)(play, sheet, points)

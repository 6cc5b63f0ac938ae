"""The forms of every kind of Attribute Test, which share one layout."""

from dataclasses import replace

from games.engine import Prompt, State, fields_of, signed, view
from games.southern_gothic.checks import attribute_tests, opposed, theft, vibes
from games.southern_gothic.checks.attribute_tests import CalledTest
from games.southern_gothic.checks.opposed import Challenge
from games.southern_gothic.combat import attacks, blows
from games.southern_gothic.combat.attacks import IncomingBlow
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute

LAYOUT = "southern_gothic/forms/test.html"


@view
class CheckForm:
    # What the vibe offers for this test, if anything.
    boost: str = ""
    wants_a_verse: bool = False
    dr: int = 0
    difficulties: tuple[tuple[int, str], ...] = ()
    is_opposed: bool = False


def _with_boost(
    play: State, sheet: Sheet | None, attribute: Attribute | None, boosted: bool | None = False
) -> CheckForm:
    boost = vibes.boost_for(sheet, attribute) if sheet else None
    if not (sheet and boost and (play.is_gm or boost.is_left_to(sheet))):
        return CheckForm()
    return CheckForm(f"{boost.label} {signed(boost.bonus)}", bool(boost.wants_a_verse and boosted))


def _with_dr(play: State, layout: CheckForm, dr: int | None) -> CheckForm:
    named = attribute_tests.named_difficulties(play)
    return replace(layout, dr=dr or 0, difficulties=tuple(named.items()))


def _asked(play: State, prompt: Prompt | None) -> Sheet | None:
    return play.find(Sheet, prompt.owner) if prompt else None


@fields_of(attribute_tests.attribute_test, LAYOUT)
def own_test(
    play: State,
    sheet: Sheet | None,
    attribute: Attribute | None,
    dr: int | None,
    boosted: bool | None,
) -> CheckForm:
    return _with_dr(play, _with_boost(play, sheet, attribute, boosted), dr)


@fields_of(attribute_tests.call_test, LAYOUT)
def calling_a_test(play: State, dr: int | None) -> CheckForm:
    return _with_dr(play, CheckForm(), dr)


@fields_of(attribute_tests.answer_test, LAYOUT)
def called_test(play: State, prompt: CalledTest | None, boosted: bool | None) -> CheckForm:
    return _with_boost(play, _asked(play, prompt), prompt.attribute if prompt else None, boosted)


@fields_of(opposed.oppose, LAYOUT)
def opposed_test(
    play: State, sheet: Sheet | None, attribute: Attribute | None, boosted: bool | None
) -> CheckForm:
    return replace(_with_boost(play, sheet, attribute, boosted), is_opposed=True)


@fields_of(opposed.answer_challenge, LAYOUT)
def challenge(
    play: State, prompt: Challenge | None, attribute: Attribute | None, boosted: bool | None
) -> CheckForm:
    return _with_boost(play, _asked(play, prompt), attribute, boosted)


@fields_of(attacks.attack, LAYOUT)
def attacking(
    play: State, sheet: Sheet | None, target: Sheet | None, weapon: str | None
) -> CheckForm:
    blow = blows.arsenal(play, sheet).get(weapon or "") if sheet and not sheet.is_npc else None
    if not (sheet and target and blow):
        return CheckForm()
    attribute, _ = attacks.terms(play, sheet, target, blow, defending=False)
    return _with_boost(play, sheet, attribute)


@fields_of(attacks.defend, LAYOUT)
def defending(play: State, prompt: IncomingBlow | None) -> CheckForm:
    return _with_boost(play, _asked(play, prompt), prompt.attribute if prompt else None)


@fields_of(theft.steal, LAYOUT)
def stealing(play: State, sheet: Sheet | None) -> CheckForm:
    return _with_boost(play, sheet, Attribute.BOUNCE)

"""What a vibe does to a sheet and to a test. Its other effects are beside the rules they touch."""

from dataclasses import dataclass

from games.engine import Play, Refusal, aside, quote
from games.southern_gothic.model.belongings import Use
from games.southern_gothic.model.limits import once_a_day
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute, Vibe
from games.southern_gothic.money import gear

OLD_AGE = 78
ANGEL_BRAWN = 2
TOP_SCORE = 6


def adopt(play: Play, sheet: Sheet, vibe: Vibe | None) -> None:
    """The Scores lose whatever the last vibe did to them, and take what this one does."""
    for attribute, change in sheet.vibe_changes.items():
        sheet.attributes[attribute] = min(99, max(1, sheet.attributes[attribute] - change))
    sheet.vibe, sheet.vibe_changes, sheet.withered, sheet.blue = vibe, {}, False, False
    if vibe is Vibe.ANGEL:
        _shift(sheet, Attribute.BRAWN, min(99, sheet.attributes[Attribute.BRAWN] + ANGEL_BRAWN))
        _shift(sheet, Attribute.BRAINS, min(1, sheet.attributes[Attribute.BRAINS]))
    wither(play, sheet)
    sheet.hp = sheet.max_hp if sheet.roots.draft else min(sheet.hp, sheet.max_hp)


def _shift(sheet: Sheet, attribute: Attribute, score: int) -> None:
    if score != sheet.attributes[attribute]:
        sheet.vibe_changes[attribute] = score - sheet.attributes[attribute]
        sheet.attributes[attribute] = score


def wither(play: Play, sheet: Sheet) -> None:
    if sheet.vibe is Vibe.METHUSELAH and not sheet.withered and is_old(sheet.age_on(play.now)):
        sheet.withered = True
        for attribute in Attribute.BEING, Attribute.BRAWN:
            _shift(sheet, attribute, max(1, sheet.attributes[attribute] - 1))
        sheet.hp = min(sheet.hp, sheet.max_hp)
        play.say(f"The years take 1 Being and 1 Brawn from {sheet}.", to=sheet.audience)


def is_old(age: int | None) -> bool:
    return age is not None and age >= OLD_AGE


def cap(sheet: Sheet, attribute: Attribute) -> int:
    if sheet.vibe is Vibe.ANGEL and attribute is Attribute.BRAINS:
        return 1
    return TOP_SCORE - (sheet.withered and attribute in {Attribute.BEING, Attribute.BRAWN})


@dataclass(frozen=True)
class Boost:
    """A habit that adds to a test, if it is indulged before the roll."""

    name: str
    label: str
    bonus: int
    uses: Use | None = None
    times: int = 1
    wants_a_verse: bool = False
    on_success: str = ""

    def is_left_to(self, sheet: Sheet) -> bool:
        supplied = self.uses is None or sheet.carrying(self.uses)
        return bool(supplied) and sheet.today.count(self.name) < self.times

    def indulge(self, play: Play, sheet: Sheet, verse: str) -> None:
        once_a_day(play, sheet, self.name, times=self.times, rule="Vibes")
        if self.uses:
            play.require(sheet.carrying(self.uses), f"That takes {self.uses}.", rule="Vibes")
        if self.wants_a_verse:
            _quote(play, sheet, verse)

    def wear_off(self, play: Play, sheet: Sheet, *, passed: bool) -> None:
        if passed and self.on_success:
            play.say(aside(self.on_success))
        if self.uses and (thing := sheet.carrying(self.uses)):
            gear.wear(play, sheet, thing)


DRINK = Boost("Liquid courage", "Take a drink", 2, uses="alcohol")
VERSE = Boost("Scripture", "Quote a verse", 2, wants_a_verse=True)
SMOKE = Boost("Tobacco", "Light a smoke", 1, "tobacco", 2, on_success="Now say something tough.")
BOOSTS = {
    (Vibe.STEP_PARENT, Attribute.BRAWN): DRINK,
    (Vibe.GOSPEL_SHARK, Attribute.BOAST): VERSE,
    (Vibe.GOOD_OL, Attribute.BOUNCE): SMOKE,
}


def boost_for(sheet: Sheet, attribute: Attribute | None) -> Boost | None:
    if not (sheet.vibe and attribute):
        return None
    if sheet.vibe is Vibe.CHARLATAN and attribute in {Attribute.BRAINS, Attribute.BIBLE}:
        gain = sheet.score(Attribute.BOAST) - sheet.score(attribute)
        return Boost("Patter", "Lie, and roll Boast", gain) if gain > 0 else None
    return BOOSTS.get((sheet.vibe, attribute))


def _quote(play: Play, sheet: Sheet, verse: str) -> None:
    key = "".join(filter(str.isalnum, verse.casefold()))
    if not key:
        raise Refusal("Name the verse that you are quoting.", field="verse")
    play.require(
        key not in sheet.this_gothic,
        "You have used that verse this Gothic.",
        field="verse",
        rule="Vibes",
    )
    sheet.this_gothic.append(key)
    play.say(quote(verse))

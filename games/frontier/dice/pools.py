"""Gathering the dice for a roll, and rolling them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from games.engine import Play, State, Words, aside, critical, signed
from games.frontier import standing
from games.frontier.dice.results import Result, Score, odds_of_success
from games.frontier.model.belongings import Use
from games.frontier.model.sheet import Sheet, once_a_day
from games.frontier.model.traits import CHARM, LENDS, LUCK, RAISES, SMARTS, Attribute, Purpose
from games.kit import conditions

MOST_DICE = 20
BLESSING = "blessing"
KEEPSAKES = {LUCK: Use.ACE, CHARM: Use.PERFUME}

Source = tuple[str, int]


@dataclass(frozen=True)
class Pool:
    sheet: Sheet
    primary: Attribute
    more: tuple[Source, ...] = ()

    @property
    def size(self) -> int:
        dice = self.sheet.score(self.primary) + sum(dice for _, dice in self.more)
        return max(1, min(dice, MOST_DICE))

    @property
    def arithmetic(self) -> str:
        more = (f"{signed(dice)} {source}" for source, dice in self.more)
        return " ".join([f"{self.primary} {self.sheet.score(self.primary)}", *more])

    def __str__(self) -> str:
        return f"{self.size} {'die' if self.size == 1 else 'dice'} ({self.arithmetic})"

    def plus(self, source: str, dice: int) -> "Pool":
        return replace(self, more=(*self.more, (source, dice))) if dice else self

    def following(self) -> "Pool":
        """For the second roll of a move, by when the first has used up any blessing."""
        return replace(self, more=tuple(one for one in self.more if one[0] != BLESSING))

    def with_keepsake(self, play: Play, wanted: bool) -> "Pool":
        use = keepsake(self.sheet, self.primary)
        if not (wanted and use):
            return self
        once_a_day(play, self.sheet, use)
        return self.plus(use, 1)

    def odds(self, difficult: bool = False) -> Fraction:
        return odds_of_success(self.size, difficult)

    def roll(self, play: Play, purpose: str) -> tuple[Score, list[Words]]:
        """The score, and the dice with their arithmetic for the chronicle."""
        # Asking a player for a stranger's real dice would name the stranger.
        is_secret = not play.viewer.hears(self.sheet.audience)
        roll = play.roll(purpose, f"{self.size}d6", by=self.sheet, secret=is_secret)
        shown = [Words.of(roll), aside(self.arithmetic)]
        self.sheet.blessed = False
        return Score.of(roll.faces), shown

    def check(self, play: Play, label: str = "", *, difficult: bool = False) -> Result:
        """One with a `label` is a side roll, whose critical is not that of the whole move."""
        score, shown = self.roll(play, label or f"{self.primary} check")
        result = score.judge(difficult=difficult)
        verdict = critical(result.value) if result.is_rare and not label else result.value
        play.say(label, *shown, aside("needs a 6") if difficult else "", verdict)
        return result

    def foresee(self, play: Play, *, difficult: bool = False) -> "Pool":
        play.foresee(f"{self}, needing {'a 6' if difficult else '4 or more'}", self.odds(difficult))
        return self


def pool(
    state: State,
    sheet: Sheet,
    primary: Attribute,
    secondary: Attribute | None = None,
    purpose: Purpose | None = None,
) -> Pool:
    rolled = {primary, secondary or primary}
    sources = [
        *((other.value, sheet.bonus(other)) for other in rolled - {primary}),
        *_for_purpose(sheet, rolled, purpose),
        *_from_company(state, sheet, primary),
        *conditions.modifiers(state, sheet).items(),
        (BLESSING, int(sheet.blessed)),
    ]
    return Pool(sheet, primary, tuple(source for source in sources if source[1]))


def keepsake(sheet: Sheet, attribute: Attribute) -> Use | None:
    use = KEEPSAKES.get(attribute)
    return use if use and sheet.carried(use) else None


def purposes(sheet: Sheet, attribute: Attribute, secondary: Attribute | None) -> list[Purpose]:
    """Those for which this character would roll more dice."""
    rolled = {attribute, secondary or attribute}
    return [one for one in Purpose if any(dice for _, dice in _for_purpose(sheet, rolled, one))]


def _for_purpose(sheet: Sheet, rolled: set[Attribute], purpose: Purpose | None) -> Iterator[Source]:
    for skill in sheet.skills:
        if skill in RAISES:
            attribute, wanted = RAISES[skill]
            yield skill, int(attribute in rolled and wanted.covers(purpose))
        elif skill in LENDS:
            attribute, wanted, least = LENDS[skill]
            yield skill, max(least, sheet.bonus(attribute)) if wanted.covers(purpose) else 0
    suited = [one for one in sheet.worn if one.only_for and one.only_for.covers(purpose)]
    yield "clothes", sum(garment.raises in rolled for garment in suited)
    yield "gear", int(any(item.helps and item.helps.covers(purpose) for item in sheet.gear))


def _from_company(state: State, sheet: Sheet, primary: Attribute) -> Iterator[Source]:
    if sheet.owner and primary is CHARM and (community := standing.among(state)):
        yield "standing", community.dice
    if not sheet.owner and primary is SMARTS:
        yield "Song Bird", -any(one.singing for one in state.party(Sheet))

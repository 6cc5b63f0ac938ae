"""Rolling for a character, and saying what befell them to those who may know."""

from games.engine import GM_ONLY, Locked, Open, Phrase, Play, Prompt, Roll, parse_dice, signed
from games.feierland.sheet import Sheet

# A number, and what it is for.
Term = tuple[int, str]


class Asked(Prompt, kind="feierland.Asked"):
    """A choice about `sheet`, whose leader answers if they are a follower."""

    sheet: Open[Locked[str]]


def answers_for(sheet: Sheet) -> str:
    return sheet.id if sheet.is_adventurer else sheet.owner


def roll_for(play: Play, sheet: Sheet, what: str, notation: str) -> Roll:
    """The name says whose dice they are and of what size, which a reroll needs to know."""
    size = "".join(f" (d{sides})" for sides in parse_dice(notation).sides[:1])
    return play.roll(f"{sheet}'s {what}{size}", notation, secret=sheet.audience is not None)


def tell(play: Play, sheet: Sheet, *pieces: Phrase, milestone: bool = False) -> None:
    play.say(*pieces, to=sheet.audience, milestone=milestone)


def headline(play: Play, title: str, *named: Sheet) -> None:
    """An entry whose title names someone hidden is hidden with them."""
    play.title = title
    if any(sheet.audience is not None for sheet in named):
        play.keep_between(GM_ONLY)


def set_hp(play: Play, sheet: Sheet, hp: int) -> None:
    before, sheet.hp = sheet.hp, max(0, hp)
    play.changed(f"{sheet}: HP", before, sheet.hp, to=sheet.audience if sheet.owner else GM_ONLY)


def heal(play: Play, sheet: Sheet, amount: int) -> None:
    set_hp(play, sheet, max(sheet.hp, min(sheet.max_hp, sheet.hp + amount)))
    come_round(play, sheet)


def come_round(play: Play, sheet: Sheet) -> None:
    if sheet.down and not sheet.is_bleeding:
        sheet.down = False
        tell(play, sheet, f"{sheet} comes round.")


def spell_out(terms: list[Term]) -> str:
    return " ".join(f"{signed(number)} {reason}" for number, reason in terms if number)

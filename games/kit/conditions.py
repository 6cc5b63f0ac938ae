"""Conditions in the GM's own words, such as "dazed, −2, 1 round", which run out by themselves."""

import re
from typing import Annotated

from games.engine import GM, Ask, Character, Play, Refusal, State, fields_of, move
from games.kit.encounter import Condition, Encounter, fighter_of
from games.kit.fight_rules import rules_of

MOST_CONDITIONS = 12
MOST_MODIFIER = 20
NUMBER_WORDS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
LASTS = re.compile(
    rf"(?:\bfor\s+)?\b(\d+\s*|(?:{'|'.join(NUMBER_WORDS)})\s+)(?:rounds?|turns?|rn?ds?|r)\b",
    re.IGNORECASE,
)
NEXT_TURN = re.compile(
    r"\b(?:(?:until|till|for)\s+(?:the\s+end\s+of\s+)?)?(?:(?:the|their|his|her|its|your)\s+)?"
    r"next\s+(?:round|turn)\b",
    re.IGNORECASE,
)
MODIFIER = re.compile(
    r"(?<![\w])([-+\N{MINUS SIGN}\N{EN DASH}]) ?(\d+)(?: ?(?:dice|die|d))?\b(?! *d\d)",
    re.IGNORECASE,
)


def read(typed: str) -> Condition:
    text = typed if LASTS.search(typed) else NEXT_TURN.sub("1 round", typed, count=1)
    lasts = LASTS.search(text)
    rest = LASTS.sub("", text, count=1)
    modifier = MODIFIER.search(rest)
    words = " ".join(MODIFIER.sub("", rest, count=1).split())
    words = re.sub(r"\(\W*\)|(?<=[,;])[\s,;]*[,;]", "", words).strip(" ,;:.-")
    number = lasts[1].strip().lower() if lasts else ""
    condition = Condition(
        text=words or "A modifier",
        rounds=NUMBER_WORDS.get(number) or int(number) if lasts else None,
        modifier=int(modifier[2]) * (1 if modifier[1] == "+" else -1) if modifier else 0,
    )
    if condition.rounds is not None and not 1 <= condition.rounds <= 99:
        raise Refusal("A condition lasts 1 to 99 rounds, or until it is lifted.", field="text")
    if abs(condition.modifier) > MOST_MODIFIER:
        raise Refusal(f"A modifier is {MOST_MODIFIER} at most, either way.", field="text")
    return condition


def put_on(play: Play, sheet: Character, condition: Condition) -> None:
    """It replaces one of the same words. Outside a fight, with no rounds, it is only said."""
    play.say(f"{sheet}: {condition}", to=sheet.audience)
    if fighter := fighter_of(play, sheet):
        words = condition.text.casefold()
        others = [one for one in fighter.conditions if one.text.casefold() != words]
        if len(others) >= MOST_CONDITIONS:
            raise Refusal(f"A fighter can have {MOST_CONDITIONS} conditions at most.")
        is_new = play.get(Encounter).is_turn_of(sheet)
        fighter.conditions = [*others, condition.model_copy(update={"is_new": is_new})]
        rules_of(play).conditions_changed(play, sheet, fighter)


def on(play: State, sheet: Character) -> list[Condition]:
    fighter = fighter_of(play, sheet)
    return fighter.conditions if fighter else []


def modifiers(play: State, sheet: Character) -> dict[str, int]:
    """By each condition's words, for a roll to add and to show."""
    return {one.text: one.modifier for one in on(play, sheet) if one.modifier}


@move("Add a condition", by=GM, when=fighter_of)
def add_condition(play: Play, sheet: Character, text: Annotated[str, Ask("Condition")]) -> None:
    """In your own words, such as “dazed, 1 round” or “blinded −2”."""
    condition = read(text)
    play.foresee(f"Reads as: {condition}" + ("" if condition.rounds else ", until you lift it"))
    play.title = f"A condition for {sheet}"
    put_on(play, sheet, condition)


@fields_of(add_condition, "kit/condition.html")
def condition_fields(play: State) -> str:
    return rules_of(play).modifier_help


@move("Lift", by=GM, when=fighter_of)
def lift_condition(
    play: Play, sheet: Character, condition: Annotated[Condition, Ask(options=on)]
) -> None:
    on(play, sheet).remove(condition)
    rules_of(play).conditions_changed(play, sheet, fighter_of(play, sheet))
    play.title = f"Over for {sheet}: {condition.text}"

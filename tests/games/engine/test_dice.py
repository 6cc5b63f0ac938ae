import random

import pytest

from games.engine import (
    Cup,
    Loaded,
    Refusal,
    find_rolls,
    parse_dice,
    parse_roll,
    read_typed,
    spelling,
)
from games.engine.dice.cup import Empty, NeedsDice, Replay
from games.engine.dice.terms import MOST_AGAIN

NUMBERS = {"Grit": 2, "Skill": 3, "None": 0, "Max HP": 12, "HP": 5, "Hankerin'": 4, "Luck": -1}


def rolled(dice, faces):
    cup = Loaded(faces)
    roll = cup.roll("it", dice)
    assert not cup.left
    return roll


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("3D6", [1, 2, 3], 6),
        ("d4 -1", [1], 0),
        ("D6x10", [4], 40),
        ("2x3+d6", [4], 10),
        ("d%", [100], 100),
        ("d66", [2, 1], 21),
        ("d666", [6, 1, 6], 616),
        ("4d6kh3", [1, 5, 3, 5], 13),
        ("4d6 k3", [1, 5, 3, 5], 13),
        ("2d20kl", [17, 4], 4),
        ("4d6dl1", [2, 2, 6, 6], 14),
        ("4d6d1", [2, 2, 6, 6], 14),
        ("4d6-L", [2, 3, 6, 6], 15),
        ("4d6 - H + 1", [2, 3, 6, 6], 12),
        ("4d6 drop the lowest", [2, 3, 6, 6], 15),
        ("3d6 keep highest 2", [2, 3, 6], 9),
        ("2d6 − d4 + 3", [6, 6, 4], 11),
        ("d6 × 5", [3], 15),
        ("2d6 plus 3", [1, 1], 5),
        ("2d6!", [6, 2, 6, 1], 15),
        ("3d6!>4", [4, 5, 1, 2], 12),
        ("2d6!kh1", [6, 5, 1], 7),
        ("2d6r1", [1, 4, 1], 5),
        ("2d6ro<3", [2, 3, 6], 9),
        ("d6rr1", [1, 1, 1, 5], 5),
        ("d6r1!", [1, 6, 2], 8),
        ("6d10>=8", [8, 7, 10, 1, 9, 2], 3),
        ("3d10≥8f1", [8, 1, 1], -1),
        ("2d10>=8!", [10, 3, 9], 2),
        ("2d6!!cs>=8", [1, 6, 2], 1),
        ("4dF", [1, -1, 0, 1], 1),
        ("4dF+2", [-1, -1, -1, -1], -2),
        ("(2d6+3)*2", [1, 2], 12),
        ("d6/2", [5], 2),
        ("(d4-4)/2", [1], -2),
        ("max(d4-2, 1)", [1], 1),
        ("(1+2)d6", [1, 2, 3], 6),
        ("d20 adv", [4, 17], 17),
        ("d20+5dis", [4, 17], 9),
        ("adv +2", [4, 17], 19),
        ("2d6 with advantage", [1, 3, 6], 9),
        ("d20 adv dis", [4], 4),
    ],
)
def test_notation_reads_as_people_type_it(notation, faces, total):
    assert rolled(parse_dice(notation), faces).total == total


@pytest.mark.parametrize(
    ("notation", "faces", "total", "passed"),
    [
        ("2d6 + grit", [3, 4], 9, None),
        ("2d6+@Luck", [3, 4], 6, None),
        ("(Skill)d6>=5", [5, 4, 6], 2, None),
        ("(Skill-2)d6>=5", [4], 0, None),
        ("(Grit)d6>Skill", [3, 4], 1, None),
        ("(None)d6>=5", [], 0, None),
        ("(Luck)d6kh1", [], 0, None),
        ("d(Max HP)", [12], 12, None),
        ("Max HP - HP + hankerin’", [], 11, None),
        ("d20 <= Max HP", [12], 12, True),
        ("3d6<=HP", [2, 2, 2], 6, False),
        ("d20 adv <= HP", [15, 5], 5, True),
        ("d20>=15", [15], 15, True),
        ("2d6>=8", [4, 4], 8, True),
        ("2d6 >= 6", [1, 4], 5, False),
        ("d20+1 > d20", [5, 6], 6, False),
    ],
)
def test_a_roll_can_name_numbers_and_have_a_target(notation, faces, total, passed):
    roll = rolled(parse_roll(notation, NUMBERS), faces)
    assert (roll.total, roll.passed) == (total, passed)


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("9999999d6", "100 dice or fewer"),
        ("60d6+60d6", "100 dice or fewer"),
        ("d0", "1 to 1,000 sides"),
        ("0d6", "at least one"),
        ("2d6kh3", "keep 1 to 2"),
        ("2d", "cannot read"),
        ("d6+", "stops short"),
        ("d6+" * 100 + "1", "200 characters"),
        ("(" * 11 + "d6" + ")" * 11, "10 deep"),
        ("(d6", "left open"),
        ("d6!>0", "every face"),
        ("d6r7", "no face"),
        ("d6/(d4-1)", "divide by zero"),
        ("d1000*d1000*d1000*2", "more than 1,000,000,000"),
        ("(d4)d6", "Roll them first"),
        ("4d6kh3kh2", "says again"),
        ("d20 >= 15", "leave out the target"),
        ("6x 4d6", "one roll"),
        ("__import__('os')", "cannot read"),
    ],
)
def test_an_impossible_roll_is_refused_with_its_reason(notation, reason):
    with pytest.raises(Refusal, match=reason):
        parse_dice(notation)


def parts_of(text):
    return [
        part if isinstance(part, str) else (part.times, part.dice.notation, part.remark)
        for part in read_typed(text, NUMBERS)
    ]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("2d6+1 to hit", [(1, "2d6+1", "to hit")]),
        ("d20 3 goblins", [(1, "d20", "3 goblins")]),
        ("d20 for 2-3 half-orcs", [(1, "d20", "for 2-3 half-orcs")]),
        ("d20 (stealth)", [(1, "d20", "(stealth)")]),
        ("2d6 - climbing", [(1, "2d6", "- climbing")]),
        ("2d6+1d4 fire + 3", [(1, "2d6+1d4 + 3", "fire")]),
        ("2d6[fire]+3", [(1, "2d6 +3", "fire")]),
        ("d20 stealth adv", [(1, "d20 adv", "stealth")]),
        ("adv d20+1", [(1, "adv d20+1", "")]),
        ("dis", [(1, "dis", "")]),
        ("Grit + 2d6", [(1, "Grit + 2d6", "")]),
        ("d20+5 to hit, 2d6 damage", [(1, "d20+5", "to hit"), (1, "2d6", "damage")]),
        ("6x 4d6kh3", [(6, "4d6kh3", "")]),
        ("!roll 4dF", [(1, "4dF", "")]),
        ("/r stealth d20", [(1, "d20", "stealth")]),
        ("[2d6]", [(1, "2d6", "")]),
        ("I hit for [[2d6+Grit]] or so", ["I hit for", (1, "2d6+Grit", ""), "or so"]),
        *(
            (note, [note])
            for note in (
                "3 dogs bark",
                "d6s are best",
                "advantage to the foes",
                "Grit is low",
                "Roll 2d6, all of you",
                "Goblins - d6 of them",
                "See [[The mill]] [sic]",
            )
        ),
    ],
)
def test_a_roll_is_told_from_its_words_and_none_of_it_is_dropped(text, parts):
    assert parts_of(text) == parts


@pytest.mark.parametrize(
    "text",
    [
        "2d6+1d",
        "2d6q",
        "d6 + lukc",
        "d6 fire + lukc",
        "d6*1.5",
        "2d6^2",
        "2d6+1!",
        "4d6+1 kh3",
        "(Skil)d6",
        "It does [2d6+] damage",
        "!roll something",
        "2d6 - Girt",
        "3d6 reroll 1s",
        "2d6 exploding",
        "8d6 halved",
        "2d20 take the higher",
        "4d6kh3 6 times",
        "5d10 t8",
        "d20 advantge",
        "21x d6",
        "20x 6d6",
    ],
)
def test_a_mistyped_roll_is_refused_and_not_taken_for_a_note(text):
    with pytest.raises(Refusal):
        read_typed(text, NUMBERS)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Take 2d6+1 damage, or d4 - if lucky.", ["2d6+1", "d4"]),
        ("[[1d4]] rats and [2d6] bats", ["[[1d4]]", "[2d6]"]),
        ("Coins (3d6x10), or (d4+1)*2 gems", ["3d6x10", "(d4+1)*2"]),
        ("3+d6 days, in room 4 d8 rats", ["3+d6", "d8"]),
        ("d6s, R2d2, a/d6, 2d6q, d0 and d6*1.5", []),
        ("d6\n- 3 doors", ["d6"]),
        ("2d6 + Brawn, d8-STR, (Brawn)d6 or d(Level)", []),
        ("2d6+1d4 fire + 3, or 2d6 orcs + 1 chief", ["2d6+1d4 fire + 3", "2d6"]),
        ("A sword + 2d6 x 1,000 gold, and d4 + their leader", ["2d6 x 1,000", "d4"]),
    ],
)
def test_rolls_are_found_in_prose(text, found):
    assert [text[one.start : one.end] for one in find_rolls(text)] == found


@pytest.mark.parametrize("roll", ["d8 + Grit", "Grit + 2d6", "(Skill)d6", "d(Max HP)", "d4-Luck"])
def test_a_roll_in_prose_keeps_the_numbers_that_it_names(roll):
    assert [one.notation for one in find_rolls(f"An axe ({roll}), old", NUMBERS)] == [roll]


@pytest.mark.parametrize(
    ("text", "span", "remark"),
    [
        ("2d6 x 1,000 gold", (2000, 12000), "gold"),
        ("max(d6*1,000, 1,500)", (1000, 6000), ""),
        ("/roll d20 + 5 # to hit", (6, 25), "to hit"),
        ("d20 - Perception", (1, 20), "- Perception"),
        ("3d6 exploding barrel", (3, 18), "exploding barrel"),
    ],
)
def test_thousands_are_one_number_and_a_remark_changes_nothing(text, span, remark):
    [roll] = read_typed(text, NUMBERS)
    assert (roll.dice.span, roll.remark) == (span, remark)


@pytest.mark.parametrize(
    ("notation", "reads"),
    [
        ("3d6!>4", "3d6 (exploding on 5 or more)"),
        ("d20 adv+Luck>=15", "2d20 (keeping the highest) − 1 Luck, for a total of 15 or more"),
        ("(Skill)d6>=5", "3d6 (each 5 or more is a success)"),
        ("(2d6r1+1)/2", "(2d6 (rerolling 1 once) + 1) ÷ 2, rounding down"),
    ],
)
def test_a_roll_says_how_it_was_read(notation, reads):
    assert spelling.reading(parse_roll(notation, NUMBERS)) == reads


@pytest.mark.parametrize(
    ("notation", "faces", "shown"),
    [
        ("2d6", [1, 2], ("=", "")),
        ("2d6+Grit", [1, 2], ("+ 2 Grit =", "")),
        ("2d6+d4*2", [1, 2, 4], ("3 + 4 × 2 =", "")),
        ("d20<=HP", [7], ("=", "needing 5 HP or less")),
    ],
)
def test_a_result_shows_its_arithmetic(notation, faces, shown):
    dice = parse_roll(notation, NUMBERS)
    assert spelling.working(dice, rolled(dice, faces)) == shown


def test_a_die_stops_exploding_at_the_limit():
    assert rolled(parse_dice("d2!"), [2] * (MOST_AGAIN + 1)).total == 2 * (MOST_AGAIN + 1)


def test_a_d20_cannot_show_21():
    with pytest.raises(NeedsDice, match="A d20 shows 1 to 20, not 21"):
        Cup({"it": [21]}).roll("it", parse_dice("d20"))


def test_a_real_die_that_explodes_asks_for_one_more():
    given = {"it": [2, 6]}
    for face in 6, 3:
        with pytest.raises(NeedsDice) as asked:
            Cup(given, real=True).roll("it", parse_dice("2d6!"))
        assert (asked.value.dice.sides, asked.value.because) == ((6,), "die 2 explodes")
        given[asked.value.name] = [face]
    assert Cup(given, real=True).roll("it", parse_dice("2d6!")).total == 17


@pytest.mark.parametrize("seed", range(20))
def test_every_form_replays_from_its_faces(seed):
    dice, cup = parse_dice("4d4!>2kh3 + 3d3rr1 - 4dF + 5d4>=3!"), Cup(source=random.Random(seed))
    first = cup.roll("it", dice)
    assert Replay(cup.rolled, Empty()).roll("it", dice) == first


def test_rerolling_one_die_keeps_the_explosions_of_the_others():
    dice, cup = parse_dice("2d6!"), Loaded([6, 6, 1, 5])
    assert cup.roll("it", dice).total == 18
    assert Replay(cup.rolled | {"it": [2, 6]}, Empty()).roll("it", dice).total == 13


def test_the_server_rolls_secret_dice_whatever_it_is_given():
    cup = Cup({"it": [1] * 20}, real=True, source=random.Random(1))
    assert cup.roll("it", parse_dice("20d6!"), secret=True).total > 20


@pytest.mark.parametrize(
    ("notation", "kept"),
    [("d20 <= 12 adv", 3), ("12 >= d20 adv", 3), ("12 <= d20 adv", 18), ("adv >= 12", 18)],
)
def test_advantage_helps_whichever_side_of_the_target_the_dice_are_on(notation, kept):
    roll = rolled(parse_roll(notation, {}), [3, 18])
    assert [die.face for die in roll.dice if die.kept] == [kept]
    assert roll.passed


@pytest.mark.parametrize("notation", ["3d6/2", "3d6 ÷ 2", "d20 <= 15 ÷ 2"])
def test_a_reading_says_that_division_rounds_down_however_it_is_written(notation):
    assert "rounding down" in spelling.reading(parse_roll(notation, {}))

"""Layouts that can only be told apart by weighing one reading against another."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import Refusal, table_files


def read(text):
    return table_files.read(text.replace(" / ", "\n"))


def shape(reading):
    return " // ".join(
        " / ".join([f"{t.name} {t.die}", *(f"{row.span} {row.text}" for row in t.rows)])
        for t in reading.tables
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # Words on how to roll.
        (
            "Sky / Roll 1d8, or pick. / 1-4 Fog, thick / 5-7 Sun",
            "Sky d8 / 1–4 Fog, thick / 5–7 Sun",
        ),
        ("Sky / Each dawn, throw a d6. / 1-3 Fog / 4-6 Sun", "Sky d6 / 1–3 Fog / 4–6 Sun"),
        ("Sky / Roll a d3 at dawn. / Fog / Sun / Hail", "Sky d3 / 1 Fog / 2 Sun / 3 Hail"),
        (
            "Sky / Roll d4; twice at sea. / 1-2 Fog / 3-4 Sun / Mood / Roll 1d2. / 1 Sad / 2 Glad",
            "Sky d4 / 1–2 Fog / 3–4 Sun // Mood d2 / 1 Sad / 2 Glad",
        ),
        ("Sky (roll 1d4) / 1-2 Fog / 3-4 Sun", "Sky d4 / 1–2 Fog / 3–4 Sun"),
        # Open ends.
        ("Move / 10+ Hit / 7-9 Cost / 6- Miss", "Move 2d6 / 2–6 Miss / 7–9 Cost / 10–12 Hit"),
        ("d20 Luck / ≤5 Bad / 6-15 Fair / ≥16 Good", "Luck d20 / 1–5 Bad / 6–15 Fair / 16–20 Good"),
        (
            "d8 Luck / Under 3: Bad / 3-6: Meh / Over 6: Good",
            "Luck d8 / 1–2 Bad / 3–6 Meh / 7–8 Good",
        ),
        ("3d6,Luck / 8 or lower,Bad / 9 and up,Good", "Luck 3d6 / 3–8 Bad / 9–18 Good"),
        ("Sky / 1- Fog / 2- Sun / 3- Hail", "Sky d3 / 1 Fog / 2 Sun / 3 Hail"),
        # Numbers in the text.
        ("Talk / 1. Tom has / 2 wives / 2. No", "Talk d2 / 1 Tom has 2 wives / 2 No"),
        ("Foes / 1. Rats; 2-12 / 2. Dogs; 1-4", "Foes d2 / 1 Rats; 2-12 / 2 Dogs; 1-4"),
        ("d2 Foes / 1 2-8 wolves / 2 3-12 rats", "Foes d2 / 1 2-8 wolves / 2 3-12 rats"),
        ("d2 Curse / 1 -2 to hit / 2 -1 Armor", "Curse d2 / 1 -2 to hit / 2 -1 Armor"),
        (
            "2-8 wolves / 3-12 rats / 1-6 monks",
            "Untitled table d3 / 1 2-8 wolves / 2 3-12 rats / 3 1-6 monks",
        ),
        (
            "Min,Max,Foe,Roll / 2,8,Rats,1-3 / 1,4,Dogs,4-6",
            "Foe d6 / 1–3 Rats: Min 2 · Max 8 / 4–6 Dogs: Min 1 · Max 4",
        ),
        (
            "Name,Min,Max / Rats,2,8 / Dogs,3,12 / Owls,1,6",
            "Untitled table d3 / 1 Rats: Min 2 · Max 8 / 2 Dogs: Min 3 · Max 12"
            " / 3 Owls: Min 1 · Max 6",
        ),
        ("Sky,Min,Max / Fog,1,4 / Sun,5,6", "Sky d6 / 1–4 Fog / 5–6 Sun"),
        ("Sky / Fog 1-4 / Sun 5 / Hail 6", "Sky d6 / 1–4 Fog / 5 Sun / 6 Hail"),
        # Lists of numbers, and numbers below 1.
        ("d4 Sky / 1, 3 Fog / 2, 4 Sun", "Sky d4 / 1 Fog / 2 Sun / 3 Fog / 4 Sun"),
        ("Sky / 1 or 2 Fog / 3 or 4 Sun", "Sky d4 / 1–2 Fog / 3–4 Sun"),
        (
            "d6-3 Mood / −2 to −1 Sad / 0 Flat / +1..+3 Glad",
            "Mood d6-3 / -2 to -1 Sad / 0 Flat / 1–3 Glad",
        ),
        (
            "4dF|Mood / -4--1|Sad / 0|Flat / +1 or more|Glad",
            "Mood 4dF / -4 to -1 Sad / 0 Flat / 1–4 Glad",
        ),
        # Several rows to a line.
        (
            "Who / 1. Old Tom 3. Ida May 5. Gus / 2. Bess 4. Abel 6. Hattie",
            "Who d6 / 1 Old Tom / 2 Bess / 3 Ida May / 4 Abel / 5 Gus / 6 Hattie",
        ),
        ("Who / 1 Ann 2 Bob / 3 Cal 4 Dee", "Who d4 / 1 Ann / 2 Bob / 3 Cal / 4 Dee"),
        (
            "d100 Loot d100 Loot / 01-20 Rope 61-90 A bag of 4 nails"
            " / 21-40 Oil 91-00 Gold / 41-60 Tin",
            "Loot d100 / 1–20 Rope / 21–40 Oil / 41–60 Tin / 61–90 A bag of 4 nails / 91–100 Gold",
        ),
        (
            "d2 Name d2 Trade / 1 Ann 1 Smith / 2 Bob 2 Cook",
            "Name d2 / 1 Ann / 2 Bob // Trade d2 / 1 Smith / 2 Cook",
        ),
        (
            "|d2|Sky|d2|Mood| / |-|-|-|-| / |1|Fog|1|Sad| / |2|Sun|2|Glad|",
            "Sky d2 / 1 Fog / 2 Sun // Mood d2 / 1 Sad / 2 Glad",
        ),
        ("Who / 1\tAnn\t3\tCal / 2\tBob\t4\tDee", "Who d4 / 1 Ann / 2 Bob / 3 Cal / 4 Dee"),
        (
            "Foes / 1 A pack of 4 wolves / 2 A witch / 3 A bear",
            "Foes d3 / 1 A pack of 4 wolves / 2 A witch / 3 A bear",
        ),
        # Columns whose headings matter.
        ("Many,Foe,d2 / 2d6,Rats,１ / 1d4,Dogs,2", "Foe d2 / 1 Rats: Many 2d6 / 2 Dogs: Many 1d4"),
        (
            "Coins / d4\tTin\tGold / 1-3\t2d6\t- / 4\t1d6\t1d4",
            "Coins d4 / 1–3 Tin: 2d6 / 4 Tin: 1d6 · Gold: 1d4",
        ),
        # Obsidian.
        (
            "Foes / 1 `dice: 2d6!` rats / 2 `dice: 3d6kh1`",
            "Foes d2 / 1 [[2d6!]] rats / 2 [[3d6kh1]]",
        ),
        ("- oak / - ash / ^old-trees", "Old trees d2 / 1 oak / 2 ash"),
        (
            "--- / tags: x / --- / # Woods / |Tree| / |-| / |oak| / |ash| /  / ^t / Use at dusk."
            " / |`dice: d2`|Bird| / |-|-| / |1|`dice: 1d4` owls| / |2|`dice: [[Woods#^t]]`|",
            "Woods d2 / 1 oak / 2 ash // Bird d2 / 1 [[1d4]] owls / 2 [[Woods#^t]]",
        ),
        (
            "## Sky / 1 Fog / 2 Sun /  / ## Mood / - Sad / - Glad",
            "Sky d2 / 1 Fog / 2 Sun // Mood d2 / 1 Sad / 2 Glad",
        ),
        # As chat, forums and books dress the numbers.
        ("**Sky (d4)** / `1` - Fog / `2-4` - Sun", "Sky d4 / 1 Fog / 2–4 Sun"),
        ("Sky / #1 - Fog / #2 - Sun", "Sky d2 / 1 Fog / 2 Sun"),
        ("Sky / 01-30 ...... Fog / 31-00 . . . . Sun", "Sky d100 / 1–30 Fog / 31–100 Sun"),
        ("+--+---+ / |d2|Sky| / +--+---+ / |1|Fog| / |2|Sun| / +--+---+", "Sky d2 / 1 Fog / 2 Sun"),
        (
            "Move / On a 10+, a hit / On a 7–9, a cost / On a 6-, a miss",
            "Move 2d6 / 2–6 a miss / 7–9 a cost / 10–12 a hit",
        ),
        (
            "|d2|Sky| / |-|-| / |1|*Thick* fog<br>all day| / |2|2*3 **suns**|",
            "Sky d2 / 1 Thick fog all day / 2 2*3 suns",
        ),
        ("d4 + d6\tSky / 2-5\tFog / 6-10\tSun", "Sky d4+d6 / 2–5 Fog / 6–10 Sun"),
        # A table in a sentence.
        ("Sky (d6): 1 fog, 2-5 sun, 6 hail", "Sky d6 / 1 fog / 2–5 sun / 6 hail"),
        ("Sky: (1) fog; (2) sun; (3) hail", "Sky d3 / 1 fog / 2 sun / 3 hail"),
        ("Sky 2d6: 2=fog, 3-11=sun, 12=hail", "Sky 2d6 / 2 fog / 3–11 sun / 12 hail"),
        ("Who: Ann, Bob, Cal, Dee", "Who d4 / 1 Ann / 2 Bob / 3 Cal / 4 Dee"),
        (
            "Sky d4 / 1 Fog. 2 Sun and / showers. 3 Hail. 4 Snow.",
            "Sky d4 / 1 Fog. / 2 Sun and showers. / 3 Hail. / 4 Snow.",
        ),
        # Odds that are not ranges.
        ("Sky / Fog 60% / Sun (30%) / 10% Hail", "Sky d100 / 1–60 Fog / 61–90 Sun / 91–100 Hail"),
        (
            'Sky / "Item";"Chance" / "Fog; wet";"60%" / "Sun";"40%"',
            "Sky d100 / 1–60 Fog; wet / 61–100 Sun",
        ),
        ("Sky / 1. Fog / 1. Sun / 1. Hail", "Sky d3 / 1 Fog / 2 Sun / 3 Hail"),
        (
            "Who / 1. Thieves /    1. Hungry /    2. Drunk / 2. Wolves",
            "Who d2 / 1 Thieves: 1. Hungry; 2. Drunk / 2 Wolves",
        ),
        # Print.
        (
            "The Wilds 41 / d3 Loot / 1 Rope / The Wilds 42 / 2 Oil / 3 Tin",
            "Loot d3 / 1 Rope / 2 Oil / 3 Tin",
        ),
        (
            "d3 Loot / 1 A broken lan- / tern / 47 / THE BOOK OF ROADS"
            " / 2 A one- / eyed doll / 3 Salt",
            "Loot d3 / 1 A broken lantern / 2 A one-eyed doll / 3 Salt",
        ),
        (
            "d3 Loot / 1 A map of /  / Page 12 /  / the mine / 2 A ﬂask / Chapter 3: Roads 13"
            " / d3 Loot / 3 Salt / 14",
            "Loot d3 / 1 A map of the mine / 2 A flask / 3 Salt",
        ),
        (
            "d4 Loot / 1 Rope / 2 Oil / 48 The Book of Roads / 3 Salt / 4 Tin",
            "Loot d4 / 1 Rope / 2 Oil / 3 Salt / 4 Tin",
        ),
        (
            "d4 Loot / 1-2 / Rope / 31 / 3 / Oil / 4 / Tin / 32",
            "Loot d4 / 1–2 Rope / 3 Oil / 4 Tin",
        ),
        (
            "d2 Loot / 1 A letter from / Old Tom / 2 Oil",
            "Loot d2 / 1 A letter from Old Tom / 2 Oil",
        ),
        ("Rope / Oil / 31 / A lan- / tern", "Untitled table d3 / 1 Rope / 2 Oil / 3 A lantern"),
    ],
)
def test_the_reading_that_explains_the_most_wins(text, expected):
    assert shape(read(text)) == expected


SIX = range(1, 7)


@pytest.mark.parametrize(
    "lines",
    [
        [f"{down}-{across} W{down}{across}" for down in SIX for across in SIX],
        ["\t1\t2\t3\t4\t5\t6", *("\t".join([f"{n}", *(f"W{n}{m}" for m in SIX)]) for n in SIX)],
    ],
)
def test_two_d6_that_are_written_apart_are_a_d66(lines):
    [table] = read("\n".join(lines)).tables
    assert (table.die, len(table.rows)) == ("d66", 36)
    assert all(row.text == f"W{row.low}" for row in table.rows)


def test_a_column_of_weights_is_offered_as_odds_and_as_text():
    offered = [*map(shape, table_files.readings("Item,Weight\nSword,3\nShield,2\nGem,1"))]
    assert "Untitled table d6 / 1–3 Sword / 4–5 Shield / 6 Gem" in offered
    assert any("Sword: Weight 3" in one for one in offered)


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("1 goblin / 2 wolves", "Untitled table d2 / 1 1 goblin / 2 2 wolves"),
        ("Sky / Fog / Sun / Hail / Rain", "Sky d4 / 1 Fog / 2 Sun / 3 Hail / 4 Rain"),
        ("1 Ann 3 Cal / 2 Bob 4 Dee", "Untitled table d2 / 1 Ann 3 Cal / 2 Bob 4 Dee"),
        ("Heads / Tails / 42", "Untitled table d3 / 1 Heads / 2 Tails / 3 42"),
    ],
)
def test_a_second_plausible_reading_is_offered(text, other):
    assert other in map(shape, table_files.readings(text.replace(" / ", "\n"))[1:])


def test_a_plain_table_has_one_reading():
    assert len(table_files.readings("d6 Sky\n1-3 Fog, thick\n4-5 Sun\n6 Hail")) == 1


def test_columns_of_names_are_rolled_separately_and_others_may_be():
    names = table_files.readings("d2,First name,Surname\n1,Ann,Tibbs\n2,Bob,Pruitt")
    others = table_files.readings("d2,Look,Manner\n1,Tall,Shy\n2,Thin,Loud")
    assert [one.tables[0].apart for one in names] == [["First name", "Surname"], []]
    assert [one.tables[0].apart for one in others] == [[], ["Look", "Manner"]]


def test_what_is_left_out_of_a_printed_table_is_named():
    assert read("1 Rope / 47 / THE ROADS / 2 Oil").remarks == [
        "Left out as page numbers or running heads: “47”, “THE ROADS”."
    ]


def foundry(formula, *results):
    return table_files.read(json.dumps({"name": "Loot", "formula": formula, "results": results}))


def test_foundrys_d66_has_sixty_six_sides():
    [table] = foundry("1d66", *({"range": [n, n], "text": "Row"} for n in range(1, 67))).tables
    assert (table.die, len(table.rows)) == ("d100", 66)


def test_a_foundry_formula_that_cannot_be_rolled_falls_back_on_the_ranges():
    reading = foundry(
        "1d6+@luck", {"range": [1, 4], "text": "Tin"}, {"range": [5, 8], "text": "Oil"}
    )
    assert shape(reading) == "Loot d8 / 1–4 Tin / 5–8 Oil"
    assert "the ranges set the die" in reading.remarks[0]


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ({"text": "[[/gmr 1d6 # how many]] owls"}, "[[1d6]] owls"),
        (
            {"text": "[[/r 2d6kh1 # hit]], [[/br 1d6x]], [[/r 4dF]]"},
            "[[2d6kh1]], [[1d6!]], [[4dF]]",
        ),
        ({"text": "[[1d4]]{Rats}"}, "[[1d4]] Rats"),
        ({"text": "[[/r 2d4[fire]]]{2d4 burns}"}, "[[2d4]] burns"),
        ({"text": "@UUID[Actor.abcdefgh12345678]{A bear}"}, "A bear"),
        ({"text": "@UUID[Actor.abcdefgh12345678]"}, "(a link to Foundry's Actor)"),
        ({"text": "@Item[Rope]"}, "Rope"),
        ({"text": "@UUID[RollTable.abcdefgh12345678]{Gems}"}, "[[Gems]]"),
        ({"name": "Gems", "documentUuid": "RollTable.abcdefgh12345678"}, "[[Gems]]"),
    ],
)
def test_foundrys_rolls_and_links_are_read(result, text):
    assert foundry("1d1", {"range": [1, 1], **result}).tables[0].rows[0].text == text


def test_the_name_the_die_and_any_range_can_be_corrected():
    reading = read("Sky / 1-3 Fog / 5 Sun / 6+ Hail")
    [key] = reading.keys
    corrected = reading.corrected({key: {"name": "Weather", "die": "1D8", "1": "4-5"}})
    assert (shape(corrected), corrected.remarks) == (
        "Weather d8 / 1–3 Fog / 4–5 Sun / 6–8 Hail",
        [],
    )
    with pytest.raises(Refusal, match="not a number or a range"):
        reading.corrected({key: {"0": "lots"}})


def test_a_correction_is_not_applied_to_other_rows():
    [key] = read("1 Fog / 2 Sun").keys
    assert read("1 Mud / 2 Ice").corrected({key: {"die": "d8"}}).tables[0].die == "d2"


TEXTS = ["Rats, 3-12", "A bag of 4 nails", "2d6 crows", "Fog", "Old Tom", "+1 sword", "Oil; salt"]
LAYOUTS = ["{} {}", "{}. {}", "{}\t{}", '{},"{}"', "| {} | {} |", "{}: {}", "({}) {}", "{}\n{}"]


@given(st.integers(0, 10**6), st.sampled_from(LAYOUTS), st.sampled_from([6, 8, 12, 20, 100]))
def test_any_table_that_fills_its_die_reads_back_from_any_layout(seed, layout, sides):
    source = random.Random(seed)
    highs = [*sorted(source.sample(range(1, sides), source.randint(3, 5))), sides]
    lows = [1, *(high + 1 for high in highs[:-1])]
    rows = [(low, high, source.choice(TEXTS)) for low, high in zip(lows, highs, strict=True)]
    lines = [layout.format(low if low == high else f"{low}-{high}", t) for low, high, t in rows]
    [table] = table_files.read("\n".join(lines)).tables
    assert [(row.low, row.high, row.text) for row in table.rows] == rows


@pytest.mark.parametrize(
    "text",
    [
        "Mood / - Sad / 0 Flat / + Glad",
        "Mood (dF) / + Glad /  / 0 Flat /  / − Sad",
        "Mood / [-] Sad / [0] Flat / [+] Glad",
        "Mood / -: Sad / 0: Flat / +: Glad",
        "dF,Mood / -,Sad / 0,Flat / +,Glad",
        "Roll\tMood / -\tSad / 0\tFlat / +\tGlad",
        "| dF | Mood | / |-|-| / | - | Sad | / | 0 | Flat | / | + | Glad |",
    ],
)
def test_rows_marked_with_a_fate_dies_faces_are_rolled_on_one(text):
    assert shape(read(text)) == "Mood dF / -1 Sad / 0 Flat / 1 Glad"


def test_doubled_faces_are_two_fate_dice_and_bullets_are_none():
    assert read("-- Dire / - Bad / 0 Flat / + Good / ++ Grand").tables[0].die == "2dF"
    assert read("- Sad / - Flat / + Glad").tables[0].die == "d3"


@pytest.mark.parametrize(
    "text",
    [
        '== Sky == / {| class="wikitable" / ! d2 !! Sky / |- / | 1 || Fog / |- / | 2 || Sun / |}',
        "!import-table --Sky --show / !import-table-item --Sky --Fog --1 --",
    ],
)
def test_markup_that_would_be_misread_is_refused_by_name(text):
    with pytest.raises(Refusal, match="MediaWiki or Roll20"):
        read(text)

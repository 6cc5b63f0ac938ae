import json
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import catalog
from games.common import own_tables
from games.engine import Refusal, table_files
from sagas import uploads
from tests.support.games import GAMES

OMENS = [(1, 2, "A crow, watching"), (3, 3, "Red sky"), (4, 6, "A café bell")]
CSV = 'Roll,Result\n1-2,"A crow, watching"\n3,Red sky\n4-6,A café bell\n'


def rows(text, *replacing):
    [table] = table_files.read(text, *replacing).tables
    return [(row.low, row.high, row.text) for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "1-2 A crow, watching\n3 Red sky\n4-6 A café bell",
        "d6 Omens\r\n\r\n1–2. A crow, watching\r\n3. Red sky\r\n4 – 6. A café bell\r\n",
        "1-2\nA crow,\nwatching\n3\nRed sky\n4-6\nA café bell",
        "Omens\nd6 Result\n1-2: A crow,\nwatching\n3: Red sky\n4+: A café bell",
        "| | |\n|--|--|\n|**1-2**|A crow, watching|\n|**3**|Red sky|\n|**4-6**|A café bell|",
        "## Omens\n| d6 | Omen |\n|:-:|---|\n| 1-2 | A crow, watching |\n| 3 | Red sky |\n"
        "| 4-6 | A café bell |",
        CSV,
        "Omens,\n,\n" + CSV + ",\n",
        "sep=;\nROLL;RESULT\n1-2;A crow, watching\n3;Red sky\n4-6;A café bell",
        "Result\tRange\nRed sky\t3.0\nA café bell\t4-6\nA crow, watching\t1-2",
        'low,high,text\n1,2,"A crow, watching"\n3,3,Red sky\n4,6,A café bell',
        "01-02|A crow, watching\n03|Red sky\n04-06|A café bell",
        "A crow, watching|1-2\nRed sky|3\nA café bell|4-6",
    ],
)
def test_every_way_of_writing_a_table_reads_the_same(text):
    assert rows(text) == OMENS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_in_any_encoding(encoding):
    assert rows(uploads.as_text(BytesIO(CSV.encode(encoding)))) == OMENS


def test_a_short_file_of_mixed_scripts_is_read_as_utf_8():
    text = "1,哎店缔狙\n2,Café\n3,Луго ✅"
    assert uploads.as_text(BytesIO(text.encode())) == text


@pytest.mark.parametrize("field", ["text", "name"])
def test_foundry_rows_come_in_any_order_and_lose_their_html(field):
    results = [{"range": [low, high], field: f"<p>{text}</p>"} for low, high, text in OMENS[::-1]]
    text = json.dumps({"name": "Omens", "formula": "1d6", "results": results})
    assert rows(text.replace("Red sky", "Red\tsky")) == OMENS


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("Fog\nRain\nHail", "d3"),
        ("1-95 Fine\n96-00 Doom", "d100"),
        ("\n".join(f"{a}{b} Row" for a in "123456" for b in "123456"), "d66"),
        ("\n".join(f"{n} Row" for n in range(2, 13)), "2d6"),
        ("\n".join(f"{n % 10} Row" for n in range(1, 11)), "d10"),
        ("\n".join(f"{n} Row" for n in range(10)), "d10-1"),
    ],
)
def test_the_die_is_the_one_that_the_rows_fill(text, die):
    reading = table_files.read(text)
    assert (reading.tables[0].die, reading.remarks) == (die, [])


def test_sixty_six_rows_are_not_rolled_on_a_d66():
    assert table_files.read("Row\n" * 66).tables[0].die == "d100"


def test_entries_that_open_with_a_number_are_not_ranges():
    assert rows("3 goblins\nA lost dog\n2d6 rats\n12 monks")[0] == (1, 1, "3 goblins")


def test_a_wrapped_line_may_open_with_a_number():
    assert rows("1 A purse of\n10 coins\n2 A map\n3 A key")[0] == (1, 1, "A purse of 10 coins")


def test_one_paste_can_hold_several_tables():
    tables = table_files.read("d2 Sky\n1 Fog\n2 Sun\nd3 Road\n1 Mud\n2 Dust\n3 Ice").tables
    assert [(t.name, t.die, len(t.rows)) for t in tables] == [("Sky", "d2", 2), ("Road", "d3", 3)]


def shape(text):
    return [
        (table.name, table.die, *(f"{row.span} {row.text}" for row in table.rows))
        for table in table_files.read(text.replace(" / ", "\n")).tables
    ]


@pytest.mark.parametrize(
    ("text", "tables"),
    [
        (
            "# Sky / Roll daily. / | d4 | Sky | / |-|-| / | 1 | Rain | / | 2-4 | Sun | / "
            "# Mood / Roll once. / | d2 | Mood | / |-|-| / | 1 | Sad | / | 2 | Glad |",
            [("Sky", "d4", "1 Rain", "2–4 Sun"), ("Mood", "d2", "1 Sad", "2 Glad")],
        ),
        (
            "## Sky / | | | / |--|--| / | **d4** | **Sky** | / "
            "| **1** | Rain | / | **2**-**4** | Fog |",
            [("Sky", "d4", "1 Rain", "2–4 Fog")],
        ),
        (
            "d4 Foes / 1-2 / 3 goblins / 3-4 / 1 bear",
            [("Foes", "d4", "1–2 3 goblins", "3–4 1 bear")],
        ),
        (
            "d2 Loot / 1 Rope / 2 A chest of / 20 coins",
            [("Loot", "d2", "1 Rope", "2 A chest of 20 coins")],
        ),
        ("Loot / 1 - 10 coins / 2 - A hat", [("Loot", "d2", "1 10 coins", "2 A hat")]),
        (
            "## Sky /  / | | | / |-|-| / |**1**|Rain| / |**2**|Sun|",
            [("Sky", "d2", "1 Rain", "2 Sun")],
        ),
        ("Sky / d%,Result / 01-50%,A / 51-100%,B", [("Sky", "d100", "1–50 A", "51–100 B")]),
        ("Sky / Roll Min,Roll Max,Result / 1,3,A / 4,6,B", [("Sky", "d6", "1–3 A", "4–6 B")]),
        ("Sky / 1,3,A / 4,6,B", [("Sky", "d6", "1–3 A", "4–6 B")]),
        ("Sky / 1-Rain / 2-Sun", [("Sky", "d2", "1 Rain", "2 Sun")]),
        ("Sky / - 1: Rain / - 2-6: Sun", [("Sky", "d6", "1 Rain", "2–6 Sun")]),
        ("Sky / 1, 2 Rain / 3, 4 Sun", [("Sky", "d4", "1–2 Rain", "3–4 Sun")]),
        ("d2 Sky / 0 Rain / 1 Sun", [("Sky", "d2-1", "0 Rain", "1 Sun")]),
        (
            "2d6 goblins /  / A witch /  / 1d4 wolves /  / A ghost",
            [("Untitled table", "d4", "1 2d6 goblins", "2 A witch", "3 1d4 wolves", "4 A ghost")],
        ),
        (
            "Sky / 1 Rain / 2 Sun / Moods / 1 Sad / 2 Glad",
            [("Sky", "d2", "1 Rain", "2 Sun"), ("Moods", "d2", "1 Sad", "2 Glad")],
        ),
        (
            "Sky: / Rain / Sun /  / Moods: / Sad / Glad",
            [("Sky", "d2", "1 Rain", "2 Sun"), ("Moods", "d2", "1 Sad", "2 Glad")],
        ),
        ("Result / Rain / Sun", [("Untitled table", "d2", "1 Rain", "2 Sun")]),
        (
            "d4|Name|d4|Name / 1|Ann|3|Cal / 2|Bob|4|Dee",
            [("Untitled table", "d4", "1 Ann", "2 Bob", "3 Cal", "4 Dee")],
        ),
        ("d2,Text / 1,'+1 sword / 2,Rope", [("Untitled table", "d2", "1 +1 sword", "2 Rope")]),
    ],
)
def test_untidy_pastes_are_read_as_a_person_would(text, tables):
    assert shape(text) == tables


def test_a_formula_survives_the_editor():
    assert shape("d6*10+1d6|Text / 11-36|Rain / 41-66|Sun")[0][1] == "d6*10+1d6"


def test_gaps_and_overlaps_are_pointed_out():
    assert table_files.read("d8 Loot\n1-3 Rope\n3-4 Oil\n7-8 Salt").remarks == [
        "Loot: gap at 5–6. Such a roll is rolled again.",
        "Loot: overlap at 3. All of those rows come up.",
    ]


def test_the_rules_columns_are_found_by_their_headings():
    reading = table_files.read("EC Tier,Bond,Notes\n2,Lovers,x\n0,Rivals,y", ["tier"], "d2")
    assert [(r.low, r.text, r.columns) for r in reading.tables[0].rows] == [
        (1, "Lovers", {"tier": "2"}),
        (2, "Rivals", {"tier": "0"}),
    ]
    assert reading.remarks == ["The rules have no use for: Notes."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no rows"),
        ("Roll,Result\n02-Jan,Crow\n3,Sky\n04-Jun,Bell", "spreadsheet has taken a range"),
        ("Roll,Result\n1Ð3,Crow\n4Ð6,Sky", "not a number or a range"),
        ('Roll,Text\n1,"Crow\n2,Sky\n3,"Bell"\n4,Fog\n5,Ice', "never closed"),
        ("1-2 Crow\n6-3 Sky", "runs backwards"),
        ('{"name": "Omens", "results": [', "damaged or cut short"),
        ('{"name": "Griselda", "system": {}}', "not a Foundry RollTable"),
        ("<!DOCTYPE html><table>", "web page"),
        ("Row\n" * 1001, "1,000 at most"),
        ("99d99 Omens\n1 Crow\n2 Sky", "10 dice at most"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        table_files.read(text)


@pytest.mark.parametrize("package", GAMES)
def test_every_built_in_table_reads_back_from_the_editor_unchanged(package):
    for table in catalog.load(package).tables.values():
        [read] = own_tables.readings(own_tables.as_text(table), table)[0].tables
        assert table.replaced_by(read).rows == table.rows, table.key
        assert read.die == table.die


PIECES = [*'\n\n\n,;|\t"-–.#+ ', "d6", "d66", "1", "2", "00", "7-9", "Roll", "Text", "---", "x"]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join) | st.text(max_size=200))
def test_any_text_gives_tables_that_can_be_rolled_or_a_refusal(text):
    try:
        tables = table_files.read(text).tables
    except Refusal as refusal:
        tables, reason = [], refusal.reason
    assert all(row.text and row.low <= row.high for table in tables for row in table.rows)
    assert tables or reason


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"name": "Loot"}', "no list of results"),
        ('{"name": 7, "results": []}', "has a name that"),
        ('{"results": [{"text": "Gold"}, "Silver"]}', "Result 2 is not"),
        ('{"results": [{"range": "1-2"}]}', "Result 1 has a range"),
    ],
)
def test_a_spoilt_foundry_table_is_refused_for_what_is_wrong_with_it(text, reason):
    with pytest.raises(Refusal, match=reason):
        table_files.read(text)


def test_a_line_of_nothing_but_bars_and_tabs_is_no_row():
    [table] = table_files.read("| heron |\n|\t |\n| owl |").tables
    assert [row.text for row in table.rows] == ["heron", "owl"]

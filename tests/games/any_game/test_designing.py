import json

import pytest

from games.any_game.designing import fields, files, rolls, settings
from games.any_game.model.sheet import Sheet
from games.any_game.sheets import changes, rests
from games.common import rolls as box
from games.common.sessions import start_session
from games.engine import GM_SEAT, Refusal, Seat, undo
from games.testing import MemoryTable
from games.testing.promises import TV, known_to
from tests.games.any_game.helpers import character, design, field, numbers, roll, started


@pytest.fixture
def table():
    table = started("roll-under")
    table.ana, table.ben = character(table, "Ana", STR=14), character(table, "Ben")
    return table


def edit(table, name, /, **changed):
    return table.make(fields.save_field, field=field(table, name), **changed)


def test_derived_numbers_and_limits_follow_what_they_are_made_from(table):
    table.make(fields.save_field, name="Bloodied at", sort="derived", formula="Max HP / 2")
    assert numbers(table, table.ana).items() >= {"HP": 10, "Slots": 12, "Bloodied at": 5}.items()
    table.make(changes.set_number, table.ana, sheet=table.ana, field=field(table, "STR"), number=18)
    assert numbers(table, table.ana).items() >= {"HP": 12, "Slots": 14, "Bloodied at": 6}.items()


def test_a_circle_is_refused_by_name(table):
    table.make(fields.save_field, name="Load", sort="derived", formula="Slots + 1")
    table.make(fields.save_field, name="Speed", sort="derived", formula="20 - Load")
    reason = table.refusal(fields.save_field, field=field(table, "Slots"), formula="Speed").reason
    assert "circle" in reason
    assert all(
        step in reason.replace(", which", "")
        for step in ("Slots needs Speed", "Speed needs Load", "Load needs Slots")
    )
    assert (
        "HP needs HP"
        in table.refusal(fields.save_field, field=field(table, "HP"), most="HP").reason
    )


@pytest.mark.parametrize(
    ("inputs", "reason"),
    [
        ({"name": "Evil", "sort": "derived", "formula": "__import__('os').system('x')"}, "Evil: "),
        ({"name": "Big", "sort": "derived", "formula": "9**9**9"}, "cannot read"),
        ({"name": "Typo", "sort": "derived", "formula": "SRT + 1"}, "No number is called “SRT”"),
        ({"name": "Swingy", "sort": "derived", "formula": "d6"}, "no dice"),
        ({"name": "d6"}, "formulas can use"),
        ({"name": "Str+1"}, "formulas can use"),
        ({"name": "str"}, "already"),
        ({"name": "Difficulty"}, "for themselves"),
        ({"name": "Stress", "sort": "track"}, "how many boxes"),
    ],
)
def test_a_field_that_cannot_work_is_refused(table, inputs, reason):
    assert reason in table.refusal(fields.save_field, **inputs).reason


def test_a_formula_that_fails_for_one_sheet_says_why_there(table):
    table.make(fields.save_field, name="Ratio", sort="derived", formula="STR / Armour")
    value = table.fresh(table.ana).value(field(table, "Ratio"))
    assert (value.number, value.problem) == (0, "That could divide by zero.")


def test_renaming_keeps_values_and_rewrites_all_that_names_it(table):
    for old, new in ("STR", "Raw might"), ("Weapon", "Blade"), ("Armour", "Mail"), ("DEX", "Pace"):
        edit(table, old, name=new)
    table.make(fields.rename_section, section="Scores", name="Traits")
    now = design(table)
    assert numbers(table, table.ana).items() >= {"Raw might": 14, "HP": 10}.items()
    assert field(table, "HP").most == "3 + Raw might / 2"
    assert roll(table, "Attack").formula == "d20 <= Traits"
    assert roll(table, "Attack").outcomes[0].harm == "2d(Blade)"
    assert (now.fights.armour, now.fights.initiative) == ("Mail", "d6 + Pace")
    assert now.foes[0].numbers["Raw might"] == 6


def test_a_field_in_use_cannot_be_removed(table):
    assert (
        "still in use. HP" in table.refusal(fields.remove_field, field=field(table, "STR")).reason
    )


@pytest.mark.parametrize("way_back", ["bring back", "add again", "undo"])
def test_a_removed_field_comes_back_with_its_values(table, way_back):
    gear = field(table, "Gear")
    table.make(changes.set_text, table.ana, sheet=table.ana, field=gear, text="Rope\nLamp")
    entry = table.make(fields.remove_field, field=gear).entry
    assert "Rope" not in known_to(table.game, table.memory, table.seat_of(table.ana))
    if way_back == "undo":
        table.make(undo.undo, entry=entry)
    elif way_back == "add again":
        table.make(fields.save_field, name="gear", sort="list")
    else:
        table.make(fields.restore_field, field=gear)
    seen = table.seen_by(table.seat_of(table.ana)).get(Sheet, table.ana.id)
    assert seen.value(gear).lines == ["Rope", "Lamp"]


def test_no_change_of_sort_limit_or_start_loses_a_value(table):
    table.make(changes.set_number, sheet=table.ana, field=field(table, "HP"), number=7)
    before = numbers(table, table.ana), numbers(table, table.ben)
    for sort in "text", "tags", "track", "number", "counter":
        edit(table, "HP", sort=sort, most="3 + STR / 2")
    edit(table, "HP", most="2")
    assert numbers(table, table.ana)["HP"] == 2
    edit(table, "HP", most="3 + STR / 2")
    edit(table, "WIL", start=3)
    assert (numbers(table, table.ana), numbers(table, table.ben)) == before


def test_another_design_and_back_loses_no_value(table):
    before, file = numbers(table, table.ana), files.written(table.saga).text
    table.make(files.use_starter, starter="dice-pool")
    assert "STR" not in numbers(table, table.ana)
    table.make(files.open_design, text=file)
    assert numbers(table, table.ana) == before


@pytest.mark.parametrize(
    ("seen_by", "readers"),
    [("all", [True, True, True]), ("owner", [True, False, False]), ("gm", [False, False, False])],
)
def test_a_field_is_seen_by_whom_the_design_says_even_when_that_changes(table, seen_by, readers):
    past = field(table, "Past")
    table.make(changes.set_text, sheet=table.ana, field=past, text="Canary")
    edit(table, "Past", seen_by=seen_by)
    entry = table.make(changes.set_text, sheet=table.ana, field=past, text="A Canary").entry
    seats = table.seat_of(table.ana), table.seat_of(table.ben), TV
    assert ["Canary" in known_to(table.game, table.memory, seat) for seat in seats] == readers
    assert [bool(table.seen_by(seat).viewer.entry(entry)) for seat in seats] == readers


def test_a_player_cannot_learn_name_or_change_a_field_of_the_gms(table):
    ana = table.ana
    table.make(fields.save_field, name="Canary", start=7, seen_by="gm")
    table.make(fields.save_field, name="Fate", sort="derived", formula="Canary / 7")
    assert "Canary" not in known_to(table.game, table.memory, table.seat_of(ana))
    assert "No number is called" in table.refusal(box.say, ana, text="d6 + Canary").reason
    table.refusal(changes.step_number, ana, sheet=ana, field=field(table, "Canary"), by=1)
    assert "give away" in table.refusal(rolls.save_game_roll, name="X", formula="d6+Canary").reason


def test_a_player_cannot_grant_what_is_the_gms_to_give(table):
    ana = table.ana
    table.make(fields.save_field, name="Level", start=1, gm_sets=True)
    level = field(table, "Level")
    table.refusal(changes.set_number, ana, sheet=ana, field=level, number=9)
    table.make(changes.set_numbers, ana, sheet=ana, fields=[level.id], numbers=[9])
    cy = character(table, "Cy", Level=9)
    assert numbers(table, ana)["Level"] == numbers(table, cy)["Level"] == 1


def test_each_counter_resets_when_the_design_says():
    table = started("dice-pool")
    table.make(fields.save_field, name="Luck", sort="counter", most="3", resets="session")
    ana = character(table, "Ana")
    for name in "Health", "Stress", "Luck":
        table.make(changes.set_number, ana, sheet=ana, field=field(table, name), number=1)

    def gauges():
        return [numbers(table, ana)[name] for name in ("Health", "Stress", "Luck")]

    table.make(rests.rest, ana, sheet=ana, length="short")
    assert gauges() == [1, 0, 1]
    table.make(rests.rest_party)
    assert gauges() == [5, 0, 1]
    table.make(start_session)
    assert gauges() == [5, 0, 3]


def test_the_design_names_the_gm_and_the_session_and_chooses_a_look(table):
    table.make(settings.save_style, gm="the Warden", session="Delve", look="frontier")
    assert table.saga.get(Seat, GM_SEAT).name == "The Warden"
    assert table.make(start_session).entry.title == "Delve 1 begins"
    assert table.refusal(start_session, table.ana).reason == "That move is for the Warden."
    assert table.game.look(table.saga) == "frontier"


@pytest.mark.parametrize("starter", files.starters())
def test_a_shared_file_gives_the_same_design_and_holds_nothing_of_the_saga(starter):
    table = started(starter)
    table.make(fields.save_field, name="Doom", seen_by="gm")
    character(table, "Canary")
    text = files.written(table.saga).text
    other = MemoryTable.begun("any_game")
    other.make(files.open_design, text=text)
    assert files.written(other.saga).text == text
    assert "Canary" not in text
    assert '"id"' not in text
    assert len(text) < 5000


def file_with(**parts):
    return json.dumps({"haint_design": 1, **parts})


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a design's file"),
        ("[1]", "not a design's file"),
        ('{"name": "Griselda"}', "not a design's file"),
        ("[" * 100_000, "not a design's file"),
        (" " * 300_001, "300 kB"),
        ('{"haint_design": 2}', "newer Haint"),
        (file_with(fields=[{"name": "A", "sort": "code"}]), "fields → 1 → sort"),
        (file_with(fields=[{"name": f"N{n}"} for n in range(61)]), "60 fields"),
        (file_with(fields=[{"name": "A"}, {"name": "a"}]), "both be called"),
        (file_with(fields=[{"name": "A", "start": 10**30}]), "cannot start"),
        (file_with(fields=[{"name": "A", "sort": "derived", "formula": "A"}]), "circle"),
        (file_with(style={"gm": ""}), "cannot be empty"),
        (file_with(style={"name": "a\0b"}), "cannot be shown"),
        (file_with(rolls=[{"name": "R", "formula": "d6", "paid_from": "Gone"}]), "needs Gone"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_with_its_reason(text, reason):
    with pytest.raises(Refusal, match=reason):
        files.read(text)


def test_a_roll_in_a_list_follows_a_renamed_field_and_the_words_round_it_stay(table):
    gear, line = field(table, "Gear"), "STR of ten d4 + {}"
    table.make(changes.set_text, table.ana, sheet=table.ana, field=gear, text=line.format("STR"))
    edit(table, "STR", name="Nerve")
    assert table.fresh(table.ana).value(gear).text == line.format("Nerve")

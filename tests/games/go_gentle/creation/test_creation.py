import pytest

from games.common.improvising import DETAILS
from games.common.own_tables import save_table
from games.engine import OwnRow, OwnTable, undo
from games.go_gentle.creation import cast, characters, ideas
from games.go_gentle.model.ageing import age
from games.go_gentle.model.power_levels import guidelines
from games.go_gentle.model.roles import Role
from games.go_gentle.model.sheet import Flaw, Power, Sheet, Trait, Use
from games.kit import foes
from tests.games.go_gentle.people import hero


def unmet(sheet):
    return [guideline.name for guideline in guidelines(sheet) if not guideline.met]


def built(role, ratings, powers=0, flaws=0, big=False):
    return Sheet(
        name="Ada",
        role=role,
        traits=[Trait(name="A Trait", rating=rating) for rating in ratings],
        powers=[Power(name="A power", big=big)] * powers,
        flaws=[Flaw(name="A flaw", big=big)] * flaws,
    )


@pytest.mark.parametrize(
    ("sheet", "missed"),
    [
        (built(Role.EXTRA, [2, 4, 2]), []),
        (built(Role.EXTRA, [4, 4], powers=1), ["Traits", "Powers"]),
        (built(Role.SUPPORTING, [11]), ["Trait points"]),
        (built(Role.SUPPORTING, [12]), []),
        (built(Role.SUPPORTING, [20]), []),
        (built(Role.SUPPORTING, [21]), ["Trait points"]),
        (built(Role.PROTAGONIST, [14]), ["Trait points", "Powers", "Flaws"]),
        (built(Role.PROTAGONIST, [15], 1, 1), []),
        (built(Role.ANTAGONIST, [25], 3, 1), []),
        (built(Role.ANTAGONIST, [26], 4, 2), ["Trait points", "Powers", "Flaws"]),
        (built(Role.POWER, [24], 1, 1), ["Trait points", "BIG powers", "BIG flaws"]),
        (built(Role.POWER, [25], 3, 1, big=True), []),
    ],
)
def test_a_sheet_shows_where_it_stands_against_its_power_level(sheet, missed):
    assert unmet(sheet) == missed


def test_the_power_levels_refuse_nothing(table):
    seat = table.seat("Ana")
    table.make(characters.make_character, seat, name="Ada", role=Role.EXTRA)
    table.make(characters.add_trait, seat, name="Everything", rating=99)
    table.make(characters.add_power, seat, name="Flight", big=True)
    table.make(characters.finish_character, seat)
    [ada] = table.saga.party(Sheet)
    assert (ada.draft, unmet(ada)) == (False, ["Traits", "Powers"])


@pytest.mark.parametrize("day", [1, 364])
def test_a_character_starts_at_the_age_that_was_asked_for(table, day):
    table.roll([day], characters.make_character, table.seat("Ana"), name="Ada", age=30)
    assert age(table.made(Sheet)[0], table.saga.now) == 30


def test_a_trait_cannot_be_added_twice(table):
    assert table.refusal(characters.add_trait, hero(table, Law=2), name="law").field == "name"


def test_rolled_protagonists_are_within_the_guidelines_and_unlike_each_other(table):
    for number in range(12):
        table.make(characters.roll_character, seat=table.seat(f"Player {number}"))
    party = table.saga.party(Sheet)
    assert [unmet(sheet) for sheet in party] == [[]] * 12
    assert len({sheet.name for sheet in party}) == len({sheet.concept for sheet in party}) == 12


@pytest.mark.parametrize("role", [Role.PROTAGONIST, Role.POWER])
def test_only_a_power_character_rolls_big_powers_and_flaws(table, role):
    ada = hero(table, role=role)
    for move in [characters.roll_power, characters.roll_flaw] * 4:
        table.make(move, ada)
    ada = table.fresh(ada)
    assert {one.big for one in (*ada.powers, *ada.flaws)} == {role is Role.POWER}


def test_every_quick_foe_and_bystander_is_within_the_guidelines(table):
    for foe in ideas.FOES.rows:
        table.make(cast.cast_foe, foe=foe.text)
        table.make(cast.roll_bystander)
    assert {npc.name: unmet(npc) for npc in table.saga.npcs(Sheet) if unmet(npc)} == {}


def test_every_npc_is_a_person_with_a_want_of_their_own(table):
    table.make(cast.cast_foe, foe="The Undertow")
    table.make(cast.roll_bystander)
    table.make(cast.build_npc, name="Vane")
    table.make(foes.add_foes, foe="Gunman", count=3)
    for detail in DETAILS:
        assert len({getattr(npc, detail) for npc in table.saga.npcs(Sheet)} - {""}) == 6


def test_a_pasted_table_of_bare_names_still_makes_foes(table):
    rows = [OwnRow(low=1, high=1, text="Goose")]
    table.put(OwnTable(id=OwnTable.id_for("foes"), key="foes", name="Foes", die="d1", rows=rows))
    table.make(cast.cast_foe, foe="Goose")
    [goose] = table.made(Sheet)
    assert (goose.name, goose.role, unmet(goose)) == ("Goose", Role.EXTRA, [])


def test_traits_are_read_from_a_tables_cell():
    assert ideas.read_traits("Area 51 lore +4 resist attack, Cooking,") == [
        Trait(name="Area 51 lore", rating=4, uses=[Use.ATTACK, Use.RESIST]),
        Trait(name="Cooking", rating=1),
    ]


def test_the_cast_is_searched_by_name_and_concept(table):
    for foe in "Hired muscle", "Gunman":
        table.make(cast.cast_foe, foe=foe)
    assert [npc.name for npc in table.saga.newest(Sheet, "NIGHT hired")] == ["Hired muscle"]


SKEWED = "1-99 Common\n00 Rare"


@pytest.mark.parametrize(("face", "text"), [(1, "Common"), (99, "Common"), (100, "Rare")])
@pytest.mark.parametrize(
    ("key", "move"), [("powers", characters.roll_power), ("flaws", characters.roll_flaw)]
)
def test_a_replaced_table_is_rolled_on_its_own_die(table, key, move, face, text):
    ada = hero(table)
    table.make(save_table, table=key, text=SKEWED)
    table.roll([face], move, ada)
    assert [one.name for one in getattr(table.fresh(ada), key)] == [text]


@pytest.mark.parametrize(("key", "field"), [("names", "name"), ("concepts", "concept")])
def test_a_common_row_stays_common_however_often_it_has_come_up(table, key, field):
    table.make(save_table, table=key, text=SKEWED)
    for _ in range(30):
        table.make(cast.roll_bystander)
    assert [getattr(npc, field) for npc in table.saga.npcs(Sheet)].count("Common") >= 28


def test_a_rolled_protagonist_is_undone_alone_while_others_roll(table):
    first, *others = (table.seat(f"Player {number}") for number in range(8))
    mistake = table.make(characters.roll_character, first).entry
    for seat in others:
        table.make(characters.roll_character, seat)
    table.make(undo.undo, entry=mistake)
    assert [sheet.owner for sheet in table.saga.party(Sheet)] == [seat.id for seat in others]

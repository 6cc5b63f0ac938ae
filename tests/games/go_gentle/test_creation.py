import pytest

from games.engine import OwnRow, OwnTable
from games.go_gentle import cast, creation, ideas
from games.go_gentle.ageing import age
from games.go_gentle.levels import guidelines
from games.go_gentle.roles import Role
from games.go_gentle.sheet import Flaw, Power, Sheet, Trait, Use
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
    table.make(creation.make_character, seat, name="Ada", role=Role.EXTRA)
    table.make(creation.add_trait, seat, name="Everything", rating=99)
    table.make(creation.add_power, seat, name="Flight", big=True)
    table.make(creation.finish_character, seat)
    [ada] = table.saga.party(Sheet)
    assert (ada.draft, unmet(ada)) == (False, ["Traits", "Powers"])


@pytest.mark.parametrize("day", [1, 364])
def test_a_character_starts_at_the_age_that_was_asked_for(table, day):
    table.roll([day], creation.make_character, table.seat("Ana"), name="Ada", age=30)
    assert age(table.made(Sheet)[0], table.saga.now) == 30


def test_a_trait_cannot_be_added_twice(table):
    assert table.refusal(creation.add_trait, hero(table, Law=2), name="law").field == "name"


def test_rolled_protagonists_are_within_the_guidelines_and_unlike_each_other(table):
    for number in range(12):
        table.make(creation.roll_character, seat=table.seat(f"Player {number}"))
    party = table.saga.party(Sheet)
    assert [unmet(sheet) for sheet in party] == [[]] * 12
    assert len({sheet.name for sheet in party}) == len({sheet.concept for sheet in party}) == 12


@pytest.mark.parametrize("role", [Role.PROTAGONIST, Role.POWER])
def test_only_a_power_character_rolls_big_powers_and_flaws(table, role):
    ada = hero(table, role=role)
    for move in [creation.roll_power, creation.roll_flaw] * 4:
        table.make(move, ada)
    ada = table.fresh(ada)
    assert {one.big for one in (*ada.powers, *ada.flaws)} == {role is Role.POWER}


def test_every_quick_foe_and_bystander_is_within_the_guidelines(table):
    for foe in range(len(ideas.FOES.rows)):
        table.make(cast.add_foes, foe=foe)
        table.make(cast.roll_bystander)
    assert {npc.name: unmet(npc) for npc in table.saga.npcs(Sheet) if unmet(npc)} == {}


def test_a_pasted_table_of_bare_names_still_makes_foes(table):
    rows = [OwnRow(low=1, high=1, text="Goose")]
    table.put(OwnTable(id=OwnTable.id_for("foes"), key="foes", name="Foes", die="d1", rows=rows))
    table.make(cast.add_foes, foe=0)
    [goose] = table.made(Sheet)
    assert (goose.name, goose.role, unmet(goose)) == ("Goose", Role.EXTRA, [])


def test_traits_are_read_from_a_tables_cell():
    assert ideas.read_traits("Area 51 lore +4 resist attack, Cooking,") == [
        Trait(name="Area 51 lore", rating=4, uses=[Use.ATTACK, Use.RESIST]),
        Trait(name="Cooking", rating=1),
    ]


def test_the_cast_is_searched_by_name_and_concept(table):
    for foe in 0, 1:
        table.make(cast.add_foes, foe=foe)
    assert [npc.name for npc in table.saga.newest(Sheet, "NIGHT hired")] == ["Hired muscle"]

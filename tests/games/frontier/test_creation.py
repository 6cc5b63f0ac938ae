from games.common import own_tables
from games.engine import undo
from games.frontier import creation, folks
from games.frontier.model.sheet import Sheet
from tests.games.frontier.posse import hero


def test_leaving_it_to_fate_keeps_a_typed_name(table):
    seat = table.seat("Ana")
    assert table.rehearse(creation.make_character, seat, seat=seat).button == "Leave it to fate"
    table.roll([9], creation.make_character, seat, seat=seat, name="Calamity")
    assert [(one.name, one.devotion) for one in table.made(Sheet)] == [("Calamity", "Gunslinger")]


def test_two_of_the_posse_never_get_one_name(table):
    hero(table, "Abel Strake")
    seat = table.seat("Ana")
    assert (
        table.refusal(creation.make_character, seat, seat=seat, name="abel strake").field == "name"
    )
    table.roll([1, 1], creation.make_character, seat, seat=seat)
    assert table.made(Sheet)[0].name == "Adelaide Crow"


def test_one_players_character_is_undone_alone_while_others_make_theirs(table):
    ana, ben = table.seat("Ana"), table.seat("Ben")
    mistake = table.roll([1, 1], creation.make_character, ana, seat=ana).entry
    table.roll([1, 1], creation.make_character, ben, seat=ben)
    table.make(undo.undo, entry=mistake)
    assert [one.name for one in table.saga.party(Sheet)] == ["Adelaide Crow"]


def test_a_replaced_tables_ranges_count_and_its_names_are_numbered_once_used_up(table):
    table.make(own_tables.save_table, table="names", text="d100 Names\n1-99 Common\n00 Rare")
    for face in 99, 2, 2:
        table.make(folks.make_npc, calling="Laborer", dice={"Names": [face]})
    assert [one.name for one in table.saga.npcs(Sheet)] == ["Common", "Rare", "Common 2"]


def test_a_new_characters_phone_goes_to_the_screen_that_follows_the_fight(table):
    seat = table.seat("Ana")
    assert table.make(creation.make_character, seat, seat=seat).turn_to == ("", "")
    assert table.make(creation.make_character, seat=table.seat("Ben")).turn_to is None

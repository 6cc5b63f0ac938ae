"""What a roll's card leads with, and what the table is told."""

from games.engine.chronicle.results import result_of
from games.feierland.combat import initiative
from games.feierland.harm import graveyard
from games.feierland.model.sheet import Sheet
from games.feierland.party import creation, followers, levels
from sagas.screens import notices
from sagas.testing import drawn, screen_of


def test_a_new_characters_card_has_the_class_and_then_the_attributes_in_order(table):
    seat = table.seat("Ana")
    card = result_of(table.make(creation.quick_character, seat=seat, calling="Rogue").entry)
    assert card.outcome.text.startswith("Rogue 1")
    assert not card.dice
    assert [line[0].text for line in card.rest[:6]] == ["STR", "DEX", "CON", "INT", "WIS", "CHA"]


def test_the_card_of_initiative_leads_with_who_goes_first(table):
    table.hero()
    table.fight(table.foe(), first="foes")
    assert result_of(table.last.entry).outcome.text == "The foes will go first"


def test_a_level_in_a_second_class_is_told_as_a_rise(table):
    bran = table.hero(Fighter=1, xp=2000)
    table.make(levels.level_up, sheet=bran, calling="Cleric")
    assert "Bran reaches level 2, as a Fighter 1 Cleric 1." in table.told(bran)


def test_the_table_is_told_when_a_henchman_is_left_with_no_leader(table):
    bran = table.hero()
    table.make(followers.hire_henchman, sheet=bran, name="Peg")
    table.make(graveyard.lose_soul, sheet=bran)
    assert "Peg has nobody to follow now" in table.told(bran)


def told_of_turn(table, sheet):
    turn = notices.own_turn().view(screen_of(table.game, table.store, table.seat_of(sheet)))
    return turn and turn.heading


def test_a_player_is_told_of_their_henchmans_turn_for_as_long_as_they_lead_them(table):
    bran, other = table.hero(), table.hero("Una")
    table.make(followers.hire_henchman, sheet=bran, name="Peg")
    [peg] = table.saga.all(Sheet, owner=bran.id)
    table.fight(table.foe())
    assert told_of_turn(table, bran) == "Your turn: Bran"
    table.make(initiative.overwatch, bran, sheet=bran)
    assert (told_of_turn(table, bran), told_of_turn(table, other)) == (
        "Your turn: Peg",
        "Your turn",
    )
    table.make(followers.part_ways, bran, sheet=peg)
    assert told_of_turn(table, bran) is None


def test_someone_who_is_down_is_offered_no_turn_to_end(table):
    bran = table.hero(down=True)
    table.hero("Una")
    table.fight(table.foe())
    assert "End my turn" not in drawn(screen_of(table.game, table.store, table.seat_of(bran)))


def test_a_one_tap_character_keeps_a_typed_name(table):
    table.make(creation.quick_character, seat=table.seat("Ana"), name="Maeve")
    assert [one.name for one in table.saga.party(Sheet)] == ["Maeve"]


def test_a_wound_is_bad_news_only_if_it_is_one_of_the_partys(table):
    def tones(sheet):
        table.wound(sheet)
        return {words.tone for line in table.last.entry.lines for words in line.words}

    assert "bad" in tones(table.hero())
    assert "bad" not in tones(table.foe())

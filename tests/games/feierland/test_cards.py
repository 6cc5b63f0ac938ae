"""What a roll's card leads with, and what the table is told."""

from games.engine.chronicle.results import result_of
from games.feierland.harm import graveyard
from games.feierland.party import creation, followers, levels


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

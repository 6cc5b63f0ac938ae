import pytest

from games.common.editing import edit
from games.engine import Harm
from games.engine.chronicle.results import result_of
from games.go_gentle.combat.rounds import end_round
from games.go_gentle.harm.fates import survive, write_out
from games.go_gentle.harm.wounds import DeathsDoor, deal_damage, get_up
from games.go_gentle.model.roles import Role
from games.go_gentle.model.sheet import Sheet, Trait, Use
from games.go_gentle.rolls.contests import Challenge, attack, defend
from games.go_gentle.rolls.tasks import CalledTask, answer_call, call_roll, roll_task
from games.kit import fight_moves
from sagas.screens import notices
from sagas.testing import drawn, screen_of
from tests.games.go_gentle.people import hero, npc


def test_an_attackers_card_has_their_own_dice_and_a_win_is_good_news(table):
    dodge = Trait(name="Dodge", rating=1, uses=[Use.DEFEND])
    ada, vane = hero(table), npc(table, role=Role.SUPPORTING, traits=[dodge])
    card = result_of(table.roll([6, 5, 4, 1, 2, 3], attack, ada, target=vane).entry)
    assert (card.outcome.text, card.outcome.tone) == ("Ada wins by 8", "good")
    assert [die.face for die in card.dice] == [6, 5, 4]


def test_a_defenders_card_has_the_same_win_as_bad_news(table):
    ada, vane = hero(table), npc(table)
    table.roll([6, 5, 4], attack, sheet=vane, target=ada)
    card = result_of(table.roll([1, 2, 3], defend, ada, prompt=table.made(Challenge)[0]).entry)
    assert (card.outcome.text, card.outcome.tone) == ("Vane wins by 9", "bad")


@pytest.mark.parametrize(
    ("face", "tn", "words", "weight"),
    [
        (6, 18, "Success", "critical"),
        (6, 19, "Failure by 1", "leading"),
        (1, 3, "Success", "leading"),
        (1, 4, "Failure by 1", "critical"),
    ],
)
def test_three_of_a_kind_make_a_show_and_change_nothing(table, face, tn, words, weight):
    outcome = result_of(table.roll([face] * 3, roll_task, hero(table), tn=tn).entry).outcome
    assert (outcome.text, outcome.weight) == (words, weight)


@pytest.mark.parametrize(
    ("amount", "states"),
    [
        (9, []),
        (10, ["badly hurt"]),
        (20, ["gravely hurt"]),
        (30, ["at death's door", "out of action"]),
    ],
)
def test_a_player_is_told_what_a_wound_has_made_them(table, amount, states):
    table.make(deal_damage, sheet=hero(table), amount=amount)
    [harm] = table.made(Harm)
    assert (harm.shifts, harm.states) == ([("Damage", 0, amount)], states)


def test_a_roll_that_is_called_for_a_trait_starts_with_it_ticked(table):
    ada = hero(table, Law=2, Boxing=5)
    table.make(call_roll, sheets=[ada], reason="boxing")
    [forecast] = table.rehearse(answer_call, ada, prompt=table.made(CalledTask)[0]).forecasts
    assert forecast.text == "To reach 10 with 3d6+5"


def test_a_defence_names_the_attacker_unless_they_are_hidden(table):
    ada, titles = hero(table), []
    for foe in npc(table), npc(table, "Sniper", audience=[]):
        table.roll([1, 1, 1], attack, sheet=foe, target=ada)
        titles.append(table.make(defend, ada, prompt=table.made(Challenge)[0]).entry.title)
    assert titles == ["Ada defends against Vane", "Ada defends"]


def test_a_rounds_toll_is_not_put_down_to_whoever_goes_next(table):
    ada = hero(table, damage=20)
    table.make(fight_moves.start_fight)
    table.make(fight_moves.end_turn, ada)
    assert table.make(end_round).entry.title == "Round 1 ends"


def phone_of(table, sheet):
    return screen_of(table.game, table.store, table.seat_of(sheet), "sheet")


def headings(table, sheet):
    return [card.heading for card in notices.own_harm().view(phone_of(table, sheet))]


def test_an_attackers_card_says_that_a_defence_is_to_come(table):
    card = result_of(table.roll([6, 5, 4], attack, hero(table), target=npc(table)).entry)
    assert card.rest[-1][0].text == "Vane defends next."


def test_no_injury_is_massive_until_the_gm_has_ruled(table):
    ada = hero(table)
    table.make(deal_damage, sheet=ada, amount=30)
    assert ">Massive injury<" not in drawn(phone_of(table, ada))
    assert "at death's door" in headings(table, ada)[0]
    table.make(survive, prompt=table.made(DeathsDoor)[0])
    assert ">Massive injury<" in drawn(phone_of(table, ada))
    assert headings(table, ada) == ["You are massively injured and out of action"]


def test_the_card_for_a_state_goes_when_the_state_does(table):
    ada = hero(table)
    table.make(edit, record=ada, field="out_of_action", value=True)
    assert headings(table, ada) == ["You are out of action"]
    table.make(get_up, sheet=ada)
    assert headings(table, ada) == []


def test_the_card_for_a_death_stays_until_the_player_has_someone_new(table):
    ada = hero(table)
    table.put(Sheet(name="Her twin", owner=ada.owner))
    table.make(write_out, sheet=ada)
    assert headings(table, ada) == ["You are dead"]
    table.put(Sheet(name="Her heir", owner=ada.owner))
    assert headings(table, ada) == []

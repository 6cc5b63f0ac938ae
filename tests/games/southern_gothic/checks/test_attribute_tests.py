from fractions import Fraction

import pytest

from games.common import editing
from games.common.sessions import start_session
from games.engine import percent
from games.southern_gothic.checks import attribute_tests, growth, opposed, prayer, shock
from games.southern_gothic.combat import initiative
from games.southern_gothic.model import health
from games.southern_gothic.model.belongings import Thing
from games.southern_gothic.model.sheet import Goal
from games.southern_gothic.model.traits import Attribute, Care, Grace
from tests.games.southern_gothic.play_helpers import (
    act,
    answer,
    foe,
    god_answers,
    jump,
    npc,
    odds,
    pc,
    prompts,
    refused,
    seen,
)

BRAWN, BOUNCE, BOAST = Attribute.BRAWN, Attribute.BOUNCE, Attribute.BOAST


@pytest.mark.parametrize(
    ("score", "dr", "faces", "told"),
    [
        (3, 10, [3, 4], "10 vs 10 Success"),
        (3, 10, [3, 3], "9 vs 10 Failure"),
        (6, 8, [1, 1], "8 vs 8 Critical Failure"),
        (1, 16, [6, 6], "13 vs 16 Critical Success"),
    ],
)
def test_a_test_meets_its_dr_unless_the_dice_are_critical(table, score, dr, faces, told):
    earl = pc(table, bounce=score)
    act(table, earl, attribute_tests.attribute_test, faces, attribute=BOUNCE, dr=dr)
    assert told in table.told()


def test_a_called_test_waits_for_its_player_and_shows_the_odds(table):
    earl = pc(table, bounce=4)
    table.make(attribute_tests.call_test, sheets=[earl], attribute=BOUNCE, dr=12)
    [call] = table.made(attribute_tests.CalledTest)
    assert odds(table, attribute_tests.answer_test, earl, prompt=call) == [Fraction(15, 36)]
    answer(table, earl, attribute_tests.answer_test, [4, 4])
    assert "12 vs 12 Success" in table.told()
    assert prompts(table, earl) == []


@pytest.mark.parametrize(
    ("brawn", "faces", "winner"),
    [
        (3, [4, 4, 3, 4], "Earl"),
        (8, [5, 6, 6, 6], "Otis"),
        (8, [1, 1, 1, 2], "Otis"),
        (4, [6, 6, 6, 6], "Earl"),
        (3, [4, 4, 3, 5, 2, 2, 5, 5], "Otis"),
    ],
)
def test_the_higher_opposed_roll_wins_and_ties_are_rerolled(table, brawn, faces, winner):
    act(table, pc(table, brawn=brawn), opposed.oppose, faces, rival=npc(table), attribute=BRAWN)
    assert f"{winner} wins" in table.told()


def test_another_player_answers_an_opposed_test_with_any_attribute(table):
    earl, darla = pc(table), pc(table, "Darla", boast=6)
    assert odds(table, opposed.oppose, earl, sheet=earl, rival=darla, attribute=BRAWN) == [0.5]
    act(table, earl, opposed.oppose, [4, 4], rival=darla, attribute=BRAWN)
    answer(table, darla, opposed.answer_challenge, [3, 3], attribute=BOAST)
    assert "Darla wins" in table.told()


def test_everyone_in_an_opposed_test_rolls_and_only_the_leaders_break_a_tie(table):
    earl, darla, meemaw = pc(table), pc(table, "Darla"), pc(table, "Meemaw")
    contest = {"rival": npc(table), "others": [darla, meemaw], "attribute": BRAWN}
    act(table, earl, opposed.oppose, [4, 4, 2, 3], **contest)
    answer(table, darla, opposed.answer_challenge, [1, 2])
    assert "wins" not in table.told()
    answer(table, meemaw, opposed.answer_challenge, [5, 3, 2, 2, 3, 3])
    assert "Meemaw wins" in table.told()


def test_the_odds_against_several_are_of_beating_them_all(table):
    earl, darla = pc(table), pc(table, "Darla")
    act(
        table, earl, opposed.oppose, [4, 4, 5, 4], rival=npc(table), others=[darla], attribute=BRAWN
    )
    [prompt] = table.saga.all(opposed.Challenge)
    # A 10, 11 or 12 beats the 9: six ways in 36.
    assert odds(table, opposed.answer_challenge, darla, prompt=prompt) == [Fraction(6, 36)]


def test_an_opposed_test_can_be_answered_after_the_foe_has_left(table):
    earl, dog = pc(table), foe(table, "Mangy Dog")
    act(table, dog, opposed.oppose, [4, 4], rival=earl, attribute=BRAWN)
    table.make(initiative.end_fight)
    answer(table, earl, opposed.answer_challenge, [4, 4, 1, 2, 3, 3])
    assert "Earl wins" in table.told()


@pytest.mark.parametrize(("being", "brawn", "hp"), [(1, 1, 5), (3, 2, 6), (6, 6, 10)])
def test_hp_comes_from_being_and_brawn(table, being, brawn, hp):
    assert pc(table, being=being, brawn=brawn).max_hp == hp


@pytest.mark.parametrize(("care", "hp"), [(Care.ALONE, 3), (Care.LOVED_ONE, 5), (Care.HOSPITAL, 7)])
def test_each_day_heals_by_the_care_given(table, care, hp):
    earl = act(table, pc(table, hp=1), health.seek_care, care=care)
    jump(table, 2, "days")
    assert table.fresh(earl).hp == hp


def test_healing_stops_at_the_maximum(table):
    earl = pc(table, hp=1)
    jump(table, 1, "months")
    assert table.fresh(earl).hp == 7
    assert "at most" in table.refusal(editing.adjust, earl, record=earl, field="hp", by=1).reason


def test_being_2_takes_two_shocks_and_reacts_to_the_third(table):
    earl = pc(table, being=2)
    counts = [act(table, earl, shock.take_shock, faces).shocks for faces in ([], [], [1])]
    assert counts == [1, 2, 0]
    assert "Reaction" in table.told()


def test_a_reaction_can_move_grace_in_secret(table):
    earl, darla = pc(table, shocks=3, grace=Grace.PROTESTANT), pc(table, "Darla")
    assert act(table, earl, shock.take_shock, [10]).grace is Grace.LAPSED
    assert "Lapsed" not in table.told(darla)


def test_one_shock_clears_each_gothic(table):
    earl = pc(table, shocks=2)
    table.make(start_session)
    assert table.fresh(earl).shocks == 1


@pytest.mark.parametrize(("face", "score"), [(3, 3), (4, 4)])
def test_an_attribute_improves_on_a_higher_d6_once_a_gothic_from_the_second(table, face, score):
    earl = pc(table)
    table.make(start_session)
    assert "second Gothic" in refused(table, earl, growth.improve, attribute=BRAWN)
    table.make(start_session)
    act(table, earl, growth.improve, attribute=BRAWN)
    god_answers(table, growth.agree_to_improve)
    assert answer(table, earl, growth.roll_to_improve, [face]).attributes[BRAWN] == score
    assert "once a Gothic" in refused(table, earl, growth.improve, attribute=BRAWN)


def test_an_attribute_of_6_cannot_improve(table):
    assert (
        table.refusal(growth.improve, sheet=pc(table, brawn=6), attribute=BRAWN).field
        == "attribute"
    )


def test_goals_and_grace_are_secret_until_revealed(table):
    earl = pc(table, goals=[Goal(text="The farm"), Goal(text="Revenge")], grace=Grace.LIBERAL)
    darla = pc(table, "Darla")
    assert (seen(table, earl, darla).goals, seen(table, earl, darla).grace) == ([], None)
    act(table, earl, growth.reveal_goal, goal=earl.goals[0])
    act(table, earl, growth.reveal_grace)
    known = seen(table, earl, darla)
    assert ([g.text for g in known.known_goals], known.grace) == (["The farm"], Grace.LIBERAL)
    assert "Revenge" not in str(known.model_dump())


def test_a_goal_is_crossed_off_and_replaced(table):
    earl, darla = pc(table, goals=[Goal(text="The farm")]), pc(table, "Darla")
    earl = act(table, earl, growth.achieve_goal, goal=earl.goals[0], new_goal="The mill")
    assert [(goal.text, goal.done) for goal in earl.goals] == [
        ("The farm", True),
        ("The mill", False),
    ]
    assert table.told(darla) == ""


def pray(table, sheet, faces):
    act(table, sheet, prayer.pray)
    answer(table, sheet, prayer.roll_prayer, faces)
    return table.told()


@pytest.mark.parametrize(
    ("faces", "told"),
    [
        ([5, 5, 2], "kindly"),
        ([5, 5, 3], "monkey's paw"),
        ([6, 6], "blessings on top"),
        ([5, 4], "In vain"),
        ([1, 1, 2], "Frogs"),
    ],
)
def test_a_prayer_is_a_bible_test_at_dr_16(table, faces, told):
    assert told in pray(table, pc(table, bible=6), faces)


def test_prayer_is_once_a_day_and_answered_once_a_gothic(table):
    earl = pc(table)
    pray(table, earl, [6, 6])
    assert "once a day" in refused(table, earl, prayer.pray)
    jump(table, 1, "days")
    assert "In vain" in pray(table, earl, [6, 6])
    jump(table, 1, "days")
    assert "Plague" in pray(table, earl, [1, 1, 1])
    jump(table, 1, "days")
    table.make(start_session)
    assert "Answered" in pray(table, earl, [6, 6])


@pytest.mark.parametrize("grace", [Grace.LIBERAL, Grace.ANTI_CHRIST])
@pytest.mark.parametrize(("faces", "told"), [([6, 5, 1], "Plague"), ([6, 6], "In vain")])
def test_the_godless_are_plagued_on_all_but_double_sixes(table, grace, faces, told):
    assert told in pray(table, pc(table, bible=6, grace=grace), faces)


def test_god_can_veto_a_prayer_before_the_roll(table):
    earl = act(table, pc(table), prayer.pray)
    god_answers(table, prayer.veto_prayer)
    assert prompts(table, earl) == []


def test_opposed_odds_count_the_rivals_load(table):
    earl, darla = pc(table), pc(table, "Darla", gear=[Thing(name="Brick") for _ in range(13)])
    [chance] = odds(table, opposed.oppose, earl, sheet=earl, rival=darla, attribute=Attribute.BRAWN)
    assert percent(chance) == "81%"


def test_a_win_by_double_sixes_says_why(table):
    earl, otis = pc(table, brawn=1), npc(table, brawn=6)
    act(table, earl, opposed.oppose, [6, 6, 5, 5], rival=otis, attribute=Attribute.BRAWN)
    assert table.told().endswith("Earl wins. Double sixes beat any other roll.")


def test_god_sees_the_odds_of_each_of_two_namesakes(table):
    earls = [pc(table, brawn=1), npc(table, "Earl", brawn=5, owner=table.seat("Ben").id)]
    called = table.rehearse(attribute_tests.call_test, sheets=earls, attribute=Attribute.BRAWN)
    assert called.forecasts[0].text == "Earl 28% · Earl 83%"

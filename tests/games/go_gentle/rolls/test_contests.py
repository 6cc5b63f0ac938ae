from fractions import Fraction

import pytest

from games.common.timekeeping import end_day
from games.engine import Cup
from games.go_gentle.harm.wounds import deal_damage
from games.go_gentle.model.roles import Role
from games.go_gentle.model.sheet import Power, Trait, Use
from games.go_gentle.rolls.contests import Challenge, attack, contest, defend, rattle
from tests.games.go_gentle.people import hero, npc

TWELVE, NINE = [4, 4, 4], [3, 3, 3]


@pytest.fixture
def ada(table):
    return hero(table, Fierce=5, Law=2, powers=[Power(name="Dread")])


@pytest.fixture
def bram(table):
    return hero(table, "Bram", Wary=1)


def exchange(table, move, ada, bram, hers=TWELVE, his=NINE, **inputs):
    """Her dice + 5 against his dice + 1. Gives his damage and Condition Penalty."""
    table.roll(hers, move, ada, target=bram, traits=ada.traits[:1], **inputs)
    table.roll(his, defend, bram, prompt=table.made(Challenge)[0], traits=bram.traits)
    bram = table.fresh(bram)
    return bram.damage, bram.condition_penalty


def dodging(rating):
    return [Trait(name="Dodge", rating=rating, uses=[Use.DEFEND])]


def test_a_lethal_attack_deals_its_margin(table, ada, bram):
    assert exchange(table, attack, ada, bram, lethal=True) == (7, 0)


def test_fists_deal_a_third_of_the_margin(table, ada, bram):
    assert exchange(table, attack, ada, bram, lethal=False) == (2, 0)


def test_four_points_of_non_lethal_damage_become_one(table, ada, bram):
    assert exchange(table, attack, ada, bram, hers=NINE, lethal=False) == (1, 0)


def test_a_non_physical_power_inflicts_its_margin_as_condition_penalty(table, ada, bram):
    assert exchange(table, rattle, ada, bram, power=ada.powers[0]) == (0, 7)


def test_plain_intimidation_inflicts_a_third(table, ada, bram):
    assert exchange(table, rattle, ada, bram, power=None) == (0, 2)


@pytest.mark.parametrize(("his", "verdict"), [([6, 5, 5], "A tie"), ([6, 6, 6], "Bram wins by 2")])
def test_a_tie_or_a_win_by_the_defender_does_no_harm(table, ada, bram, his, verdict):
    assert exchange(table, attack, ada, bram, his=his, lethal=True) == (0, 0)
    assert verdict in table.told()
    assert table.fresh(ada).damage == 0


def test_a_plain_contest_names_its_winner_and_hurts_nobody(table, ada, bram):
    assert exchange(table, contest, ada, bram) == (0, 0)
    assert "Ada wins by 7" in table.told()


def test_condition_penalty_counts_against_the_defender(table, ada):
    shaken = hero(table, "Cy", Wary=1, condition_penalty=3)
    assert exchange(table, attack, ada, shaken, lethal=True) == (10, 3)


def test_an_extra_defends_at_once_by_taking_ten(table, ada):
    guard = npc(table, role=Role.EXTRA, traits=dodging(2))
    table.roll([5, 5, 5], attack, ada, target=guard, lethal=True)
    assert table.fresh(guard).damage == 3
    assert not table.saga.all(Challenge)


def test_supporting_cast_roll_their_usual_defence_at_once(table, ada):
    enforcer = npc(table, role=Role.SUPPORTING, traits=dodging(2))
    table.roll(TWELVE + NINE, attack, ada, target=enforcer, lethal=True)
    assert table.fresh(enforcer).damage == 1


@pytest.mark.parametrize(
    ("role", "move"),
    [(Role.ANTAGONIST, attack), (Role.SUPPORTING, rattle), (Role.EXTRA, contest)],
)
def test_the_gm_picks_traits_for_a_lead_or_where_there_is_no_habit(table, ada, role, move):
    vane = npc(table, role=role, traits=dodging(2))
    table.roll(TWELVE, move, ada, target=vane)
    assert [prompt.owner for prompt in table.saga.all(Challenge)] == [vane.id]


def test_the_next_exchange_starts_from_the_last_ones_picks(table, ada, bram):
    exchange(table, attack, ada, bram, lethal=True)
    table.roll(TWELVE, attack, ada, target=bram)
    table.roll(NINE, defend, bram, prompt=table.made(Challenge)[0])
    assert table.fresh(bram).damage == 14


def test_a_trait_that_is_unticked_is_forgotten_for_that_use_only(table, ada, bram):
    for move, traits in (attack, ada.traits), (rattle, ada.traits), (attack, ada.traits[1:]):
        table.make(move, ada, target=bram, traits=traits)
    uses = [trait.uses for trait in table.fresh(ada).traits]
    assert uses == [[Use.RATTLE], [Use.ATTACK, Use.RATTLE]]


def test_evenly_matched_sides_are_shown_the_odds_of_a_clear_win(table, ada, bram):
    [forecast] = table.rehearse(attack, ada, target=bram, lethal=True).forecasts
    ties = Fraction(4332, 46656)
    assert forecast.chance == (1 - ties) / 2


def test_a_defender_is_shown_the_odds_of_coming_to_no_harm(table, ada, bram):
    table.roll(TWELVE, attack, ada, target=bram, lethal=False)
    [forecast] = table.rehearse(defend, bram, prompt=table.made(Challenge)[0]).forecasts
    # Fists need a margin of 3, so a 10 is enough.
    assert forecast.chance == Fraction(135, 216)


def test_nobody_can_attack_themselves(table, ada):
    assert table.refusal(attack, ada, target=ada).field == "target"


def test_nobody_strikes_back_before_they_have_defended(table, ada, bram):
    table.make(attack, ada, target=bram)
    assert "must be settled first" in table.refusal(attack, bram, target=ada).reason


def test_a_blow_never_lands_once_its_attacker_is_down(table, ada, bram):
    table.make(attack, ada, target=bram)
    table.make(deal_damage, sheet=ada, amount=30)
    assert not table.saga.all(Challenge)


def test_a_blow_that_the_gm_allows_from_someone_who_is_down_stands(table, bram):
    table.make(attack, sheet=npc(table, out_of_action=True), target=bram, waive=True)
    assert len(table.saga.all(Challenge)) == 1


def test_the_day_waits_for_a_blow_and_lets_a_plain_contest_lapse(table, ada, bram):
    table.make(contest, ada, target=bram)
    table.make(end_day)
    assert not table.saga.all(Challenge)
    table.make(attack, ada, target=bram)
    assert "Ada attacks Bram" in table.refusal(end_day).reason


def test_a_player_with_real_dice_does_not_give_the_npcs(table, ada):
    enforcer = npc(table, role=Role.SUPPORTING, traits=dodging(2))
    cup = Cup({f"roll by {ada.id}": TWELVE, f"roll by {enforcer.id}": [0, 0, 0]}, real=True)
    table.make(attack, ada, target=enforcer, dice=cup)
    assert cup.rolled[f"roll by {ada.id}"] == TWELVE
    assert 0 not in cup.rolled[f"roll by {enforcer.id}"]
    assert "+2 Dodge" in table.told(ada)

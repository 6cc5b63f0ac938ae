from fractions import Fraction

import pytest

from games.common import editing
from games.common.sessions import mark_presence
from games.southern_gothic import aging
from games.southern_gothic.combat import attacks
from games.southern_gothic.model import death
from games.southern_gothic.model.traits import Grace, Nature
from games.southern_gothic.money import estates
from games.southern_gothic.supernatural import ghosts
from tests.games.southern_gothic.play_helpers import (
    act,
    answer,
    god_answers,
    grant,
    jump,
    npc,
    odds,
    pc,
    prompts,
    refused,
    suffer,
)


@pytest.mark.parametrize(("face", "index", "dead"), [(2, 76, True), (3, 75, False)])
def test_at_66_a_jump_of_12_years_is_a_10_percent_risk(table, face, index, dead):
    earl = pc(table, age=66)
    table.roll([6, 6], aging.roll_time_jump)
    assert odds(table, aging.take_time_jump, unit="years") == [Fraction(1, 10)]
    table.roll([], aging.take_time_jump, unit="years")
    assert bool(answer(table, earl, aging.roll_old_age, [face]).fate) is dead
    assert f"Death Index {index}" in table.told()


@pytest.mark.parametrize(
    ("fields", "unit"),
    [
        ({"age": 90}, "weeks"),
        ({"age": 77}, "months"),
        ({"age": 90, "nature": Nature.ZOMBIE}, "years"),
    ],
)
def test_short_jumps_the_young_and_the_undead_call_no_old_age_roll(table, fields, unit):
    earl = pc(table, **fields)
    jump(table, 2, unit)
    assert prompts(table, earl) == []


def test_npcs_die_of_old_age_too_and_hidden_ones_quietly(table):
    earl, otis, vern = pc(table), npc(table, age=80), npc(table, "Vern", age=80, audience=[])
    jump(table, 1, "months", [4, 4])
    assert [table.fresh(sheet).fate for sheet in (otis, vern)] == ["died of old age at 80"] * 2
    assert "Otis died" in table.told(earl)
    assert "Vern" not in table.told(earl)


def test_0_hp_is_death_and_the_estate_goes_to_an_heir_without_the_debt(table):
    earl, darla = pc(table, hp=1, wealth=9, loan=30), pc(table, "Darla")
    grant(table, earl, "Shovel")
    earl = suffer(table, earl, npc(table), [2, 2, 2])
    assert (earl.fate, earl.purse.debt) == ("was killed by Otis", 0)
    answer(table, earl, death.pass_on, words="Tell Mama")
    assert "Tell Mama" in table.told(darla)
    god_answers(table, estates.settle_estate, heir=darla)
    darla = table.fresh(darla)
    assert (darla.purse.wealth, darla.purse.debt, darla.gear[0].name) == (9, 0, "Shovel")


def test_taking_the_last_hp_by_hand_is_death_too(table):
    earl = pc(table, hp=1)
    table.make(editing.adjust, earl, record=earl, field="hp", by=-1)
    assert prompts(table, earl) == [death.LastWords]


def test_a_death_with_no_roll_waits_for_an_absent_player(table):
    earl = pc(table)
    table.make(mark_presence, seat=table.seat_of(earl), here=False)
    table.make(death.smite, sheet=earl)
    assert table.fresh(earl).fate == ""
    assert answer(table, earl, death.meet_doom).fate == "died suddenly"


@pytest.mark.parametrize(
    "fields",
    [
        {"nature": Nature.VAMPIRE},
        {"nature": Nature.GHOST},
        {"werewolf": True},
        {"grace": Grace.ANTI_CHRIST},
    ],
)
def test_the_supernatural_cannot_become_ghosts(table, fields):
    earl = pc(table, **fields)
    table.make(death.smite, sheet=earl)
    [prompt] = table.made(death.LastWords)
    assert (
        table.refusal(death.pass_on, earl, prompt=prompt, then=death.Hereafter.GHOST).field
        == "then"
    )


def test_a_ghost_has_its_full_hp_as_spirit_which_never_rises(table):
    earl = pc(table, hp=2)
    table.make(death.smite, sheet=earl)
    earl = answer(table, earl, death.pass_on, then=death.Hereafter.GHOST)
    assert (earl.nature, earl.hp, earl.fate) == (Nature.GHOST, 7, "")
    jump(table, 3, "days", [1, 1, 1, 2, 6, 6])
    assert table.fresh(earl).hp == 6
    assert table.refusal(editing.adjust, earl, record=earl, field="hp", by=1).rule == "Ghosts"


def test_a_jump_of_years_is_one_spirit_roll_and_at_0_the_ghost_is_gone(table):
    earl = pc(table, nature=Nature.GHOST, hp=1)
    jump(table, 10, "years", [1, 1])
    assert table.fresh(earl).fate == "faded into the ether"


def test_a_ghost_can_neither_attack_nor_be_attacked(table):
    earl, otis = pc(table, nature=Nature.GHOST), npc(table)
    assert "not on offer" in refused(table, earl, attacks.attack, target=otis)
    assert "cannot be chosen" in refused(table, otis, attacks.attack, target=earl)


@pytest.mark.parametrize(
    ("move", "attribute"), [(ghosts.manifest, "Being"), (ghosts.move_something, "Brawn")]
)
def test_a_ghost_reaches_the_world_at_dr_12(table, move, attribute):
    act(table, pc(table, nature=Nature.GHOST), move, [4, 5])
    assert f"{attribute} = 12 vs 12 Success" in table.told()


def test_a_witch_or_the_werewolf_who_killed_it_sees_a_ghost_with_no_roll(table):
    wolf, witch = pc(table, "Otis", werewolf=True), pc(table, "Opal", witch=True)
    earl = pc(table, nature=Nature.GHOST, killed_by=wolf.id)
    for onlooker in wolf, witch:
        act(table, earl, ghosts.manifest, to=onlooker)
        assert "plain as day" in table.told()


def test_a_pile_of_estates_goes_to_the_county_in_one_tap_but_for_a_players(table):
    dead = [*(npc(table, name, wealth=3) for name in "ABCD"), pc(table, wealth=3)]
    for sheet in dead:
        table.make(death.smite, sheet=sheet)
    god_answers(table, estates.settle_every_estate)
    assert [table.fresh(sheet).purse.wealth for sheet in dead] == [0, 0, 0, 0, 3]
    assert [estate.of for estate in table.saga.all(death.Estate)] == [dead[-1].id]

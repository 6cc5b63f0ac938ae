import pytest

from games.kit import conditions
from games.old_gods import calls, intrusions
from games.old_gods.combat.attacks import attack
from games.old_gods.model.sheet import Track
from games.old_gods.rolls import effects
from games.old_gods.rolls.tasks import task
from tests.games.old_gods.holler import HATCHET, Holler

SCREEN, SRD = "Reference screen", "Cypher SRD"
HALE, IMPAIRED = Track.HALE, Track.IMPAIRED
DICE = range(16, 21)


def each_die(cases):
    return [
        (*case, die, want) for *case, wants in cases for die, want in zip(DICE, wants, strict=True)
    ]


ON_THE_SCREEN = [(4, None), (7, "minor"), (7, "minor"), (4, "major"), (8, "major")]


@pytest.mark.parametrize(
    ("rules", "track", "die", "want"),
    each_die(
        [
            (SCREEN, HALE, ON_THE_SCREEN),
            (SCREEN, IMPAIRED, ON_THE_SCREEN),
            (SRD, HALE, [(4, None), (5, None), (6, None), (7, "minor"), (8, "major")]),
            (SRD, IMPAIRED, [(4, None), (5, None), (5, None), (5, None), (5, None)]),
        ]
    ),
)
def test_a_medium_weapon_against_level_3_taking_damage_where_offered(rules, track, die, want):
    table = Holler.playing(rules)
    odessa, foe = table.pc(track=track), table.foe(3)
    table.acts(odessa, attack, die, weapon=HATCHET)
    offer = next(iter(table.prompts(odessa)), None)
    if offer and offer.damage:
        table.answers(odessa, effects.choose_effect, choice="damage")
    assert (9 - table.fresh(foe).health, offer and offer.grade) == want


@pytest.mark.parametrize(
    ("rules", "track", "die", "grade"),
    each_die(
        [
            (SCREEN, HALE, [None, None, None, "major", "major"]),
            (SCREEN, IMPAIRED, [None, None, None, "major", "major"]),
            (SRD, HALE, [None, None, None, "minor", "major"]),
            (SRD, IMPAIRED, [None] * 5),
        ]
    ),
)
def test_the_effect_of_a_high_roll_on_a_task(rules, track, die, grade):
    table = Holler.playing(rules)
    odessa = table.does(table.pc(track=track), task, die)
    assert [(p.grade, p.damage) for p in table.prompts(odessa)] == ([(grade, 0)] if grade else [])


@pytest.mark.parametrize("track", [HALE, IMPAIRED])
@pytest.mark.parametrize("move", [task, attack])
def test_a_natural_1_fails_and_prompts_the_gm(either, move, track):
    either.does(either.pc(track=track), move, 1)
    assert "Failure" in either.told()
    assert [type(prompt) for prompt in either.prompts()] == [intrusions.Opening]


@pytest.mark.parametrize("track", [HALE, IMPAIRED])
def test_only_the_srd_gives_back_the_points_on_a_20(table, srd, track):
    assert table.points(table.does(table.pc(track=track), task, 20, effort=1))[0] == 7
    assert srd.points(srd.does(srd.pc(track=track), task, 20, effort=1))[0] == 10


def test_an_18_that_misses_earns_nothing_and_a_19_always_hits_on_the_screen(table):
    odessa, foe = table.pc(), table.foe(8)
    table.acts(odessa, attack, 18, weapon=HATCHET)
    assert (table.fresh(foe).health, table.prompts(odessa)) == (24, [])
    table.acts(odessa, attack, 19, weapon=HATCHET)
    assert table.fresh(foe).health == 20


def test_an_effect_is_taken_in_place_of_the_damage(table):
    odessa, foe = table.pc(), table.foe(3)
    table.acts(odessa, attack, 17, weapon=HATCHET)
    table.answers(odessa, effects.choose_effect, choice="Distracted")
    assert table.fresh(foe).health == 5
    assert [*map(str, conditions.on(table.saga, foe))] == ["Distracted, −1, 1 round"]


def test_armor_counts_once_against_a_blow_and_its_extra_damage(table):
    odessa, foe = table.pc(), table.foe(3, armor=5)
    table.acts(odessa, attack, 17, weapon=HATCHET)
    table.answers(odessa, effects.choose_effect, choice="damage")
    assert table.fresh(foe).health == 9 - (7 - 5)


@pytest.mark.parametrize(
    ("rules", "die", "grade"),
    [(SCREEN, 19, "major"), (SCREEN, 20, "major"), (SRD, 19, "minor"), (SRD, 20, "major")],
)
def test_a_19_or_20_on_a_secret_call_offers_its_effect(rules, die, grade):
    table = Holler.playing(rules)
    odessa = table.pc()
    table.make(calls.call_roll, difficulty=4, secret=True)
    table.answers(odessa, calls.answer_call, die)
    assert [p.title for p in table.prompts(odessa)] == [f"A {grade} effect, if it succeeds"]
    table.answers(odessa, effects.choose_effect, choice=effects.ON_A_TASK[grade][0])
    assert "if the roll succeeded" in table.told(odessa)

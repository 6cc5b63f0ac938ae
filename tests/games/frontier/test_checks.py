from fractions import Fraction
from itertools import product

import pytest

from games.common import timekeeping
from games.engine import Prompt, critical
from games.frontier import checks, creation, standing
from games.frontier.dice.pools import pool
from games.frontier.dice.results import Result, Score, odds_against, odds_of_success
from games.frontier.model.belongings import Garment, Gear, Use
from games.frontier.model.sheet import Sheet
from games.frontier.model.traits import (
    CHARM,
    DEXTERITY,
    LUCK,
    QUICKNESS,
    SMARTS,
    TOUGHNESS,
    Purpose,
    Skill,
)
from tests.games.frontier.posse import folk, hero


def dice(table, sheet, *roll):
    return pool(table.saga, table.fresh(sheet), *roll).size


@pytest.mark.parametrize(
    ("faces", "result"),
    [
        ([2, 1], Result.FAILURE),
        ([3, 2], Result.HALF_SUCCESS),
        ([4, 1], Result.SUCCESS),
        ([6, 1, 1], Result.CRITICAL_FAILURE),
        ([6, 6], Result.CRITICAL_SUCCESS),
        ([6, 6, 1, 1], Result.BOTH_CRITICALS),
        ([6, 6, 6], Result.MIRACLE),
        ([6, 6, 6, 1, 1], Result.MIRACLE),
    ],
)
def test_the_highest_die_decides_and_doubles_are_criticals(table, faces, result):
    ada = hero(table, smarts=len(faces))
    table.roll(faces, checks.check, ada, sheet=ada, attribute=SMARTS)
    assert table.last.entry.lines[0].words[-1] == (
        critical(result.value) if result.is_rare else result.value
    )


@pytest.mark.parametrize(("face", "said"), [(3, "Failure"), (5, "Failure"), (6, "Success")])
def test_a_difficult_feat_needs_a_six_and_has_no_half_success(table, face, said):
    ada = hero(table)
    table.roll([face], checks.check, ada, sheet=ada, attribute=LUCK, difficult=True)
    assert table.told().endswith(f"needs a 6 {said}")


def test_dexterity_2_with_smarts_3_as_secondary_is_four_dice(table):
    assert dice(table, hero(table, dexterity=2, smarts=3), DEXTERITY, SMARTS) == 4


def test_a_pool_is_at_least_one_die(table):
    ada = hero(table)
    table.roll([4], checks.check, ada, sheet=ada, attribute=LUCK, extra=-3)
    assert "Success" in table.told()


def test_the_odds_agree_with_counting_every_roll():
    rolls = list(product(range(1, 7), repeat=4))
    passing = [r for r in rolls if r.count(6) >= 2 or (max(r) >= 4 and r.count(1) < 2)]
    assert odds_of_success(4) == Fraction(len(passing), len(rolls))
    assert odds_of_success(2, True) == Fraction(11, 36)
    assert odds_against(1, 1) == Fraction(21, 36)


def test_snake_eyes_lose_a_face_off_to_a_lower_die():
    assert not Score.of([6, 1, 1]).holds_against(Score.of([2]))


@pytest.mark.parametrize(
    ("skill", "attribute", "purpose"),
    [
        (Skill.SHARP_SHOOTER, DEXTERITY, Purpose.AIMED_SHOT),
        (Skill.POKER_FACE, CHARM, Purpose.DECEPTION),
        (Skill.MEAN_MUG, TOUGHNESS, Purpose.INTIMIDATION),
        (Skill.QUICK_DRAW, QUICKNESS, Purpose.DRAWING),
        (Skill.EAGLE_EYE, SMARTS, Purpose.NOTICING),
        (Skill.EAGLE_EYE, SMARTS, Purpose.SCOUTING),
        (Skill.LEAD_BELLY, TOUGHNESS, Purpose.POISON),
        (Skill.GODS_CHILD, CHARM, Purpose.DEVOUT),
        (Skill.HANDY, SMARTS, Purpose.CRAFTING),
        (Skill.SIXTH_SENSE, SMARTS, Purpose.NOTICING),
        (Skill.CATLIKE, QUICKNESS, Purpose.AGILITY),
    ],
)
def test_a_skill_adds_a_die_for_its_purpose_only(table, skill, attribute, purpose):
    ada = hero(table, skills=[skill])
    assert dice(table, ada, attribute, None, purpose) == 2
    assert dice(table, ada, attribute) == 1


def test_sixth_sense_catlike_and_ronin_add_bonus_points(table):
    ada = hero(table, luck=3, quickness=4, skills=[Skill.SIXTH_SENSE, Skill.CATLIKE, Skill.RONIN])
    assert dice(table, ada, SMARTS, None, Purpose.NOTICING) == 1 + 2
    assert dice(table, ada, QUICKNESS, None, Purpose.AGILITY) == 4 + 2
    assert dice(table, ada, DEXTERITY, None, Purpose.MELEE) == 1 + 3
    assert dice(table, hero(table, "Bo", skills=[Skill.RONIN]), DEXTERITY, None, Purpose.MELEE) == 1


@pytest.mark.parametrize(("hp", "toughness"), [(4, 1), (3, 2)])
def test_die_hard_raises_toughness_at_3_hp(table, hp, toughness):
    assert dice(table, hero(table, hp=hp, skills=[Skill.DIE_HARD]), TOUGHNESS) == toughness


def test_song_bird_lowers_npc_smarts_until_the_clock_moves(table):
    ada, guard = hero(table, smarts=3, skills=[Skill.SONG_BIRD]), folk(table, smarts=3)
    table.make(checks.sing, ada, sheet=ada)
    assert (dice(table, guard, SMARTS), dice(table, ada, SMARTS)) == (2, 3)
    table.make(timekeeping.step_clock, step="10 minutes")
    assert dice(table, guard, SMARTS) == 3


@pytest.mark.parametrize(("use", "attribute"), [(Use.ACE, LUCK), (Use.PERFUME, CHARM)])
def test_a_keepsake_adds_a_die_once_a_day(table, use, attribute):
    ada = hero(table, gear=[Gear(name=use, use=use)])
    roll = {"sheet": ada, "attribute": attribute, "keepsake": True}
    table.roll([2, 5], checks.check, ada, **roll)
    table.make(timekeeping.step_clock, step="midnight")
    assert "once a day" in table.refusal(checks.check, ada, **roll).reason
    table.make(timekeeping.end_day)
    table.roll([2, 5], checks.check, ada, **roll)


def test_the_bible_adds_a_die_to_anyones_next_roll_once_a_day(table):
    preacher, ada = hero(table, "Pike", gear=[Gear(name="Bible", use=Use.BIBLE)]), hero(table)
    table.make(checks.bless, preacher, sheet=preacher, whom=ada)
    table.roll([2, 5], checks.check, ada, sheet=ada, attribute=TOUGHNESS)
    assert dice(table, ada, TOUGHNESS) == 1
    assert "once a day" in table.refusal(checks.bless, preacher, sheet=preacher, whom=ada).reason


def test_clothes_raise_an_attribute_always_or_for_one_purpose(table):
    clothes = [
        Garment(name="Dress", raises=CHARM),
        Garment(name="Ears", raises=TOUGHNESS, only_for=Purpose.INTIMIDATION),
        Garment(name="Boots", raises=LUCK, worn=False),
    ]
    ada = hero(table, clothes=clothes)
    assert [dice(table, ada, one) for one in (CHARM, TOUGHNESS, LUCK)] == [2, 1, 1]
    assert dice(table, ada, TOUGHNESS, None, Purpose.INTIMIDATION) == 2


def test_an_action_rolls_its_attributes_skills_and_tools(table):
    kit = Gear(name="Tool kit", helps=Purpose.CRAFTING)
    ada = hero(table, dexterity=2, skills=[Skill.HANDY], gear=[kit])
    table.roll([2, 2, 2, 4], checks.attempt, ada, sheet=ada, action="Mend a machine")
    assert "Smarts 1 +1 Dexterity +1 Handy +1 gear Success" in table.told()
    assert len(checks.ACTIONS.rows) >= 25


def test_a_called_check_waits_for_the_player(table):
    ada = hero(table, skills=[Skill.EAGLE_EYE])
    table.make(checks.call_check, attribute=SMARTS, purpose=Purpose.NOTICING, difficult=True)
    table.roll([5, 5], checks.answer_check, ada, prompt=table.made(Prompt)[0])
    assert "Failure" in table.told()
    assert not table.saga.all(Prompt)


@pytest.mark.parametrize(("by", "size"), [(-2, 1), (-1, 2), (1, 2), (2, 3), (6, 3)])
def test_standing_sways_charm_among_those_who_hold_it(table, by, size):
    ada = hero(table, charm=2)
    table.make(standing.change_standing, community=standing.among(table.saga), by=by)
    assert dice(table, ada, CHARM) == size
    table.make(standing.go_among)
    assert dice(table, ada, CHARM) == 2


@pytest.mark.parametrize(
    ("devotion", "points", "skill", "arms", "kit"),
    [
        ("Ranger", "212211", "Eagle Eye", ["Levergun"], "Binoculars"),
        ("Gambler", "121212", "Poker Face", ["2 Banger"], "Ace up the sleeve"),
        ("Whore", "121221", "Sixth Sense", ["Knife"], "Old Royal Perfume"),
        ("Preacher", "232112", "God's Child", ["Scattergun"], "Bible"),
        ("Thespian", "221211", "Song Bird", ["Sword or axe"], "Costume kit"),
        ("Wildman", "112131", "Catlike", ["Bow"], "Healing Poultice"),
        ("Doc", "311211", "Lead Belly", ["Knife"], "Bandages"),
        ("Laborer", "112221", "Handy", ["Sword or axe"], "Tool kit"),
        ("Gunslinger", "113211", "Quick Draw", ["6 Gun", "Throwing knives"], "Satchel"),
    ],
)
def test_devotions_are_as_printed(table, devotion, points, skill, arms, kit):
    seat = table.seat("Ana")
    table.make(creation.make_character, seat, seat=seat, devotion=devotion)
    [sheet] = table.made(Sheet)
    assert "".join(map(str, sheet.attributes.values())) == points
    assert (sheet.skills, [one.arm for one in sheet.weapons]) == ([skill], arms)
    assert (sheet.gear[0].name, sheet.hp) == (kit, 6)
    assert sheet.load <= sheet.room


def test_there_are_21_skills_and_each_says_what_it_does():
    assert len({skill.effect for skill in Skill}) == 21


def test_body_hp_is_a_setting_of_the_saga(table):
    ada = hero(table, hp=4)
    table.make(creation.set_body_hp, hp=10)
    assert (table.fresh(ada).hp, table.fresh(ada).max_hp) == (8, 10)
    table.make(creation.make_character, ada, seat=table.seat_of(ada))
    assert table.made(Sheet)[0].hp == 10

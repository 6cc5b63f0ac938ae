from datetime import date, datetime

import pytest

from games.engine import coming
from games.southern_gothic.combat import attacks, bestiary
from games.southern_gothic.law import prison, trial
from games.southern_gothic.model import death
from games.southern_gothic.model.roots import Roots
from games.southern_gothic.model.sheet import Blessing
from games.southern_gothic.model.traits import Attribute, Custody, Grace, Nature
from games.southern_gothic.supernatural import (
    anti_christ,
    turning,
    vampires,
    werewolves,
    witches,
    zombies,
)
from games.southern_gothic.supernatural.turning import Curse
from games.testing import MemoryTable
from tests.games.southern_gothic.play_helpers import (
    act,
    answer,
    beast,
    god_answers,
    grant,
    jump,
    npc,
    pc,
    prompts,
    refused,
    seen,
    step,
    suffer,
)


def cursed(table, sheet, curse, faces=()):
    table.roll(faces, turning.lay_curse, sheet=sheet, into=curse)
    return table.fresh(sheet)


def test_a_sacrifice_that_rolls_the_bible_score_wins_one_blessing_a_gothic(table):
    earl, darla = pc(table, grace=Grace.ANTI_CHRIST), pc(table, "Darla")
    otis, vern, opal = (npc(table, name) for name in ("Otis", "Vern", "Opal"))
    assert act(table, earl, anti_christ.sacrifice, [4], victim=otis).blessings == []
    assert seen(table, otis, darla).fate == "was found dead"
    assert "once a day" in refused(table, earl, anti_christ.sacrifice, victim=vern)
    jump(table, 1, "days")
    [blessing] = act(table, earl, anti_christ.sacrifice, [3, 4], victim=vern).blessings
    jump(table, 1, "days")
    assert "One Blessing" in refused(table, earl, anti_christ.sacrifice, victim=opal)
    assert (
        act(table, earl, anti_christ.use_blessing, blessing=blessing, target=opal).blessings == []
    )
    assert table.fresh(opal).fate
    assert table.told(darla) == "A death Opal dropped dead."


def test_a_vampire_has_20_hp_and_neither_ages_nor_heals(table):
    earl = cursed(table, pc(table, age=77), Curse.VAMPIRE)
    assert (earl.hp, earl.hankering) == (20, 8)
    suffer(table, earl, npc(table), [2, 2, 2])
    jump(table, 5, "years", [1])
    earl = table.fresh(earl)
    assert (earl.hp, earl.age_on(table.saga.now), prompts(table, earl)) == (18, 77, [])


@pytest.mark.parametrize(("weapon", "hp"), [("Pocketknife", 1), ("Wooden stake", 0)])
def test_only_a_point_through_the_heart_finishes_a_vampire(table, weapon, hp):
    earl, vampire = pc(table), npc(table, nature=Nature.VAMPIRE, hp=2)
    grant(table, earl, weapon)
    act(table, earl, attacks.attack, [5, 5, 4], target=vampire)
    assert table.fresh(vampire).hp == hp


@pytest.mark.parametrize(("faces", "hp"), [([5, 4], 2), ([4, 4], 1), ([1, 1], 0)])
def test_the_sun_burns_a_vampire_even_to_death(table, faces, hp):
    earl = act(
        table,
        pc(table, nature=Nature.VAMPIRE, hp=2),
        vampires.risk_burning,
        faces,
        where="in the sun",
    )
    assert (earl.hp, bool(earl.fate)) == (hp, not hp)


@pytest.mark.parametrize(("face", "told"), [(9, "Passes"), (8, "Plainly")])
def test_acting_human_takes_a_d10_above_the_hankering(table, face, told):
    act(table, pc(table, nature=Nature.VAMPIRE, hankering=8), vampires.act_human, [face])
    assert told in table.told()


def test_each_sunrise_may_heal_4_and_adds_1_hankering_up_to_10(table):
    earl = pc(table, nature=Nature.VAMPIRE, hankering=8, hp=10)
    jump(table, 5, "days", [9, 9])
    assert (table.fresh(earl).hp, table.fresh(earl).hankering) == (14, 10)


def test_the_kiss_feeds_the_vampire_and_turns_the_victim_at_sundown(table):
    earl, otis = pc(table, nature=Nature.VAMPIRE, hankering=8), npc(table)
    assert act(table, earl, attacks.attack, [5, 5], target=otis, weapon="bite").hankering == 7
    assert table.fresh(otis).hp == 6
    step(table, "sundown")
    assert table.fresh(otis).nature is Nature.VAMPIRE
    assert "vampire" not in table.told(earl)


def bitten(table, earl, *where):
    return suffer(table, earl, beast(table, "Zombie Prospector"), [2, 2, 5, 5, *where])


def test_a_zombie_is_dr_8_and_dies_only_to_doubles(table):
    earl, zombie = pc(table), beast(table, "Zombie Prospector")
    act(table, earl, attacks.attack, [2, 3, 5, 6], target=zombie)
    assert "8 vs 8 Hit" in table.told()
    assert not table.fresh(zombie).fate
    act(table, earl, attacks.attack, [2, 3, 6, 6], target=zombie)
    assert table.fresh(zombie).fate


def test_a_zombies_bite_turns_its_victim_at_sunrise(table):
    earl = bitten(table, pc(table), 5)
    assert (earl.hp, earl.bites) == (6, {"zombie": "torso"})
    assert "not on offer" in refused(table, earl, zombies.amputate)
    step(table, "morning")
    earl = table.fresh(earl)
    assert (earl.nature, earl.max_hp, list(earl.attributes.values())) == (
        Nature.ZOMBIE,
        0,
        [3, 3, 0, 0, 0, 0],
    )
    act(table, earl, zombies.act_alive, [6, 5])
    assert "11 vs 12 Failure" in table.told()


def test_a_bite_is_the_victims_secret_and_its_hour_is_gods():
    views = []
    for faces in [5, 5, 3], [5, 6]:
        table = MemoryTable.begun("southern_gothic")
        earl, darla = pc(table), pc(table, "Darla")
        suffer(table, earl, beast(table, "Zombie Prospector"), [2, 2, *faces])
        views.append((table.told(darla), seen(table, earl, darla)))
        assert coming(table.seen_by(table.seat_of(earl))) == []
    assert views[0] == views[1]


def test_amputating_a_bitten_limb_stops_the_turning(table):
    earl = act(table, bitten(table, pc(table), 3), zombies.amputate)
    assert (earl.hp, earl.bites, coming(table.saga)) == (4, {}, [])


def test_a_bite_on_the_neck_kills_and_they_rise_in_d10_minutes(table):
    earl = bitten(table, pc(table), 6, 7)
    assert earl.fate
    assert [event.due for event in coming(table.saga)] == [datetime(1987, 6, 1, 8, 7)]
    step(table, "10 minutes")
    assert (table.fresh(earl).fate, table.fresh(earl).nature) == ("", Nature.ZOMBIE)


def test_only_a_woman_can_be_a_witch_and_she_has_a_familiar(table):
    assert table.refusal(turning.lay_curse, sheet=pc(table), into=Curse.WITCH).rule == "Witches"
    opal = cursed(table, pc(table, "Opal", roots=Roots(woman=True)), Curse.WITCH, [1])
    assert "possum" in opal.familiar
    act(table, opal, witches.send_familiar, question="Who is in the barn?")
    god_answers(table, witches.answer_familiar, answer="The preacher")
    assert "The preacher" in table.told(opal)


def test_possession_needs_the_manuscript_and_ends_with_the_host(table):
    opal = pc(table, "Opal", witch=True)
    earl = pc(table, nature=Nature.GHOST, hp=2, age=90, aging_stopped=date(1987, 1, 1))
    ritual = {"ghost": earl, "host": "a scarecrow", "inanimate": True}
    assert "Manuscript" in refused(table, opal, witches.possess, **ritual)
    grant(table, opal, "Ancient Manuscript")
    act(table, opal, witches.possess, **ritual)
    assert (table.fresh(earl).nature, table.fresh(earl).hp) == (Nature.HUMAN, 7)
    jump(table, 10, "years")
    assert prompts(table, earl) == []
    table.make(death.smite, sheet=earl)
    assert (table.fresh(earl).nature, table.fresh(earl).fate) == (Nature.GHOST, "")


def test_a_coven_hexes_by_night_once_a_gothic(table):
    opal, pearl, otis = pc(table, "Opal", witch=True), npc(table, "Pearl", witch=True), npc(table)
    table.make(witches.gather_coven, name="The Quilting Circle", sisters=[opal, pearl])
    assert "by night" in refused(table, opal, witches.cast_hex, target=otis)
    step(table, "sundown")
    act(table, opal, witches.cast_hex, [5, 6, 1], target=otis)
    assert "vs 14 Success A Plague falls on Otis" in table.told()
    assert "once a Gothic" in refused(table, opal, witches.cast_hex, target=otis)


def test_the_moon_makes_a_wolf_until_sunrise(table):
    earl = pc(table, werewolf=True, hp=5)
    assert "sun is still up" in refused(table, earl, werewolves.face_the_moon)
    step(table, "sundown")
    assert not act(table, earl, werewolves.face_the_moon, [5, 6]).wolf_form
    earl = act(table, earl, werewolves.face_the_moon, [5, 5])
    assert (earl.hp, earl.max_hp, earl.score(Attribute.BRAWN), earl.shock_threshold) == (
        11,
        13,
        6,
        3,
    )
    step(table, "morning")
    assert (table.fresh(earl).wolf_form, table.fresh(earl).hp) == (False, 7)


def test_a_werewolfs_bite_is_d8_and_1_and_forces_the_first_change(table):
    earl = suffer(
        table, pc(table), npc(table, werewolf=True, wolf_form=True), [2, 2, 2], weapon="bite"
    )
    assert earl.hp == 4
    step(table, "sundown")
    assert (table.fresh(earl).werewolf, table.fresh(earl).wolf_form) == (True, True)


def test_silver_does_double_to_a_werewolf_who_may_flee_below_half(table):
    earl, wolf = pc(table), npc(table, werewolf=True, wolf_form=True)
    grant(table, earl, "Silver cake knife")
    assert not werewolves.may_flee(wolf)
    act(table, earl, attacks.attack, [5, 5, 4], target=wolf)
    assert (table.fresh(wolf).hp, werewolves.may_flee(table.fresh(wolf))) == (5, True)


def test_the_genteel_vampire_never_has_a_hankering(table):
    vampire = beast(table, "Genteel Vampire")
    table.make(bestiary.keep_foe, sheet=vampire)
    jump(table, 3, "days")
    assert table.fresh(vampire).hankering == 0


@pytest.mark.parametrize("nature", [Nature.VAMPIRE, Nature.ZOMBIE])
def test_neither_a_blessing_nor_an_execution_kills_the_undead(table, nature):
    opal = pc(table, "Opal", blessings=[Blessing(text="Death", kills=True)])
    earl = pc(table, nature=nature, hankering=10)
    act(table, opal, anti_christ.use_blessing, blessing=opal.blessings[0], target=earl)
    table.make(trial.accuse, sheet=earl)
    act(table, earl, trial.poll_jury, [1] * 15)
    jump(table, 3, "months")
    earl = answer(table, earl, prison.roll_for_pardon, [1])
    assert (earl.fate, earl.custody) == ("", Custody.LIFE)

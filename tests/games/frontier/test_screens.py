import pytest

from games.common import improvising
from games.engine import Harm
from games.engine.chronicle.results import result_of
from games.frontier import checks, creation, folks, wounds
from games.frontier.combat import guns, initiative, joining, melee
from games.frontier.model.fight import Fight
from games.frontier.model.sheet import Injury, Limb, Sheet
from games.frontier.model.traits import Skill
from games.frontier.model.weapons import Arm
from games.frontier.panels import fighters
from games.frontier.panels.fight import your_move
from games.kit import conditions
from sagas.live.reading import Reading
from sagas.screens import notices
from sagas.testing import screen_of
from tests.games.frontier.posse import fight, fighter, folk, hero, screen


def outcome(table):
    found = result_of(table.last.entry).outcome
    return found.text, found.weight == "critical"


def test_a_player_has_five_tabs_in_a_fight_and_out_of_one(table):
    ada = hero(table)
    calm = screen_of(table.game, table.store, table.seat_of(ada)).tabs
    fight(table, folk(table))
    fighting = screen_of(table.game, table.store, table.seat_of(ada)).tabs
    assert (len(calm), len(fighting)) == (5, 5)
    assert "attempt" in screen(table, ada)


def test_a_players_own_buttons_read_neither_the_fight_nor_their_targets(table):
    ada, foe = hero(table, arm=Arm.SIX_GUN), folk(table)
    fight(table, foe, strides=4)
    place, reading = fighter(table, ada), Reading(table.store)
    slot = your_move(ada.id, place, fighters.marks(table.saga, place), False, False)
    assert "Bandit, 4 off · 50%" in str(
        slot.view(screen_of(table.game, reading, table.seat_of(ada)))
    )
    assert reading.ids.isdisjoint({foe.id, Fight.only_id()})


def test_a_condition_changes_the_odds_on_a_players_buttons(table):
    ada = hero(table, arm=Arm.SIX_GUN)
    fight(table, folk(table), strides=4)
    table.make(conditions.add_condition, sheet=ada, text="steady +1")
    assert "Bandit, 4 off · 75%" in screen(table, ada)


def test_the_foes_show_their_attacks_one_at_a_time(table):
    hero(table)
    first, second = (folk(table, name, arm=Arm.SIX_GUN) for name in ("Abe", "Zeke"))
    fight(table, first, second, strides=4)
    table.make(initiative.next_turn)
    assert ("Abe, 6 Gun" in screen(table), "Zeke, 6 Gun" in screen(table)) == (True, False)
    table.make(initiative.end_turn, sheet=first)
    assert ("Abe, 6 Gun" in screen(table), "Zeke, 6 Gun" in screen(table)) == (False, True)


def test_a_lowered_attribute_gives_its_reason(table):
    limbs = {limb: Injury(prosthetic=limb is Limb.LEFT_ARM) for limb in Limb}
    ada = hero(table, dexterity=3, limbs=limbs)
    assert "\N{MINUS SIGN}2 prosthetic arm" in screen(table, ada, "sheet")


@pytest.mark.parametrize(
    ("faces", "expected"),
    [([4, 2], ("Hit", False)), ([6, 6], ("Headshot", True)), ([1, 1], ("Miss", True))],
)
def test_a_shots_card_leads_with_what_it_did(table, faces, expected):
    ada, foe = hero(table, arm=Arm.SIX_GUN, dexterity=2), folk(table, hp=9, max_hp=9)
    fight(table, foe)
    table.roll(faces, guns.shoot, ada, sheet=ada, weapon=ada.weapons[0], target=foe)
    assert outcome(table) == expected


def test_a_targets_own_critical_is_not_the_attackers(table):
    ada, foe = hero(table, arm=Arm.SIX_GUN), folk(table, luck=2, skills=[Skill.LUCKY_SUMBITCH])
    fight(table, foe)
    table.roll([4, 6, 6], guns.shoot, ada, sheet=ada, weapon=ada.weapons[0], target=foe)
    assert outcome(table) == ("Hit", False)


def test_a_takedown_that_fails_its_second_check_does_not_read_as_a_success(table):
    ada, foe = hero(table, arm=Arm.KNIFE), folk(table)
    table.make(joining.start_fight, opening="party", named=[foe], strides=1)
    table.roll([5, 2], melee.takedown, ada, sheet=ada, target=foe, weapon=ada.weapons[0])
    assert outcome(table) == ("Bandit twists free", False)


def test_a_phone_is_told_of_a_lost_limb_and_not_of_a_new_house_rule(table):
    ada = hero(table)
    table.make(creation.set_body_hp, hp=4)
    assert not table.saga.all(Harm)
    table.make(wounds.take_damage, sheet=ada, damage=6, limb=Limb.LEFT_ARM)
    assert table.made(Harm)[0].states == ["bleeding", "missing your left arm"]


def test_everyone_with_a_name_is_a_person_with_numbers_and_a_want_of_their_own(table):
    table.make(improvising.improvise_person)
    table.make(folks.make_npc, calling="Deputy")
    table.make(joining.make_foe, calling="Gambler")
    people = table.saga.npcs(Sheet)
    assert all(one.look and one.manner and one.secret and one.weapons for one in people)
    assert len({one.want for one in people}) == 3


@pytest.mark.parametrize(
    ("words", "inputs"),
    [
        ("a smarts + luck check", {"attribute": "Smarts", "secondary": "Luck", "difficult": ""}),
        ("a difficult Charm check", {"attribute": "Charm", "secondary": "", "difficult": "on"}),
    ],
)
def test_a_check_written_in_a_note_is_a_button(table, words, inputs):
    [written] = checks.WRITTEN_CHECK.within(table.saga, words)
    assert dict(written.button.preset) == inputs


def test_the_card_of_a_face_off_shows_the_dice_of_whoever_drew(table):
    ada = hero(table)
    table.make(joining.start_fight, named=[folk(table)])
    table.roll([5, 2], initiative.face_off, ada, sheet=ada)
    assert [die.face for die in result_of(table.last.entry).dice] == [5]


@pytest.mark.parametrize(("damage", "heading"), [(2, "You take 2"), (6, "You lose your last 3 HP")])
def test_a_harm_card_never_gives_a_blow_as_smaller_than_it_was(table, damage, heading):
    ada = hero(table, hp=3)
    table.make(wounds.take_damage, sheet=ada, damage=damage)
    [card] = notices.own_harm().view(screen_of(table.game, table.store, table.seat_of(ada)))
    assert card.heading.startswith(heading)


def test_the_card_for_a_lost_limb_gives_no_number_and_says_what_each_state_means(table):
    ada = hero(table)
    table.make(wounds.take_damage, sheet=ada, damage=9, limb=Limb.LEFT_ARM)
    [card] = notices.own_harm().view(screen_of(table.game, table.store, table.seat_of(ada)))
    assert card.heading == "You are bleeding and missing your left arm"
    assert [one.partition(":")[0] for one in card.meanings] == ["Bleeding", "Missing your left arm"]


def test_a_player_on_another_tab_is_called_to_a_face_off(table):
    ada = hero(table)
    table.make(joining.start_fight, named=[folk(table)])
    on_gear, on_the_fight = (
        notices.own_turn().view(screen_of(table.game, table.store, table.seat_of(ada), path))
        for path in ("gear", "fight")
    )
    assert (on_gear.heading, on_the_fight) == ("A face-off", None)

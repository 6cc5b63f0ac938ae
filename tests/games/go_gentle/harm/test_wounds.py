import pytest

from games.common.editing import edit
from games.common.sessions import mark_presence
from games.common.talk import dismiss
from games.common.timekeeping import end_day, jump_ahead
from games.engine import Prompt
from games.go_gentle.harm.condition_penalty import sleep_it_off
from games.go_gentle.harm.fates import die, survive, write_out
from games.go_gentle.harm.wounds import DeathsDoor, Healing, clear_injury, deal_damage, get_up
from games.go_gentle.model.roles import Band, Role, band_for
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.rolls.contests import Challenge, attack, defend
from games.go_gentle.rolls.tasks import roll_task
from games.kit import foes
from tests.games.go_gentle.people import hero, npc


def hurt(table, sheet, amount, **inputs):
    table.make(deal_damage, sheet=sheet, amount=amount, **inputs)
    return table.fresh(sheet)


def damage_after(table, sheet, days):
    table.make(jump_ahead, amount=days, unit="days")
    return table.fresh(sheet).damage


@pytest.mark.parametrize(
    ("role", "band"),
    [
        (Role.PROTAGONIST, Band.BIGGER_WOUNDS),
        (Role.SUPPORTING, Band.MAJOR_INJURY),
        (Role.EXTRA, Band.MASSIVE_INJURY),
    ],
)
def test_ten_damage_is_worse_the_smaller_the_role(table, role, band):
    assert hurt(table, npc(table, role=role), 10).band is band


@pytest.mark.parametrize(
    ("role", "thresholds"),
    [
        (Role.PROTAGONIST, (10, 20, 30)),
        (Role.ANTAGONIST, (10, 20, 30)),
        (Role.POWER, (10, 20, 30)),
        (Role.SUPPORTING, (5, 10, 15)),
        (Role.EXTRA, (2, 4, 6)),
    ],
)
def test_each_band_begins_exactly_at_its_threshold(role, thresholds):
    assert [band_for(damage - 1, role) for damage in (1, *thresholds)] == list(Band)[:-1]
    assert [band_for(damage, role) for damage in (1, *thresholds)] == list(Band)[1:]


def test_damage_adds_up(table):
    ada = hero(table)
    hurt(table, ada, 7)
    assert hurt(table, ada, 11, lethal=False).damage == 10


@pytest.mark.parametrize(
    ("damage", "band"),
    [
        (1, Band.FLESH_WOUNDS),
        (10, Band.FLESH_WOUNDS),
        (20, Band.BIGGER_WOUNDS),
        (30, Band.MAJOR_INJURY),
    ],
)
def test_plot_immunity_lowers_the_injury_by_one_band(table, damage, band):
    assert hurt(table, hero(table, plot_immunity=True), damage).band is band


def test_the_top_band_puts_even_the_plot_immune_out_but_cannot_kill_them(table):
    assert hurt(table, hero(table, plot_immunity=True), 30).out_of_action
    assert not table.saga.all(DeathsDoor)


def test_only_the_gm_grants_plot_immunity(table):
    ada = hero(table)
    assert table.refusal(edit, ada, record=ada, field="plot_immunity", value=True).field == "field"


def test_someone_out_of_action_rolls_only_if_the_gm_allows(table):
    ada = hurt(table, hero(table), 30)
    assert table.refusal(roll_task, ada).rule == "Out of action"
    assert table.make(roll_task, sheet=ada, waive=True).entry.override
    table.make(survive, prompt=table.saga.all(DeathsDoor)[0])
    table.make(get_up, sheet=ada)
    assert table.make(roll_task, ada).entry.rolled


def test_someone_out_of_action_still_defends(table):
    ada = hurt(table, hero(table), 30)
    table.roll([3, 3, 3], attack, sheet=npc(table), target=ada, lethal=True)
    table.roll([3, 3, 2], defend, ada, prompt=table.made(Challenge)[0])
    assert table.fresh(ada).damage == 31
    assert len(table.saga.all(DeathsDoor)) == 1


@pytest.mark.parametrize(("ruling", "fate"), [(die, "died of their wounds"), (survive, "")])
def test_the_gm_chooses_between_death_and_a_massive_injury(table, ruling, fate):
    ada = hurt(table, hero(table), 30)
    outcome = table.make(ruling, prompt=table.made(DeathsDoor)[0])
    assert table.fresh(ada).fate == fate
    assert [line for line in outcome.entry.lines if line.milestone and "Ada" in str(line)]


def test_an_absent_players_character_never_dies_unasked(table):
    ada = hero(table, role=Role.EXTRA)
    table.make(mark_presence, seat=table.seat_of(ada), here=False)
    assert not hurt(table, ada, 99).fate
    assert table.saga.all(DeathsDoor)


def test_the_gm_is_not_asked_about_a_fallen_extra(table):
    assert hurt(table, npc(table, role=Role.EXTRA), 6).out_of_action
    assert not table.saga.all(Prompt)


@pytest.mark.parametrize(("damage", "days"), [(9, 7), (10, 30)])
def test_flesh_wounds_clear_in_a_week_and_bigger_wounds_in_a_month(table, damage, days):
    ada = hurt(table, hero(table), damage)
    assert damage_after(table, ada, days - 1) == damage
    assert damage_after(table, ada, 1) == 0


def test_a_new_wound_starts_the_healing_over(table):
    ada = hurt(table, hero(table), 2)
    damage_after(table, ada, 6)
    hurt(table, ada, 2)
    assert damage_after(table, ada, 6) == 4
    assert damage_after(table, ada, 1) == 0


def test_a_major_injury_stays_until_the_gm_clears_it(table):
    ada = hurt(table, hero(table), 15)
    hurt(table, ada, 5)
    assert damage_after(table, ada, 1000) == 20
    table.make(clear_injury, sheet=ada)
    assert table.fresh(ada).damage == 0


def test_leaving_the_story_leaves_nothing_waiting(table):
    ada = hurt(table, hero(table), 3)
    table.make(attack, sheet=npc(table), target=ada)
    table.make(write_out, sheet=ada, fate="moved to the coast")
    assert "Ada moved to the coast." in table.told()
    assert table.saga.all(Healing) == table.saga.all(Prompt) == []


def test_someone_the_gm_put_out_of_action_is_not_woken_by_a_wound(table):
    ada = hero(table, out_of_action=True)
    table.make(deal_damage, sheet=ada, amount=1)
    assert table.fresh(ada).out_of_action


def test_the_day_cannot_end_with_a_death_question_open(table):
    ada = hurt(table, hero(table), 30)
    assert "Ada is dead or massively injured" in table.refusal(end_day).reason
    table.make(survive, prompt=table.saga.all(DeathsDoor)[0])
    table.make(end_day)
    assert not table.fresh(ada).out_of_action


@pytest.mark.parametrize("move", [get_up, sleep_it_off])
def test_nobody_gets_up_with_their_death_question_open(table, move):
    ada = hurt(table, hero(table, condition_penalty=1), 30)
    assert "must be settled first" in table.refusal(move, sheet=ada).reason


def test_a_death_question_that_is_dismissed_means_that_they_live(table):
    ada = hurt(table, hero(table), 30)
    table.make(dismiss, prompt=table.made(DeathsDoor)[0])
    assert "Ada survives a massive injury." in table.told(ada)


@pytest.mark.parametrize("amount", [0, -5])
def test_damage_of_nothing_or_less_is_refused(table, amount):
    assert table.refusal(deal_damage, sheet=hero(table), amount=amount).field == "amount"


def test_the_wound_of_a_foe_who_was_dropped_does_not_stop_the_clock(table):
    table.make(foes.prepare_fight, name="The raid")
    [raid] = table.made(foes.PreparedFight)
    table.make(foes.add_foes, foe="Sniper", into=raid)
    hurt(table, table.made(Sheet)[0], 1)
    table.make(foes.drop_prepared, prepared=raid)
    assert table.make(jump_ahead, amount=8, unit="days").entry.title == "8 days pass"

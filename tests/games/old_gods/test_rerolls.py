import pytest

from games.common import editing, timekeeping
from games.engine.moves.undo import undo
from games.engine.refusals import Forbidden
from games.kit import fight_moves
from games.old_gods import calls
from games.old_gods.characters import creation
from games.old_gods.combat import bestiary, defence
from games.old_gods.combat.attacks import attack
from games.old_gods.health import recovery
from games.old_gods.model.creatures import Creature
from games.old_gods.model.sheet import Track
from games.old_gods.rerolls import lucky_reroll, reroll
from games.old_gods.rolls import effects
from games.old_gods.rolls.tasks import task
from games.testing.table import rows_of
from tests.games.old_gods.holler import HATCHET, wearing


def again(table, sheet, face, move=reroll, entry=None):
    return table.does(sheet, move, face, entry=entry or table.last.entry)


def refused(table, sheet, entry, move=reroll):
    return table.refusal(move, sheet, sheet=sheet, entry=entry).reason


@pytest.mark.parametrize(("first", "second", "health"), [(2, 12, 5), (12, 2, 5), (2, 3, 9)])
def test_a_reroll_costs_1_xp_keeps_the_better_die_and_pays_effort_once(
    either, first, second, health
):
    odessa, foe = either.pc(xp=2), either.foe(3)
    either.acts(odessa, attack, first, weapon=HATCHET, effort=1)
    odessa = again(either, odessa, second)
    assert (odessa.xp, either.points(odessa)[0], either.fresh(foe).health) == (1, 7, health)


def test_a_reroll_of_a_reroll_pays_again_and_keeps_the_best_of_three(table):
    odessa, foe = table.pc(xp=2), table.foe(3)
    table.acts(odessa, attack, 2, weapon=HATCHET, effort=1)
    again(table, odessa, 12)
    odessa = again(table, odessa, 3)
    assert (odessa.xp, table.points(odessa)[0], table.fresh(foe).health) == (0, 7, 5)
    assert "not on offer" in refused(table, odessa, table.last.entry)


def test_undoing_rerolls_lets_each_earlier_roll_stand_again(table):
    odessa, _ = table.pc(xp=2), table.foe(3)
    table.acts(odessa, attack, 1, weapon=HATCHET, effort=1)
    stages = [(table.last.entry, rows_of(table.memory))]
    for face in 12, 17:
        again(table, odessa, face)
        stages.append((table.last.entry, rows_of(table.memory)))
    for (entry, _), (earlier, rows) in (stages[2], stages[1]), (stages[1], stages[0]):
        assert table.memory.entry(earlier.id).undone
        table.make(undo, entry=entry)
        assert rows_of(table.memory) == rows
        assert not table.memory.entry(earlier.id).undone
    assert again(table, odessa, 9, entry=stages[0][0]).xp == 1


def test_a_reroll_takes_back_the_wound_and_the_natural_1_of_a_called_defence(table):
    odessa = table.pc(points=(3, 10, 10), xp=1)
    table.make(defence.strike, creature=table.foe(3))
    assert table.answers(odessa, calls.answer_call, 1).track is Track.IMPAIRED
    odessa = again(table, odessa, 9)
    assert (table.points(odessa), odessa.track) == ((3, 10, 10), Track.HALE)
    assert table.prompts() == table.prompts(odessa) == []


def test_a_killing_blow_can_be_rerolled(table):
    odessa = table.pc(points=(0, 0, 2), track=Track.DEBILITATED, xp=1)
    table.make(defence.strike, creature=table.foe(3))
    assert table.answers(odessa, calls.answer_call, 2).fate
    assert not again(table, odessa, 15).fate


def test_a_player_rerolls_what_the_gm_rolled_for_them(table):
    odessa = table.pc(xp=1, effort=1)
    table.roll([2], task, sheet=odessa, difficulty=5, effort=2, waive=True)
    assert table.points(again(table, odessa, 9))[0] == 5


def test_a_recovery_can_be_rerolled(table):
    odessa = table.does(table.pc(points=(1, 10, 10), xp=1), recovery.recover, 1)
    odessa = again(table, odessa, 5)
    assert (table.points(odessa)[0], odessa.recoveries) == (7, 1)


def test_only_ones_own_standing_roll_can_be_rerolled(table):
    odessa, junie = table.pc(xp=5), table.pc("Junie", xp=5)
    table.does(odessa, task, difficulty=0)
    assert "not on offer" in refused(table, odessa, table.last.entry)
    table.does(odessa, task, 2)
    first = table.last.entry
    assert "not on offer" in refused(table, junie, first)
    assert isinstance(table.refusal(reroll, junie, sheet=odessa, entry=first), Forbidden)
    again(table, odessa, 3)
    assert refused(table, odessa, first) == "That is undone already."


def test_there_is_no_reroll_once_the_effect_is_chosen(table):
    odessa = table.does(table.pc(xp=1), task, 19)
    entry = table.last.entry
    table.answers(odessa, effects.choose_effect, choice="Done in half the time")
    assert "moved on" in refused(table, odessa, entry)


def test_a_second_reroll_never_wipes_out_a_friends_blow(table):
    odessa, junie, foe = table.pc(xp=2), table.pc("Junie"), table.foe(4)
    table.acts(odessa, attack, 12, weapon=HATCHET)
    again(table, odessa, 13)
    entry = table.last.entry
    table.acts(junie, attack, 12, weapon=HATCHET)
    assert "moved on" in refused(table, odessa, entry)
    assert table.fresh(foe).health == 4


def test_the_jag_of_luck_rerolls_one_failure_and_the_new_die_stands(table):
    odessa = table.uses(table.pc(xp=1), "Jag of Luck")
    table.does(odessa, task, 9)
    assert "not on offer" in refused(table, odessa, table.last.entry, lucky_reroll)
    table.does(odessa, task, 8)
    odessa = again(table, odessa, 1, lucky_reroll)
    assert "Natural 1" in table.told()
    assert (odessa.luck, odessa.xp) == (0, 1)
    assert "not on offer" in refused(table, odessa, table.last.entry)


def test_the_jag_can_follow_a_failed_xp_reroll(table):
    odessa = table.does(table.pc(xp=1, luck=1), task, 2, effort=1)
    again(table, odessa, 3)
    odessa = again(table, odessa, 6, lucky_reroll)
    assert "Success" in table.told()
    assert (odessa.xp, odessa.luck, table.points(odessa)[0]) == (0, 0, 7)


@pytest.mark.parametrize("move", [reroll, lucky_reroll])
@pytest.mark.parametrize(
    "later",
    [
        lambda table, sheet: table.does(sheet, task, 10),
        lambda table, sheet: table.uses(sheet, "All My Enemies"),
        lambda table, sheet: table.make(fight_moves.next_turn),
        lambda table, sheet: table.make(fight_moves.end_fight),
        lambda table, sheet: table.make(timekeeping.step_clock, step="sundown"),
    ],
)
def test_a_miss_cannot_be_rerolled_after_later_play(table, later, move):
    odessa, _ = table.pc(xp=1, luck=1), table.foe(3)
    table.acts(odessa, attack, 2, weapon=HATCHET)
    entry = table.last.entry
    later(table, odessa)
    reason = refused(table, odessa, entry, move)
    assert "moved on" in reason or "not on offer" in reason


def test_a_friends_roll_or_a_corrected_sheet_leaves_a_reroll_open(table):
    odessa, junie = table.pc(), table.pc("Junie")
    table.does(odessa, task, 2)
    entry = table.last.entry
    table.does(junie, task, 10)
    table.make(editing.adjust, record=odessa, field="xp", by=1)
    assert again(table, odessa, 12, entry=entry).xp == 0


@pytest.mark.parametrize("foes", [1, 2])
@pytest.mark.parametrize("initiative", [2, 16])
def test_a_failed_defence_can_be_rerolled_after_a_foe_attacks_a_friend(table, foes, initiative):
    odessa, junie = table.pc(xp=1, armor=wearing("medium")), table.pc("Junie")
    table.make(bestiary.make_creature, level=4, count=foes, fights=True)
    creatures = table.made(Creature)
    for sheet in odessa, junie:
        table.answers(sheet, calls.answer_call, initiative)
    while table.turn() != "Round 1 · The foes":
        table.make(fight_moves.next_turn)
    table.make(defence.strike, creature=creatures[0], sheets=[odessa])
    assert table.points(table.answers(odessa, calls.answer_call, 2, effort=1))[0] == 7
    entry = table.last.entry
    table.make(defence.strike, creature=creatures[-1], sheets=[junie], waive=foes == 1)
    odessa = again(table, odessa, 9, entry=entry)
    assert (odessa.xp, table.points(odessa), len(table.prompts(junie))) == (0, (10, 7, 10), 1)


def test_a_death_stands_once_the_player_has_someone_new(table):
    odessa = table.pc(points=(0, 0, 2), track=Track.DEBILITATED, xp=1)
    table.does(odessa, defence.defend, 2)
    entry = table.last.entry
    table.make(creation.quick_character, table.seat_of(odessa))
    assert "moved on" in refused(table, odessa, entry)

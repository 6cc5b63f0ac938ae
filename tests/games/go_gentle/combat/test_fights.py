import pytest

from games.common.editing import edit
from games.engine import Prompt, undo
from games.go_gentle.combat.order import act_earlier
from games.go_gentle.combat.rounds import end_fight, end_round, rest_this_round
from games.go_gentle.harm.fates import survive
from games.go_gentle.harm.wounds import DeathsDoor, deal_damage
from games.go_gentle.model.fight import Fight
from games.go_gentle.model.roles import Role
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.rolls.contests import Challenge, attack, contest, defend, rattle
from games.go_gentle.rolls.steadying import steady
from games.go_gentle.rolls.tasks import roll_task
from games.kit import fights, turns
from games.kit.conditions import add_condition
from games.kit.fight_moves import (
    attack_together,
    end_turn,
    join_fight,
    leave_fight,
    next_turn,
    start_fight,
)
from games.kit.foes import add_foes
from tests.games.go_gentle.people import hero, npc

MISS, SAFE = [1, 1, 1], [6, 6, 6]


def fighting(table, *sheets):
    table.make(start_fight, foes=[sheet for sheet in sheets if not sheet.owner])
    return sheets


def guard(table):
    return npc(table, "Guard", Role.EXTRA)


def order(table):
    return [sheet.name for sheet in fights.roster(table.saga, Sheet)]


def now(table):
    fight = table.saga.get(Fight)
    return fight.round, turns.name_of(table.saga, fight.turn) or None


def test_the_gm_sets_the_turn_order(table):
    *_, vane = fighting(table, hero(table), hero(table, "Bram"), npc(table))
    table.make(act_earlier, sheet=vane)
    table.make(act_earlier, sheet=vane)
    assert (order(table), now(table)) == (["Vane", "Ada", "Bram"], (1, "Vane"))


def test_a_change_of_order_gives_nobody_a_second_turn_and_skips_nobody(table):
    ada, bram, _ = fighting(table, hero(table), hero(table, "Bram"), npc(table))
    table.make(end_turn, ada)
    table.make(act_earlier, sheet=bram)
    assert now(table) == (1, "Bram")
    table.make(end_turn, bram)
    assert now(table) == (1, "Vane")


@pytest.mark.parametrize("move", [attack, rattle, steady])
def test_to_attack_rattle_or_steady_takes_the_turn(table, move):
    ada, bram, foe = fighting(table, hero(table), hero(table, "Bram"), guard(table))
    table.make(edit, record=foe, field="condition_penalty", value=1)
    assert table.refusal(move, bram, target=foe).reason == "It is Ada's turn."
    table.roll(MISS, move, ada, target=foe)
    assert now(table) == (1, "Bram")
    assert table.refusal(move, ada, target=foe).reason == "Ada has had their turn."


def test_a_plain_contest_or_a_roll_is_free(table):
    _, bram, foe = fighting(table, hero(table), hero(table, "Bram"), guard(table))
    table.make(contest, bram, target=foe)
    table.make(roll_task, bram)
    assert now(table) == (1, "Ada")


def test_whoever_has_fled_cannot_attack_until_they_are_brought_back(table):
    ada, foe = fighting(table, hero(table), guard(table))
    table.make(leave_fight, ada)
    assert table.refusal(attack, ada, target=foe).reason == "Ada is not in the fight."


def test_with_nobody_badly_hurt_the_next_round_begins_unasked(table):
    fighting(table, hero(table, damage=9))
    table.make(next_turn)
    assert now(table) == (2, "Ada")


def test_a_round_with_someone_badly_hurt_waits_for_the_gm(table):
    ada, bram = fighting(table, hero(table, damage=10), hero(table, "Bram"))
    table.make(end_turn, ada)
    table.make(end_turn, bram)
    assert now(table) == (1, None)
    assert table.refusal(attack, ada, target=bram).reason == "The GM has yet to end the round."
    table.make(end_round)
    assert now(table) == (2, "Ada")


def test_the_round_waits_for_its_last_blow_and_counts_the_wound(table):
    ada, vane = fighting(table, hero(table, damage=19), npc(table))
    table.make(end_turn, ada)
    table.roll([3, 3, 3], attack, sheet=vane, target=ada, lethal=True)
    assert "not on offer" in table.refusal(end_round).reason
    table.roll([3, 3, 2], defend, ada, prompt=table.saga.all(Challenge)[0])
    table.make(end_round)
    assert table.fresh(ada).condition_penalty == 1


def test_the_round_goes_on_when_the_blow_that_it_waits_for_is_dropped(table):
    ada, foe = fighting(table, hero(table), guard(table))
    table.make(end_turn, ada)
    table.make(attack, sheet=foe, target=ada)
    table.make(deal_damage, sheet=foe, amount=6)
    assert now(table) == (2, "Ada")


def test_whoever_joins_as_the_round_waits_has_a_turn_in_it(table):
    fighting(table, hero(table, damage=10))
    table.make(next_turn)
    table.make(join_fight, sheet=hero(table, "Bram"))
    assert now(table) == (1, "Bram")


@pytest.mark.parametrize(
    ("damage", "did", "gained"),
    [
        (10, "exerted", 1),
        (10, "nothing", 0),
        (20, "nothing", 1),
        (20, "rested", 0),
        (30, "nothing", 1),
    ],
)
def test_the_end_of_a_round_costs_what_the_band_calls_for(table, damage, did, gained):
    [ada] = fighting(table, hero(table, damage=damage))
    table.make(next_turn)
    table.make(end_round, **{name: [ada] if name == did else [] for name in ("exerted", "rested")})
    assert table.fresh(ada).condition_penalty == gained


@pytest.mark.parametrize(("damage", "after_two"), [(9, 0), (10, 1), (20, 2)])
def test_an_attack_is_exertion_for_that_round_only_and_costs_one_at_most(table, damage, after_two):
    ada, foe = fighting(table, hero(table, damage=damage), guard(table))
    table.roll(MISS, attack, ada, target=foe)
    while now(table)[0] < 3:
        table.make(next_turn if now(table)[1] else end_round)
    assert table.fresh(ada).condition_penalty == after_two


def test_resting_takes_the_turn_and_spares_a_major_injury_for_one_round(table):
    [ada] = fighting(table, hero(table, damage=20))
    table.make(rest_this_round, ada)
    table.make(end_round)
    assert table.fresh(ada).condition_penalty == 0
    table.make(next_turn)
    table.make(end_round)
    assert table.fresh(ada).condition_penalty == 1


def test_plot_immunity_lowers_the_cost_of_a_round_too(table):
    [ada] = fighting(table, hero(table, damage=20, plot_immunity=True))
    table.make(next_turn)
    table.make(end_round)
    assert table.fresh(ada).condition_penalty == 0


def test_whoever_is_out_loses_their_turns_and_counts_as_resting(table):
    ada, _ = fighting(table, hero(table, damage=30, out_of_action=True), npc(table))
    assert now(table) == (1, "Vane")
    table.make(next_turn)
    assert now(table) == (2, "Vane")
    assert table.fresh(ada).condition_penalty == 0


def test_quick_foes_are_numbered_and_join_the_fight(table):
    fighting(table, hero(table))
    table.make(add_foes, foe="Gunman", count=2)
    table.make(add_foes, foe="Gunman")
    assert order(table) == ["Ada", "Gunman 1", "Gunman 2", "Gunman 3"]


def test_foes_who_attack_together_use_their_usual_traits_and_their_turns(table):
    ada, bram = fighting(table, hero(table), hero(table, "Bram"))
    table.make(add_foes, foe="Gunman", count=2)
    gunmen = table.made(Sheet)
    assert table.rehearse(attack_together, foes=gunmen).button == attack_together.label
    table.roll([], attack_together, foes=gunmen, targets=[ada, bram])
    assert [blow.title for blow in table.made(Challenge)] == [
        "Gunman 1 attacks Ada: 14, lethal",
        "Gunman 2 attacks Bram: 14, lethal",
    ]
    assert "has had their turn" in table.refusal(attack_together, foes=gunmen, targets=[ada]).reason


def test_a_condition_counts_on_the_odds_and_the_roll_until_it_runs_out(table):
    _, bram = fighting(table, hero(table), hero(table, "Bram"))
    table.make(add_condition, sheet=bram, text="dazzled -2, 1 round")
    assert table.rehearse(roll_task, bram).forecasts[0].text == "To reach 10 with 3d6−2"
    table.roll([4, 4, 4], roll_task, bram)
    assert "−2 dazzled = 10" in table.told()
    table.make(next_turn)
    table.make(next_turn)
    table.roll([4, 4, 4], roll_task, bram)
    assert "= 12" in table.told()


def test_a_roll_is_undone_alone_while_the_fight_goes_on(table):
    ada, bram, foe = fighting(table, hero(table), hero(table, "Bram"), guard(table))
    mistake = table.make(contest, bram, target=foe).entry
    table.roll([4, 4, 5], attack, ada, target=foe)
    table.make(undo.undo, entry=mistake)
    assert (table.fresh(foe).damage, table.saga.all(Prompt)) == (1, [])


@pytest.mark.parametrize(("clear_away", "fate"), [(True, "fell in a fight"), (False, "")])
def test_the_end_of_the_fight_ends_the_sequence(table, clear_away, fate):
    ada, foe = fighting(table, hero(table, condition_penalty=2), guard(table))
    for sheet in ada, foe:
        table.make(deal_damage, sheet=sheet, amount=30)
    assert "Ada is dead or massively injured" in table.refusal(end_fight).reason
    table.make(survive, prompt=table.saga.all(DeathsDoor)[0])
    table.make(leave_fight, sheet=ada)
    table.make(end_fight, clear_away=clear_away)
    ada = table.fresh(ada)
    assert (ada.out_of_action, ada.damage, ada.condition_penalty) == (False, 30, 2)
    assert table.fresh(foe).fate == fate
    assert not table.saga.find(Fight)


def test_the_fight_cannot_end_with_a_blow_on_its_way(table):
    ada, vane = fighting(table, hero(table), npc(table))
    table.roll(MISS, attack, ada, target=vane)
    assert "Ada attacks Vane" in table.refusal(end_fight).reason
    table.roll(SAFE, defend, prompt=table.saga.all(Challenge)[0])
    table.make(end_fight)
    assert not table.saga.find(Fight)


def test_a_round_that_waits_still_costs_when_the_fight_ends(table):
    [ada] = fighting(table, hero(table, damage=20))
    table.make(next_turn)
    table.make(end_fight)
    assert table.fresh(ada).condition_penalty == 1

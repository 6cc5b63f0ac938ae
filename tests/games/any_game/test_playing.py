import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from games.any_game.designing import fields, files, rolls, settings
from games.any_game.fighting import Fight
from games.any_game.model.sheet import Sheet
from games.any_game.rolls import calls, making, rerolls
from games.any_game.rolls.setup import Setup
from games.any_game.sheets import creation, harm
from games.common import editing, tonight
from games.common.paper import moves as paper
from games.engine import FIRST_GM, Note, Prompt, Title, undo
from games.engine.records.notices import Harm
from games.kit import conditions, fight_moves, foes
from games.testing import MemoryTable, play_out_of_order
from games.testing.promises import known_to
from sagas.testing import drawn, screen_of
from tests.games.any_game.helpers import character, design, field, numbers, roll, started


def make(table, faces, sheet, name, **inputs):
    return table.roll(faces, making.make_roll, sheet, sheet=sheet, roll=roll(table, name), **inputs)


def fight(table, foe, **inputs):
    table.make(foes.add_foes, foe=foe, **inputs)
    return table.made(Sheet)[0]


@pytest.mark.parametrize(
    ("starter", "name", "dice", "inputs"),
    [
        ("three-bands", "Attack", [6, 6], {"bonus": -1}),
        ("three-bands", "Take a risk", [6, 6, 6], {"edge": "disadvantage"}),
        ("roll-under", "Test", [20], {"bonus": 11}),
        ("roll-under", "Test", [20, 20], {"edge": "advantage"}),
        ("dice-pool", "Try", [6, 6, 6], {"bonus": 1}),
    ],
)
def test_the_odds_of_each_outcome_match_every_way_the_dice_can_fall(starter, name, dice, inputs):
    table = started(starter)
    ana, seen = character(table, "Ana"), Counter()
    ways = list(product(*(range(1, sides + 1) for sides in dice)))
    for faces in ways:
        entry = make(table.fork(), faces, ana, name, **inputs).entry
        [outcome] = (words.text for line in entry.lines for words in line.words if words.weight)
        seen[outcome] += Fraction(1, len(ways))
    chances = Setup(design(table), ana, roll(table, name), **inputs).chances()
    assert {name: chance for name, _, chance in chances if chance} == seen


def test_the_form_gives_the_odds_of_each_outcome():
    table = started()
    ana = character(table, "Ana", Wits=1)
    shown = table.rehearse(making.make_roll, ana, sheet=ana, roll=roll(table, "Take a risk"))
    assert [(one.text, one.chance) for one in shown.forecasts] == [
        ("2d6 + 1 Wits", Fraction(26, 36)),
        ("You do it 28% · You do it, at a price 44% · It goes wrong 28%", None),
    ]


def test_advantage_and_a_bonus_help_when_rolling_under():
    table = started("roll-under")
    ana = character(table, "Ana")
    make(table, [18, 12], ana, "Test", edge="advantage", bonus=2)
    assert table.told().endswith("= 12 needing 10 STR + 2 bonus or less Success")


def test_a_cost_is_paid_is_needed_and_is_given_back_by_undo():
    table = started("dice-pool")
    table.make(rolls.save_game_roll, roll=roll(table, "Push yourself"), cost=3)
    ana = character(table, "Ana")
    entry = make(table, [1, 2, 5, 6], ana, "Push yourself").entry
    assert numbers(table, ana)["Stress"] == 3
    again = {"sheet": ana, "roll": roll(table, "Push yourself")}
    assert "room for 2 more" in table.refusal(making.make_roll, ana, **again).reason
    table.make(undo.undo, entry=entry)
    assert numbers(table, ana)["Stress"] == 0


def test_a_reroll_replaces_the_outcome_and_its_harm():
    table = started()
    ana = character(table, "Ana")
    foe = fight(table, "Bruiser")
    entry = make(table, [6, 1], ana, "Attack", target=foe).entry
    assert numbers(table, foe)["Harm"] == 1
    table.roll([4], rerolls.reroll, ana, sheet=ana, entry=entry, die="2")
    assert (numbers(table, foe)["Harm"], numbers(table, ana)["Luck"]) == (2, 2)


def test_a_rerolled_die_can_explode_and_a_fate_die_is_rerolled_as_one():
    table = started()
    table.make(rolls.save_game_roll, name="Wild", formula="d6! + dF")
    ana = character(table, "Ana")
    entry = make(table, [2, -1], ana, "Wild").entry
    entry = table.roll([6, 3], rerolls.reroll, ana, sheet=ana, entry=entry, die="1").entry
    assert "= 8" in table.told()
    table.roll([1], rerolls.reroll, ana, sheet=ana, entry=entry, die="2")
    assert "= 10" in table.told()


def test_a_call_fixes_what_the_gm_chose_and_goes_with_its_roll():
    table = started()
    ana, ben = character(table, "Ana", Grit=3), character(table, "Ben")
    risk = roll(table, "Take a risk")
    table.make(calls.call_roll, roll=risk, first=field(table, "Heart"), bonus=-1)
    hers, _ = table.made(Prompt)
    table.refusal(calls.answer_call, ana, prompt=hers, first=field(table, "Grit"))
    table.roll([3, 4], calls.answer_call, ana, prompt=hers)
    assert "+ 0 Heart − 1 bonus = 6 It goes wrong" in table.told(ben)
    table.make(rolls.remove_game_roll, roll=risk)
    assert not table.saga.all(Prompt)


def test_words_in_a_note_become_calls():
    table = started("roll-under")
    text = "They must roll dex, or roll Attack with WIL, difficulty 12. A roll of cloth."
    found = [
        (one.button.text, dict(one.button.preset)) for one in calls.WRITTEN.within(table.saga, text)
    ]
    assert [(words, sent["roll"], sent["first"]) for words, sent in found] == [
        ("roll dex", roll(table, "Test").id, field(table, "DEX").id),
        ("roll Attack with WIL, difficulty 12", roll(table, "Attack").id, field(table, "WIL").id),
    ]


def test_harm_less_armour_puts_a_foe_down_and_no_player_sees_its_numbers():
    table = started("roll-under")
    ana = character(table, "Ana", DEX=20, Weapon=8)
    skeleton = fight(table, "Skeleton")
    make(table, [5, 7], ana, "Attack", target=skeleton)
    assert "Armour stops 1 Skeleton: HP 6 → 0" in table.told()
    assert "Skeleton is down" in table.told(ana)
    assert "HP" not in table.told(ana)
    assert not table.seen_by(table.seat_of(ana)).get(Sheet, skeleton.id).values
    assert "Ogre" not in known_to(table.game, table.memory, table.seat_of(ana))


def test_a_foes_defence_is_rolled_against_and_stays_secret():
    table = started()
    table.make(fields.save_field, name="Guard", start=77, section="Condition")
    table.make(rolls.save_game_roll, name="Shoot", formula="d100 >= Difficulty", against="Guard")
    ana = character(table, "Ana", Guard=1)
    foe = fight(table, "Hound")
    shown = table.rehearse(making.make_roll, ana, sheet=ana, roll=roll(table, "Shoot"), target=foe)
    assert [one.chance for one in shown.forecasts] == [None]
    make(table, [76], ana, "Shoot", target=foe, difficulty=1)
    assert table.told(ana).endswith("= 76 Failure")


def test_harm_reaches_the_phone_and_the_downed_neither_act_nor_get_a_turn():
    table = started("dice-pool")
    ana, ben = character(table, "Ana"), character(table, "Ben")
    foe = fight(table, "Guard")
    table.make(harm.deal_harm, sheet=ana, amount="9")
    assert [(one.shifts, one.states) for one in table.made(Harm)] == [
        ([("Health", 5, 0)], ["down"])
    ]
    assert table.saga.get(Fight).is_turn_of(ben)
    attack = {"sheet": ana, "roll": roll(table, "Attack"), "target": foe}
    assert table.refusal(making.make_roll, ana, **attack).reason == "Ana is down."


def test_a_condition_takes_dice_from_a_pool():
    table = started("dice-pool")
    ana = character(table, "Ana", Fight=3)
    foe = fight(table, "Enforcer")
    table.make(conditions.add_condition, sheet=ana, text="dazed -1")
    make(table, [5, 6], ana, "Attack", target=foe)
    assert numbers(table, foe)["Health"] == 2


@pytest.mark.parametrize(
    ("order", "turns"),
    [
        ("listed", ["Ana", "Ben", "Drone"]),
        ("party first", ["party", "foes", "party"]),
        ("foes first", ["foes", "party", "foes"]),
        ("initiative", ["Ben", "Drone", "Ana"]),
    ],
)
def test_turns_go_in_the_chosen_order_which_a_fight_keeps(order, turns):
    table = started("dice-pool")
    table.make(settings.save_fights, order=order, initiative="Move")
    character(table, "Ana", Move=1)
    character(table, "Ben", Move=5)
    fight(table, "Drone")
    table.make(settings.save_fights, order="listed")
    taken = []
    for _ in turns:
        turn = table.saga.get(Fight).turn
        taken.append(str(table.saga.find(Sheet, turn) or turn))
        table.make(fight_moves.next_turn)
    assert taken == turns


@pytest.mark.parametrize("order", settings.ORDERS)
def test_nobody_is_skipped_or_acts_twice_when_played_out_of_order(order):
    table = started("roll-under")
    table.make(settings.save_fights, order=order)
    for name in "Ana", "Ben", "Cy":
        character(table, name)
    others, rounds = [harm.deal_harm, harm.heal, calls.call_roll], 0
    # Several short fights, since a long one gains foes faster than they take their turns.
    for _ in range(5):
        if table.saga.find(Fight):
            table.make(fight_moves.end_fight)
        fight(table, "Bandit", count=2)
        rounds += play_out_of_order(table, 80, actions=[making.make_roll], others=others)
    assert rounds


def test_a_character_moves_in_from_paper_in_one_entry():
    table = started("roll-under")
    boxes = {"name": "Wren", "STR": "16", "HP": "4", "Gear": "Rope\nSword d8"}
    written = {
        key if key == "name" else f"values.{field(table, key).id}": text
        for key, text in boxes.items()
    }
    table.make(paper.move_in, seat=table.seat("Ana"), paper=json.dumps(written))
    [wren] = table.made(Sheet)
    assert wren.numbers().items() >= {"STR": 16, "DEX": 10, "HP": 4, "Max HP": 11}.items()
    assert wren.value(field(table, "Gear")).lines == ["Rope", "Sword d8"]


def test_a_hidden_foes_attack_hurts_in_the_open_and_gives_nothing_of_it_away():
    table = started("roll-under")
    ana, ben = character(table, "Ana", DEX=20), character(table, "Ben", DEX=20)
    fight(table, "Bandit")
    ogre = fight(table, "Ogre", hidden=True)
    table.roll([2, 3], fight_moves.attack_together, foes=[ogre], targets=[ana])
    assert table.told(ben) == "Harm and healing Ana: HP 8 → 5"
    assert "Ogre" not in known_to(table.game, table.memory, table.seat_of(ana))


def test_undoing_a_change_of_design_leaves_later_play_that_did_not_need_it():
    table = started("roll-under")
    ana = character(table, "Ana")
    change = table.make(fields.save_field, name="Guard", sort="derived", formula="DEX + 1").entry
    table.make(harm.deal_harm, sheet=ana, amount="2")
    table.make(undo.undo, entry=change)
    assert "Guard" not in numbers(table, ana)
    assert numbers(table, ana)["HP"] == 6


def test_harm_that_is_typed_can_name_the_sheets_numbers():
    table = started("roll-under")
    ash = character(table, "Ash", STR=12, Armour=2)
    table.roll([5], harm.deal_harm, sheet=ash, amount="d6 - Armour")
    assert numbers(table, ash)["HP"] == 6


def test_someone_who_is_down_lives_until_the_gm_says_that_they_die():
    table = started("roll-under")
    ash = character(table, "Ash")
    table.make(harm.deal_harm, sheet=ash, amount="20")
    assert table.saga.party(Sheet)
    table.make(harm.die, sheet=ash, fate="drowned")
    assert (table.saga.party(Sheet), table.fresh(ash).fate) == ([], "drowned")


@pytest.mark.parametrize("starter", files.starters())
def test_the_example_note_calls_for_a_roll_that_the_design_has(starter):
    table = started(starter)
    table.make(tonight.start_plan)
    [note] = table.made(Note)
    assert len([*calls.WRITTEN.within(table.saga, note.notes)]) == 1


def test_a_foe_who_lies_in_wait_is_never_the_first_target():
    table = started()
    ana = character(table, "Ana")
    hidden, seen = fight(table, "Bruiser", hidden=True), fight(table, "Hound")
    targets = making.targets(table.saga, ana, roll(table, "Attack"))
    assert [one.id for one in targets] == [seen.id, hidden.id]


def test_a_bestiary_foe_is_among_people_only_once_kept():
    table = started()
    character(table, "Ana")
    hound = fight(table, "Hound")
    assert not table.saga.pages.listed("npcs")
    table.make(creation.keep_foe, sheet=hound)
    assert [page.name for page in table.saga.pages.listed("npcs")] == ["Hound"]


def test_a_new_design_says_nothing_of_foes_from_fights_that_are_over():
    table = started("roll-under")
    ana = character(table, "Ana")
    table.make(harm.deal_harm, sheet=fight(table, "Bandit"), amount="9")
    table.make(fight_moves.end_fight)
    table.make(files.use_starter, starter="dice-pool")
    assert not table.told(ana)


def test_the_table_has_steppers_until_a_fight_starts():
    def gms_table():
        return drawn(screen_of(table.game, table.memory, FIRST_GM))

    table = started()
    character(table, "Ana")
    assert "moves/step_number" in gms_table()
    table.make(fight_moves.start_fight)
    assert "moves/step_number" not in gms_table()


def test_an_unnamed_saga_offers_to_be_named():
    table = MemoryTable("any_game")
    table.begin(Title().name)
    assert "Name this Saga" in drawn(screen_of(table.game, table.memory, FIRST_GM))
    table.make(editing.edit, record=table.saga.get(Title), field="name", value="Saltmarsh")
    assert "Name this Saga" not in drawn(screen_of(table.game, table.memory, FIRST_GM))

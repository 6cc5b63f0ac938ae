import pytest

from games.common import editing, pages, recaps, sessions
from games.common.editing import edit
from games.engine import Character, Event, Prompt, Refusal, Rehearsal, Screen, undo
from games.kit import Defence, Encounter, conditions, fight_moves, fight_panels, fights, foes, turns
from games.kit.foes import PreparedFight
from games.testing import play_out_of_order
from games.testing.promises import TV, known_to


def dogs(table, count=1, **more):
    table.make(foes.add_foes, foe="Dog", count=count, **more)
    return table.made(Character)


def turn(table):
    fight = table.saga.get(Encounter)
    return fight.round, turns.name_of(table.saga, fight.turn)


def next_turns(table, count):
    return [table.make(fight_moves.next_turn) and turn(table) for _ in range(count)]


def names(table):
    return [one.name for one in fights.roster(table.saga, Character, "foes")]


def test_turns_go_round_in_order(table):
    dogs(table)
    assert [turn(table), *next_turns(table, 3)] == [(1, "Ana"), (1, "Ben"), (1, "Dog"), (2, "Ana")]


def test_ending_my_turn_and_next_turn_together_skip_nobody(table):
    dogs(table)
    drawn = table.saga.get(Encounter).moment
    table.make(fight_moves.end_turn, table.ana, sheet=table.ana, turn=drawn)
    assert table.refusal(fight_moves.next_turn, turn=drawn).reason == "That turn is over already."
    assert turn(table) == (1, "Ben")


@pytest.mark.parametrize("how", ["dies", "flees", "is hidden"])
def test_the_turn_passes_on_when_its_holder_is_gone(table, how):
    first, _ = dogs(table, 2)
    next_turns(table, 2)
    if how == "dies":
        table.make(edit, record=first, field="fate", value="run over")
    elif how == "flees":
        table.make(fight_moves.leave_fight, sheet=first)
    else:
        table.make(pages.hide_page, subject=first)
    assert turn(table) == (1, "Dog 2")
    table.make(undo.undo, entry=table.last.entry)
    assert turn(table) == (1, "Dog 1")


def test_leaving_and_coming_back_gives_no_second_turn(table):
    dogs(table)
    next_turns(table, 1)
    table.make(fight_moves.leave_fight, table.ana, sheet=table.ana)
    table.make(fight_moves.join_fight, sheet=table.ana)
    assert next_turns(table, 2) == [(1, "Dog"), (2, "Ben")]


def test_acting_now_gives_the_turn_back_to_whoever_had_it(table):
    [dog] = dogs(table)
    table.make(fight_moves.act_now, sheet=dog)
    assert [turn(table), *next_turns(table, 3)] == [(1, "Dog"), (1, "Ana"), (1, "Ben"), (2, "Dog")]


def test_joining_a_side_that_has_been_waits_for_the_next_round(sides):
    dogs(sides)
    next_turns(sides, 1)
    cy = sides.put(sides.game.sheet(name="Cy", owner=sides.seat("Cy").id))
    sides.make(fight_moves.join_fight, sheet=cy)
    assert next_turns(sides, 1) == [(2, "The party")]
    assert sides.saga.get(Encounter).is_turn_of(cy)


def test_a_hidden_foe_keeps_its_turn_when_its_sides_has_passed(sides):
    dogs(sides)
    [lurker] = dogs(sides, hidden=True)
    sides.arrange(lambda play: turns.set_order(play, play.get(Encounter), [lurker]))
    sides.arrange(lambda play: turns.give(play, play.get(Encounter), "foes"))
    assert "It is the foes' turn." in refused_a_turn(sides, sides.ana)
    assert next_turns(sides, 1) == [(1, "The party")]
    [latecomer] = dogs(sides, hidden=True)
    sides.make(fight_moves.attack_together, foes=[lurker, latecomer], targets=[sides.ana])
    assert "has had their turn" in refused_a_turn(sides, lurker)


def refused_a_turn(table, sheet):
    with pytest.raises(Refusal) as refused:
        table.arrange(lambda play: turns.require_turn(play, sheet))
    return refused.value.reason


@pytest.mark.parametrize("fixture", ["table", "sides"])
def test_a_hidden_fighter_gives_nothing_away(request, fixture):
    table = request.getfixturevalue(fixture)
    dogs(table)
    without = table.fork()
    without.game = table.game
    [lurker] = dogs(table, hidden=True)
    assert table.told(table.ana) == ""
    for _ in range(5):
        for one in table, without:
            one.make(fight_moves.next_turn)
        for seat in table.seat_of(table.ana), TV:
            seen = [
                known_to(one.game, one.memory, seat, [one.last.entry]) for one in (table, without)
            ]
            assert seen[0] == seen[1]
    table.make(fight_moves.reveal_fighter, sheet=lurker)
    assert table.told(table.ana).startswith("Dog 2 is revealed")


def test_foes_are_numbered_on_whoever_has_come_and_gone(table):
    dogs(table)
    [second] = dogs(table)
    table.make(fight_moves.leave_fight, sheet=second)
    dogs(table, 2)
    assert names(table) == ["Dog", "Dog 3", "Dog 4"]


def test_a_hidden_foe_leaves_no_gap_in_the_numbers(table):
    dogs(table)
    [lurker] = dogs(table, hidden=True)
    assert [dogs(table)[0].name, table.fresh(lurker).name] == ["Dog 2", "Dog 3"]


def test_a_fight_has_a_cap(table):
    for _ in range(2):
        dogs(table, 20)
    assert "holds 60 at most" in table.refusal(foes.add_foes, foe="Dog", count=19).reason


def test_a_prepared_fight_is_unseen_until_it_starts_in_one_tap(table):
    before = known_to(table.game, table.memory, table.seat_of(table.ana))
    cletus = table.put(table.game.sheet(name="Cletus", audience=[]))
    entries = [table.make(foes.prepare_fight, name="Ambush at the mill").entry]
    [ambush] = table.made(PreparedFight)
    entries.append(table.make(foes.add_foes, foe="Dog", count=5, into=ambush).entry)
    entries.append(table.make(foes.prepare_npc, into=ambush, sheet=cletus, hidden=True).entry)
    assert known_to(table.game, table.memory, table.seat_of(table.ana), entries) == before

    table.make(foes.start_prepared, prepared=ambush)
    assert table.told(table.ana) == "Ambush at the mill The party faces Dog ×5."
    assert (names(table)[-1], table.fresh(cletus).audience) == ("Cletus", [])
    assert not table.saga.all(PreparedFight)


def test_dropping_a_prepared_fight_takes_only_the_foes_made_for_it(table):
    cletus = table.put(table.game.sheet(name="Cletus", audience=[]))
    table.make(foes.prepare_fight, name="Ambush")
    [ambush] = table.made(PreparedFight)
    dogs(table, 2, into=ambush)
    table.make(foes.prepare_npc, into=ambush, sheet=cletus)
    table.make(foes.drop_prepared, prepared=ambush)
    assert table.saga.npcs(Character) == [cletus]


def test_a_foe_with_secret_notes_outlasts_its_dropped_fight(table):
    table.make(foes.prepare_fight, name="Ambush")
    [ambush] = table.made(PreparedFight)
    dogs(table, 2, into=ambush)
    leader = table.saga.npcs(Character)[0]
    table.make(editing.edit, record=leader, field="gm_notes", value="It was Earl's dog.")
    table.make(foes.drop_prepared, prepared=ambush)
    assert [one.id for one in table.saga.npcs(Character)] == [leader.id]


def test_several_foes_attack_in_one_go(table):
    dogs(table, 3)
    next_turns(table, 2)
    table.make(fight_moves.attack_together)
    assert [line for line in table.told().split(". ") if "bites" in line][-1].endswith(
        "Dog 3 bites Ana"
    )
    assert "Dog 2 bites Ben" in table.told()
    assert turn(table) == (2, "Ana")


@pytest.mark.parametrize(
    ("typed", "text", "rounds", "modifier"),
    [
        ("dazed, 1 round", "dazed", 1, 0),
        ("Blinded −2 for two rounds", "Blinded", 2, -2),
        ("blessed (+1, 3 turns)", "blessed", 3, 1),
        ("on fire; 2r", "on fire", 2, 0),
        ("sand in eyes (-2 dice) 1 rd", "sand in eyes", 1, -2),
        ("shaken -1d, 2 rds", "shaken", 2, -1),
        ("stunned until the end of her next turn", "stunned", 1, 0),
        ("one-armed", "one-armed", None, 0),
        ("burning +1d6", "burning +1d6", None, 0),
        ("-1", "A modifier", None, -1),
    ],
)
def test_a_condition_is_read_from_the_gms_words(typed, text, rounds, modifier):
    read = conditions.read(typed)
    assert (read.text, read.rounds, read.modifier) == (text, rounds, modifier)


@pytest.mark.parametrize("typed", ["dazed, 0 rounds", "dazed, 100 rounds", "cursed -21"])
def test_a_condition_past_its_limits_is_refused(typed):
    with pytest.raises(Refusal):
        conditions.read(typed)


@pytest.mark.parametrize(("whose", "turns_it_lasts"), [("ben", 2), ("ana", 4)])
def test_a_condition_lasts_through_its_bearers_next_turn(table, whose, turns_it_lasts):
    dogs(table)
    sheet = getattr(table, whose)
    table.make(conditions.add_condition, sheet=sheet, text="dazed, -2, 1 round")
    next_turns(table, turns_it_lasts - 1)
    assert conditions.modifiers(table.saga, sheet) == {"dazed": -2}
    next_turns(table, 1)
    assert (conditions.on(table.saga, sheet), "dazed" in table.told()) == ([], True)


@pytest.mark.parametrize("fixture", ["table", "sides"])
def test_nobody_is_skipped_or_goes_twice_in_random_play(request, fixture):
    table = request.getfixturevalue(fixture)
    dogs(table, 3)
    assert play_out_of_order(table, 500, actions=())


def test_a_prompt_or_an_event_does_not_name_a_hidden_foe(table):
    [lurker] = dogs(table, hidden=True)

    def pounce(play):
        foe = play.get(Character, lurker.id)
        play.add(Defence(title=f"{foe} bites", owner=table.ana.id))
        play.add(Prompt(title=f"Does {foe} run?"))
        play.add(Event(title=f"{foe} comes back", due=play.now))

    table.arrange(pounce)
    phone = table.seen_by(table.seat_of(table.ana))
    assert [one.title for one in phone.all(Prompt) + phone.all(Event)] == ["Something unseen bites"]
    assert table.saga.all(Prompt)[-1].title == "Does Dog run?"


@pytest.mark.parametrize(
    ("name", "letters"), [("Saloon drunk 12", "S12"), ("Ida-May Tate", "IM"), ("7", "7"), ("-", "")]
)
def test_a_foes_initials_keep_its_number(name, letters):
    assert fight_panels.initials_of(name) == letters


def test_foes_who_attack_together_announce_no_turn_between_them(table):
    pack = dogs(table, 3)
    next_turns(table, 2)
    table.make(fight_moves.attack_together, foes=pack, targets=[table.ana])
    assert (table.told().count("bites"), table.told().count("Round")) == (3, 1)


def test_hidden_foes_who_attack_together_give_nothing_away(table):
    dogs(table)
    lurkers = dogs(table, 2, hidden=True)
    table.make(fight_moves.attack_together, foes=lurkers, targets=[table.ana])
    assert table.told(table.ben) == ""


def test_the_gm_can_bring_in_a_latecomer_in_one_tap(table):
    dogs(table)
    cy = table.put(table.game.sheet(name="Cy", owner=table.seat("Cy").id))
    head = fight_panels.fight_head.view(Screen(table.game, table.memory, table.seat_of(None)))
    offered = [(one.text, one.fixed) for one in head.buttons]
    assert offered == [("Bring in Cy", (("sheet", cy.id),)), ("End", ())]
    table.make(fight_moves.join_fight, sheet=cy)
    assert table.saga.get(Encounter).of(cy).side == "party"


@pytest.mark.parametrize(
    ("fallen", "fled", "told"),
    [
        (3, 0, "The party defeats Dog ×3."),
        (0, 0, "The fight ends with Dog ×3 still standing."),
        (1, 2, "The fight ends with Dog 1 down, and Dog ×2 out of it."),
    ],
)
def test_the_recap_says_how_a_fight_ended_and_names_nobody_unseen(table, fallen, fled, told):
    pack = dogs(table, 3)
    dogs(table, hidden=True)
    for dog in pack[:fallen]:
        table.make(edit, record=dog, field="fate", value="died")
    for dog in pack[fallen : fallen + fled]:
        table.make(fight_moves.leave_fight, sheet=dog)
    table.make(fight_moves.end_fight)
    assert recaps.recap(table.saga, sessions.current(table.saga)).endswith(told)


def test_a_fight_that_the_party_loses_says_so(table):
    dogs(table)
    for sheet in table.ana, table.ben:
        table.make(edit, record=sheet, field="fate", value="died")
    table.make(fight_moves.end_fight)
    assert table.told().endswith("ends with the party down, and Dog still standing.")


def test_ending_a_fight_asks_first_and_names_whoever_still_stands(table):
    dogs(table, 2)
    head = fight_panels.fight_head().view(Screen(table.game, table.store, table.saga.seat))
    [end] = head.buttons
    assert end.preset is not None
    rehearsal = Rehearsal(table.game, table.store, table.saga.seat, end.move, {})
    assert [one.text for one in rehearsal.forecasts] == ["Still standing: Dog ×2."]

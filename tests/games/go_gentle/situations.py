from games.engine import Prompt
from games.go_gentle.combat import order, rounds
from games.go_gentle.creation import characters
from games.go_gentle.harm import fates, wounds
from games.go_gentle.model.fight import Fight, living_fighters
from games.go_gentle.model.roles import Band
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.rolls import contests, steadying, tasks
from games.go_gentle.rolls.checks import ROLL
from games.kit import fight_moves, foes


def a_bad_night(table):
    table.game.demo(table)
    odile, tobias, wren, _ = table.saga.party(Sheet)
    table.make(fight_moves.end_turn, odile, sheet=odile)
    table.make(steadying.steady, tobias, sheet=tobias, target=odile, power=tobias.powers[0])
    table.make(wounds.deal_damage, sheet=wren, amount=20)
    table.make(rounds.rest_this_round, wren, sheet=wren)
    table.make(order.act_earlier, sheet=wren)
    for ruling in fates.survive, fates.die:
        table.make(wounds.deal_damage, sheet=wren, amount=10)
        table.make(ruling, prompt=table.made(Prompt)[0])
        if ruling is fates.survive:
            table.make(wounds.get_up, sheet=wren)
    table.make(fight_moves.leave_fight, sheet=tobias)
    table.make(fight_moves.join_fight, sheet=tobias)
    table.make(rounds.end_fight)
    table.make(contests.contest, odile, sheet=odile, target=tobias)
    table.make(tasks.call_roll, sheets=[tobias])
    table.make(tasks.answer_call, tobias, prompt=table.made(Prompt)[0])
    table.make(characters.roll_character, wren, seat=table.seat_of(wren))


def a_hit(table, fighters=8):
    table.game.demo(table)
    while (short := fighters - len(living_fighters(table.saga))) > 0:
        table.make(foes.add_foes, foe="Gunman", count=min(20, short))
    odile, *_, foe = living_fighters(table.saga)
    table.make(contests.attack, odile, sheet=odile, target=foe, dice={ROLL: [6, 5, 4]})


SITUATIONS = [a_bad_night, a_hit]


def check(table):
    saga = table.saga
    sheets = {sheet.id: sheet for sheet in saga.all(Sheet)}
    healing = {event.sheet: event for event in saga.all(wounds.Healing) if event.sheet in sheets}
    for sheet in sheets.values():
        assert min(sheet.damage, sheet.condition_penalty) >= 0
        assert sheet.is_in_top_band or not sheet.out_of_action
    for id, event in healing.items():
        assert not sheets[id].fate
        assert event.due == sheets[id].hurt_at + wounds.HEALS_IN[sheets[id].band]
    for door in saga.all(wounds.DeathsDoor):
        assert sheets[door.sheet].band is Band.MASSIVE_INJURY
        assert not sheets[door.sheet].fate
    for challenge in saga.all(contests.Challenge):
        assert not sheets[challenge.owner].fate
    if fight := saga.find(Fight):
        assert fight.in_turns or not fight.turn

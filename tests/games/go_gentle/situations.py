from games.engine import Prompt
from games.go_gentle import condition, contests, creation, fates, fight, rounds, tasks, wounds
from games.go_gentle.fight import Fight
from games.go_gentle.roles import Band
from games.go_gentle.sheet import Sheet


def a_bad_night(table):
    table.game.demo(table)
    odile, tobias, wren, _ = table.saga.party(Sheet)
    table.make(condition.steady, tobias, sheet=tobias, target=odile, power=tobias.powers[0])
    table.make(rounds.end_turn, odile, sheet=odile)
    table.make(wounds.deal_damage, sheet=wren, amount=20)
    table.make(rounds.rest_this_round, wren, sheet=wren)
    for ruling in fates.survive, fates.die:
        table.make(wounds.deal_damage, sheet=wren, amount=10)
        table.make(ruling, prompt=table.made(Prompt)[0])
        if ruling is fates.survive:
            table.make(wounds.get_up, sheet=wren)
    table.make(fight.leave_fight, sheet=tobias)
    table.make(fight.join_fight, sheet=tobias)
    table.make(rounds.end_fight)
    table.make(contests.contest, odile, sheet=odile, target=tobias)
    table.make(tasks.call_roll, sheets=[tobias])
    table.make(tasks.answer_call, tobias, prompt=table.made(Prompt)[0])
    table.make(creation.roll_character, wren, seat=table.seat_of(wren))


SITUATIONS = [a_bad_night]


def check(table):
    saga = table.saga
    sheets = {sheet.id: sheet for sheet in saga.all(Sheet)}
    healing = {event.sheet: event for event in saga.all(wounds.Healing)}
    for sheet in sheets.values():
        assert min(sheet.damage, sheet.condition) >= 0
        assert sheet.is_in_top_band or not sheet.out
    for id, event in healing.items():
        assert not sheets[id].fate
        assert event.due == sheets[id].hurt_at + wounds.HEALS_IN[sheets[id].band]
    for door in saga.all(wounds.DeathsDoor):
        assert sheets[door.sheet].band is Band.MASSIVE_INJURY
        assert not sheets[door.sheet].fate
    for challenge in saga.all(contests.Challenge):
        assert not sheets[challenge.owner].fate
    if scene := saga.find(Fight):
        assert len(set(scene.ids)) == len(scene.ids)
        assert not any(sheets[id].fate for id in scene.ids)
        assert scene.order.current or not scene.ids

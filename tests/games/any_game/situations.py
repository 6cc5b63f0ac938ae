from games.any_game.designing import checking, fields, files, rolls, settings
from games.any_game.fighting import Fight
from games.any_game.model.design import Design
from games.any_game.model.sheet import Sheet, can_act
from games.any_game.rolls import calls, making, rerolls
from games.any_game.sheets import changes, creation, harm, rests, working
from games.engine import Prompt
from games.kit import fight_moves, fights, foes
from tests.games.any_game.helpers import character, design, field, roll


def from_nothing(table):
    table.begin("A new game")
    table.make(files.start_blank)
    table.make(fields.save_field, name="Grit", start=1)
    table.make(fields.save_field, name="Guard", sort="derived", formula="7 + Grit")
    table.make(
        fields.save_field,
        name="HP",
        sort="counter",
        most="5 + Grit",
        is_health=True,
        resets="rest",
        section="Body",
    )
    table.make(fields.save_field, name="Doom", sort="track", most="3", seen_by="gm")
    table.make(fields.move_field, field=field(table, "Guard"), way="up")
    table.make(fields.move_section, section="Body", way="up")
    table.make(fields.rename_section, section="Body", name="Flesh")
    table.make(
        rolls.save_game_roll,
        name="Strike",
        formula="2d6! + Grit >= Difficulty",
        against="Guard",
        takes_turn=True,
    )
    for when, name in ("natural 2", "Slip"), ("success", "Hit"):
        table.make(rolls.save_outcome, roll=roll(table, "Strike"), when=when, name=name, harm="d4")
    strike = roll(table, "Strike")
    table.make(rolls.remove_outcome, roll=strike, outcome=strike.outcomes[0])
    table.make(settings.save_fights, order="initiative", initiative="d20 + Grit")
    table.make(settings.save_foe, name="Wolf", fields=[field(table, "HP").id], numbers=[2])
    ana = character(table, "Ana", Grit=2)
    table.make(foes.add_foes, foe="Wolf", dice={"initiative": [20]})
    [wolf] = table.made(Sheet)
    table.make(making.make_roll, ana, sheet=ana, roll=strike, target=wolf)
    table.make(creation.keep_foe, sheet=wolf)
    table.make(creation.make_foes, name="Lurker", hidden=True)
    table.make(fight_moves.end_fight)
    table.make(rests.rest, ana, sheet=ana)
    table.make(rests.rest_party)
    table.make(harm.die, sheet=ana)
    table.make(fields.remove_field, field=field(table, "Doom"))
    table.make(fields.restore_field, field=field(table, "Doom"))
    table.make(settings.remove_foe, foe=design(table).foes[0])
    shared = files.written(table.saga).text
    table.make(rolls.remove_game_roll, roll=strike)
    table.make(files.open_design, text=shared)


def a_lucky_night(table):
    table.game.demo(table)
    marit, osric, *_ = table.saga.party(Sheet)
    table.make(calls.call_roll, sheets=[osric], roll=roll(table, "Take a risk"))
    entry = table.make(calls.answer_call, osric, prompt=table.made(Prompt)[0]).entry
    table.make(rerolls.reroll, osric, sheet=osric, entry=entry, die="1")
    table.make(harm.deal_harm, sheet=marit, amount="9")
    table.make(harm.heal, sheet=marit, amount="d4")
    table.make(changes.step_number, marit, sheet=marit, field=field(table, "Luck"), by=-1)
    table.make(changes.set_number, marit, sheet=marit, field=field(table, "Luck"), number=1)
    table.make(
        changes.set_numbers, marit, sheet=marit, fields=[field(table, "Grit").id], numbers=[3]
    )
    table.make(fight_moves.next_turn)
    table.make(fight_moves.attack_together)


def in_order(table):
    table.begin("One by one")
    table.make(files.use_starter, starter="dice-pool")
    character(table, "Ana")
    table.make(foes.add_foes, foe="Guard")
    table.make(fight_moves.act_now, sheet=table.made(Sheet)[0])


def a_hit(table, fighters=8):
    table.game.demo(table)
    while (short := fighters - len(fights.roster(table.saga, Sheet))) > 0:
        table.make(foes.add_foes, foe="Bruiser", count=min(20, short))
    marit = table.saga.party(Sheet)[0]
    foe = [one for one in fights.roster(table.saga, Sheet, "foes") if can_act(one)][-1]
    table.make(
        making.make_roll,
        marit,
        sheet=marit,
        roll=roll(table, "Attack"),
        target=foe,
        dice={"Attack": [4, 3]},
    )


SITUATIONS = [from_nothing, a_lucky_night, in_order, a_hit]


def check(table):
    saga = table.saga
    current = saga.the(Design)
    checking.check(current)
    for sheet in saga.all(Sheet):
        worked_out = sheet.model_copy(deep=True)
        working.work_out(current, worked_out)
        assert sheet == worked_out, "a sheet has fallen behind the design"
        assert all(0 <= one.number <= one.most for one in sheet.values if one.most is not None)
    for call in saga.all(calls.Call):
        assert current.roll(call.roll)
    if fight := saga.find(Fight):
        assert fight.in_turns

"""Characters made to order, and short ways to bring things about."""

from datetime import date, datetime

from games.common import timekeeping
from games.engine import LedgerLine, Prompt
from games.kit import foes, turns
from games.southern_gothic.combat import attacks, bestiary
from games.southern_gothic.model.belongings import Loan, Purse
from games.southern_gothic.model.fight import Fight
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute
from games.southern_gothic.money import store


def npc(table, name="Otis", *, wealth=0, tier=0, loan=0, age=40, **fields):
    """Every Attribute is 3, and so HP is 7, unless given as `brawn=5`."""
    scores = {attribute: fields.pop(attribute.lower(), 3) for attribute in Attribute}
    loans = [Loan(owed=loan, instalment=loan // 10)] if loan else []
    purse = Purse(wealth=wealth, tier=tier, loans=loans)
    born = date(table.saga.now.year - age, 1, 1)
    sheet = Sheet(name=name, attributes=scores, purse=purse, born=born, **fields)
    sheet.hp = fields.get("hp", sheet.max_hp)
    return table.put(sheet)


def pc(table, name="Earl", **fields):
    return npc(table, name, owner=table.seat(f"{name}'s player").id, **fields)


def act(table, sheet, move, faces=(), **inputs):
    """Their player makes a move that rolls exactly these faces. Gives the sheet afterwards."""
    table.roll(faces, move, sheet, sheet=sheet, **inputs)
    return table.fresh(sheet)


def refused(table, sheet, move, **inputs):
    return table.refusal(move, sheet, sheet=sheet, **inputs).reason


def answer(table, sheet, move, faces=(), **inputs):
    kind = move.inputs["prompt"].type
    table.roll(faces, move, sheet, prompt=table.saga.all(kind, owner=sheet.id)[0], **inputs)
    return table.fresh(sheet)


def god_answers(table, move, **inputs):
    table.roll((), move, prompt=table.saga.all(move.inputs["prompt"].type)[0], **inputs)


def prompts(table, sheet=None):
    return [type(p) for p in table.saga.all(Prompt, owner=sheet.id if sheet else "")]


def grant(table, sheet, *items):
    """Gives the last of them."""
    for item in items:
        table.make(store.buy, sheet=sheet, item=item, gratis=True)
    return table.fresh(sheet).gear[-1]


def beast(table, name):
    """One of the bestiary, met outside any fight."""
    return table.put(bestiary.BEASTS.named(name).sheet())


def foe(table, name, **inputs):
    """One of the bestiary, in a fight that starts if none is on."""
    table.make(foes.add_foes, foe=name, **inputs)
    return table.made(Sheet)[0]


def up_next(table, *sheets):
    """Start the round afresh with these first, whatever initiative said."""

    def reorder(play):
        fight = play.get(Fight)
        for fighter in fight.fighters:
            fighter.done = False
        turns.set_order(play, fight, sheets)

    table.arrange(reorder)


def suffer(table, sheet, attacker, faces, **inputs):
    """An NPC attacks, and they defend with these faces."""
    if table.saga.the(Fight).of(attacker):
        up_next(table, attacker)
    act(table, attacker, attacks.attack, target=sheet, **inputs)
    return answer(table, sheet, attacks.defend, faces)


def jump(table, amount, unit, faces=()):
    table.roll(faces, timekeeping.jump_ahead, amount=amount, unit=unit)


def step(table, to, faces=()):
    table.roll(faces, timekeeping.step_clock, step=to)


def set_clock(table, *moment):
    table.make(timekeeping.set_clock, moment=datetime(*moment))


def ledger(table, sheet):
    return [(line.reason, line.amount) for line in table.saga.all(LedgerLine, owner=sheet.id)]


def odds(table, move, by=None, **inputs):
    shown = table.rehearse(move, by, **inputs).forecasts
    return [forecast.chance for forecast in shown if forecast.chance is not None]


def seen(table, sheet, by):
    return table.seen_by(table.seat_of(by)).get(Sheet, sheet.id)

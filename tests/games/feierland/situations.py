from games.common.sessions import mark_presence
from games.common.timekeeping import step_clock
from games.engine import Event, Prompt, Seat
from games.feierland import (
    adversity,
    aid,
    attacks,
    called_shots,
    calls,
    channelling,
    checks,
    creation,
    cures,
    foes,
    followers,
    graveyard,
    hazards,
    initiative,
    levels,
    packs,
    rerolls,
    shields,
    spells,
)
from games.feierland.body import SAVES_TO_SETTLE
from games.feierland.classes import BOONS, TOP_LEVEL
from games.feierland.fight import Fight
from games.feierland.sheet import Sheet
from games.feierland.telling import Asked


def step_by_step(table):
    table.begin("A new boat")
    seat = table.seat("Ana")
    table.make(creation.roll_up, seat, seat=seat)
    [sheet] = table.made(Sheet)
    table.make(creation.reroll_attribute, seat, sheet=sheet, attribute="STR")
    table.make(creation.choose_class, seat, sheet=sheet, calling="Rogue")
    table.make(creation.reroll_hp, seat, sheet=sheet)
    table.make(levels.take_skill, seat, sheet=sheet, name="Stealth")
    table.make(creation.take_stuff, seat, sheet=sheet)
    table.make(creation.take_curio, seat, sheet=sheet, tens="low")
    table.make(creation.step_ashore, seat, sheet=sheet)


def second_chances(table):
    table.game.demo(table)
    _, malachy, nuala, _ = table.saga.party(Sheet)
    table.make(calls.answer_check, nuala, prompt=table.saga.all(calls.CalledCheck)[0])
    table.make(rerolls.reroll_die, nuala, sheet=nuala, entry=table.last.entry)
    table.make(checks.skill_check, nuala, sheet=nuala, attribute="DEX")
    table.make(rerolls.got_this, nuala, sheet=nuala, entry=table.last.entry)
    table.make(calls.call_roll, sheets=[nuala], attribute="CON", way="Save")
    table.make(calls.answer_save, nuala, prompt=table.made(Prompt)[0])
    spell = malachy.magic.spells[0]
    table.make(channelling.channel, malachy, sheet=malachy, spell=spell)
    table.make(spells.prepare_spell, sheet=malachy, spell=spell, waive=True)


def a_bad_fight(table):
    table.game.demo(table)
    bridie, malachy, nuala, fintan = table.saga.party(Sheet)
    table.make(packs.add_weapon, nuala, sheet=nuala, name="Arbalest", grip="Crossbow")
    table.make(foes.loose_foes, creature=11, first="foes")
    [thing] = table.made(Sheet)
    for answer in shields.take_blow, shields.sacrifice_shield:
        dice = {f"{thing}'s attack (d20)": [12], f"{thing}'s damage (d12)": [1]}
        table.make(attacks.attack, sheet=thing, target=bridie, dice=dice)
        table.make(answer, bridie, prompt=table.made(Prompt)[0])
    table.make(hazards.give_wound, sheet=malachy, location="left arm", severity="5")
    table.make(adversity.answer_adversity, malachy, prompt=table.made(Prompt)[0])
    table.make(initiative.next_turn)
    wound = table.fresh(malachy).wounds[0]
    table.make(aid.give_aid, bridie, sheet=bridie, patient=malachy, wound=wound, aid="Tourniquet")
    cure = fintan.magic.spells[0]
    table.make(cures.cast_cure, fintan, sheet=fintan, spell=cure, patient=malachy, use="hp")
    crossbow = table.fresh(nuala).weapons[-1]
    miss = {f"{nuala}'s attack (d20)": [1]}
    table.make(attacks.attack, nuala, sheet=nuala, target=thing, weapon=crossbow, dice=miss)
    table.make(attacks.reload, sheet=nuala, waive=True)
    faint = {f"{thing}'s save (d20)": [20]}
    table.make(hazards.give_wound, sheet=thing, location="body", severity="5", dice=faint)
    table.make(attacks.curbstomp, sheet=bridie, target=thing, weapon="fists", waive=True)
    table.make(initiative.end_fight)
    table.make(step_clock, step="an hour")


def openings(table):
    table.game.demo(table)
    bridie = table.saga.party(Sheet)[0]
    table.make(foes.loose_foes, creature=11, first="party")
    [thing] = table.made(Sheet)
    for answer in called_shots.take_opening, called_shots.call_shot:
        rolls = {"attack (d20)": [20], "critical attack (d20)": [20], "Wound location (d6)": [1]}
        dice = {f"{bridie}'s {name}": faces for name, faces in rolls.items()}
        table.make(attacks.attack, sheet=bridie, target=thing, dice=dice, waive=True)
        table.make(answer, bridie, prompt=table.made(Prompt)[0])


def an_absent_death(table):
    table.game.demo(table)
    nuala = table.saga.party(Sheet)[2]
    [contact, *_] = table.saga.all(Sheet, owner=nuala.id)
    table.make(followers.part_ways, nuala, sheet=contact)
    table.make(mark_presence, seat=table.saga.get(Seat, nuala.owner), here=False)
    table.make(hazards.give_wound, sheet=nuala, location="head", severity="8")
    table.make(graveyard.accept_death, nuala, prompt=table.made(Prompt)[0])
    table.make(graveyard.carve_epitaph, nuala, grave=table.made(graveyard.Grave)[0], epitaph="Oh.")


SITUATIONS = [step_by_step, second_chances, a_bad_fight, openings, an_absent_death]


def check(table):
    saga = table.saga
    sheets = {sheet.id: sheet for sheet in saga.all(Sheet)}
    for sheet in sheets.values():
        check_sheet(saga, sheet)
    for appointment in saga.all(Event):
        if isinstance(appointment, adversity.Appointment):
            assert appointment.applies(sheets[appointment.owner])
    assert not any(sheets[prompt.sheet].fate for prompt in saga.all(Asked))
    fighting = [place.sheet for place in saga.the(Fight).combatants]
    assert len(set(fighting)) == len(fighting)
    assert set(fighting) <= sheets.keys()
    assert {sheet.id for sheet in sheets.values() if sheet.rabble} <= set(fighting)
    buried = [grave.owner for grave in saga.all(graveyard.Grave)]
    assert sorted(buried) == sorted(s.id for s in sheets.values() if s.fate and s.owner)


def check_sheet(saga, sheet):
    assert 0 <= sheet.hp <= sheet.max_hp
    assert sheet.class_levels <= TOP_LEVEL
    assert min(sheet.coins, sheet.rations, sheet.xp) >= 0
    assert not sheet.boasting
    assert sheet.bleeding.passes < SAVES_TO_SETTLE
    assert all(wound.bleeds for wound in sheet.wounds if wound.tied or wound.state == "mended")
    if not sheet.is_bleeding:
        assert (sheet.bleeding.passes, sheet.bleeding.failures) == (0, 0)
    if sheet.owner:
        assert all(pick.boon in BOONS[pick.calling] for pick in sheet.picks)
        assert sheet.rerolls_used <= rerolls.rerolls_a_session(sheet)
        assert sheet.contacts_used <= sheet.levels["Rogue"]

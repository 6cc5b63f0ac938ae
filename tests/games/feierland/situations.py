from games.common.editing import edit
from games.common.sessions import mark_presence
from games.common.timekeeping import step_clock
from games.engine import Event, LedgerLine, Prompt, Seat
from games.feierland import rerolls
from games.feierland.combat import aftermath, attacks, called_shots, initiative, shields
from games.feierland.harm import adversity, aid, graveyard, hazards
from games.feierland.magic import channelling, cures, spells
from games.feierland.model.body import SAVES_TO_SETTLE
from games.feierland.model.classes import BOONS, TOP_LEVEL
from games.feierland.model.fight import Fight
from games.feierland.model.prompts import Asked
from games.feierland.model.sheet import Sheet
from games.feierland.party import creation, followers, levels, packs
from games.feierland.rolls import calls, checks
from games.kit import fight_moves, fights
from games.kit.foes import add_foes
from tests.games.feierland.colony import going_first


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
    table.make(calls.call_roll, sheets=[nuala], attribute="WIS", way="Difficult")
    table.make(calls.answer_check, nuala, prompt=table.made(Prompt)[0])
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
    table.make(add_foes, foe="Thing in the well", dice=going_first("foes"))
    [thing] = table.made(Sheet)
    for answer in shields.take_blow, shields.sacrifice_shield:
        dice = {"attack": [12], "damage": [1]}
        table.make(attacks.attack, sheet=thing, target=bridie, dice=dice)
        table.make(answer, bridie, prompt=table.made(Prompt)[0])
    table.make(hazards.give_wound, sheet=malachy, location="left arm", severity="5")
    table.make(
        adversity.answer_adversity, malachy, prompt=table.made(Prompt)[0], dice={"save": [1]}
    )
    wound = table.fresh(malachy).wounds[0]
    table.make(aid.give_aid, bridie, sheet=bridie, patient=malachy, wound=wound, aid="Tourniquet")
    cure = fintan.magic.spells[0]
    table.make(cures.cast_cure, fintan, sheet=fintan, spell=cure, patient=malachy, use="hp")
    crossbow = table.fresh(nuala).weapons[-1]
    miss = {"attack": [1]}
    table.make(attacks.attack, nuala, sheet=nuala, target=thing, weapon=crossbow, dice=miss)
    table.make(attacks.reload, sheet=nuala, waive=True)
    faint = {"save": [20]}
    table.make(hazards.give_wound, sheet=thing, location="body", severity="5", dice=faint)
    table.make(attacks.curbstomp, sheet=bridie, target=thing, weapon="fists", waive=True)
    table.make(aftermath.end_fight, waive=True)
    table.make(step_clock, step="an hour")


def openings(table):
    table.game.demo(table)
    bridie = table.saga.party(Sheet)[0]
    table.make(add_foes, foe="Thing in the well", dice=going_first("party"))
    [thing] = table.made(Sheet)
    for answer in called_shots.take_opening, called_shots.call_shot:
        dice = {"attack": [20], "critical attack": [20], "Wound location": [1]}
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


def a_hit(table, fighters=8):
    table.game.demo(table)
    bridie = table.saga.party(Sheet)[0]
    table.make(add_foes, foe="Mad boar", dice=going_first("party"))
    [boar] = table.made(Sheet)
    table.make(edit, record=boar, field="max_hp", value=18)
    table.make(edit, record=boar, field="hp", value=18)
    for present in range(len(fights.roster(table.saga, Sheet)), fighters, 17):
        table.make(add_foes, foe="Footpad", count=min(17, fighters - present))
    dice = {"attack": [14], "damage": [3]}
    table.make(attacks.attack, bridie, sheet=bridie, target=boar, dice=dice)


def holding_back(table):
    table.game.demo(table)
    bridie, malachy, nuala, fintan = table.saga.party(Sheet)
    table.make(add_foes, foe="Footpad", count=2, dice=going_first("foes"))
    table.make(initiative.change_initiative, first="party")
    table.make(checks.dirty_trick, bridie, sheet=bridie)
    table.make(initiative.overwatch, malachy, sheet=malachy)
    table.make(initiative.spend_turn, nuala, sheet=nuala, pace="sneak")
    table.make(fight_moves.end_turn, fintan, sheet=fintan)
    if table.saga.get(Fight).turn == "party":
        table.make(fight_moves.next_turn)
    table.make(fight_moves.attack_together)


SITUATIONS = [
    a_hit,
    holding_back,
    step_by_step,
    second_chances,
    a_bad_fight,
    openings,
    an_absent_death,
]


def check(table):
    saga = table.saga
    sheets = {sheet.id: sheet for sheet in saga.all(Sheet)}
    for sheet in sheets.values():
        check_sheet(saga, sheet)
    for appointment in saga.all(Event):
        if isinstance(appointment, adversity.Appointment):
            assert appointment.applies(sheets[appointment.owner])
    assert not any(sheets[prompt.sheet].fate for prompt in saga.all(Asked))
    fighting = [place.id for place in saga.the(Fight).fighters]
    assert len(set(fighting)) == len(fighting)
    assert set(fighting) <= sheets.keys()
    buried = [grave.owner for grave in saga.all(graveyard.Grave)]
    assert sorted(buried) == sorted(s.id for s in sheets.values() if s.fate and s.owner)


def check_sheet(saga, sheet):
    assert 0 <= sheet.hp <= sheet.max_hp
    assert sheet.class_levels <= TOP_LEVEL
    assert min(sheet.coins, sheet.rations, sheet.xp) >= 0
    assert not sheet.boasting
    assert sheet.coins == sum(line.amount for line in saga.all(LedgerLine, owner=sheet.id))
    assert not any(w.state == "injured" and sheet.has_lost(w.location) for w in sheet.wounds)
    assert sheet.bleeding.passes < SAVES_TO_SETTLE
    assert all(wound.bleeds for wound in sheet.wounds if wound.tied or wound.state == "mended")
    if not sheet.is_bleeding:
        assert (sheet.bleeding.passes, sheet.bleeding.failures) == (0, 0)
    if sheet.owner:
        assert all(pick.boon in BOONS[pick.calling] for pick in sheet.picks)
        assert sheet.rerolls_used <= rerolls.rerolls_a_session(sheet)
        assert sheet.contacts_used <= sheet.levels["Rogue"]

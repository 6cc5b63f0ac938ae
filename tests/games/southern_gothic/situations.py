from games.common.sessions import start_session
from games.engine import LedgerLine
from games.kit import fight_moves
from games.southern_gothic import aging, rerolls
from games.southern_gothic.checks import attribute_tests, growth, opposed, prayer, theft
from games.southern_gothic.combat import attacks, bestiary, chess, initiative, rides
from games.southern_gothic.demo import evening
from games.southern_gothic.law import prison, trial
from games.southern_gothic.model import death, health
from games.southern_gothic.model.death import Doom
from games.southern_gothic.model.events import Fated
from games.southern_gothic.model.fight import Fight
from games.southern_gothic.model.sheet import Goal, Sheet
from games.southern_gothic.model.traits import Attribute, Care, Grace, Nature, Vibe
from games.southern_gothic.money import estates, gear, loans, lotto, purses, vehicles
from games.southern_gothic.supernatural import (
    anti_christ,
    ghosts,
    vampires,
    werewolves,
    witches,
    zombies,
)
from tests.games.southern_gothic import town_situations
from tests.games.southern_gothic.play_helpers import (
    act,
    answer,
    beast,
    foe,
    god_answers,
    grant,
    jump,
    npc,
    pc,
    prompts,
    step,
    suffer,
    up_next,
)


def begun(table):
    table.begin("A Saga")
    for _ in range(2):
        table.make(start_session)


def getting_by(table):
    begun(table)
    earl = pc(table, tier=2, wealth=99, hp=3, vibe=Vibe.MANAGER, goals=[Goal(text="The farm")])
    darla = pc(table, "Darla", tier=1, loan=90, vibe=Vibe.CAT_PERSON, grace=Grace.LIBERAL)
    act(table, earl, attribute_tests.attribute_test, [1, 2], attribute=Attribute.BRAWN)
    act(
        table,
        earl,
        rerolls.complain,
        [6],
        entry=table.last.entry,
        die="1",
    )
    act(table, earl, opposed.oppose, [3, 3], rival=darla, attribute=Attribute.BRAWN)
    answer(table, darla, opposed.answer_challenge, [4, 4])
    act(table, earl, growth.improve, attribute=Attribute.BOAST)
    god_answers(table, growth.agree_to_improve)
    answer(table, earl, growth.roll_to_improve, [6])
    act(table, earl, health.seek_care, care=Care.HOSPITAL)
    act(table, earl, prayer.pray)
    god_answers(table, prayer.veto_prayer)
    act(table, darla, attacks.call_cats, [1], target=earl)
    act(table, earl, purses.buy_tier, tier=3)
    ticket = act(table, earl, lotto.buy_scratcher, keep=True).gear[0]
    ticket = act(table, earl, lotto.scratch, [6] * 6, thing=ticket).gear[0]
    act(table, darla, theft.steal, [6, 6], victim=earl)
    god_answers(table, theft.settle_theft, goods=[ticket])
    act(table, darla, lotto.cash_ticket, thing=ticket)
    ticket = act(table, earl, lotto.buy_lotto, first=1, second=1, third=1, tonight=False).gear[0]
    act(table, earl, lotto.play_ticket, thing=ticket)
    table.make(start_session, present=[])
    answer(table, darla, loans.face_the_bank)
    table.make(death.smite, sheet=darla)
    answer(table, darla, death.meet_doom)
    god_answers(table, estates.settle_estate, heir=earl)


def on_the_road(table):
    begun(table)
    earl, darla = pc(table, wealth=99), pc(table, "Darla", wealth=99)
    vest = grant(table, darla, "Football pads")
    [truck] = act(table, earl, vehicles.buy_vehicle, model="Rusted pickup").vehicles
    reaper = foe(table, "Death")
    table.roll([2, 3, 3, 4, 4], initiative.roll_initiative)
    suffer(table, darla, reaper, [2, 2, 3, 1])
    act(table, darla, gear.repair_protection, thing=vest)
    act(table, earl, rides.get_in, vehicle=truck, passengers=[darla])
    suffer(table, earl, reaper, [2, 2, 9])
    act(table, darla, rides.get_out)
    up_next(table, reaper, darla)
    act(table, reaper, chess.touch_of_death, target=earl)
    answer(table, earl, chess.play_chess, [6, 6, 1, 2])
    table.make(fight_moves.act_now, sheet=earl)
    act(table, earl, fight_moves.end_turn)
    table.make(fight_moves.next_turn)
    table.make(fight_moves.attack_together)
    answer(table, earl if prompts(table, earl) else darla, attacks.defend, [5, 5])
    table.make(bestiary.keep_foe, sheet=reaper)
    act(table, earl, vehicles.repair_vehicle, vehicle=truck)
    for reply in vehicles.decline_offer, vehicles.accept_offer:
        act(table, earl, vehicles.sell_vehicle, vehicle=truck, buyer=darla)
        answer(table, darla, reply)


def in_the_dock(table):
    begun(table)
    earl, meemaw = pc(table, wealth=20), pc(table, "Meemaw", age=80)
    table.make(trial.accuse, sheet=earl)
    act(table, earl, trial.poll_jury, [6] * 6 + [1] * 6 + [1, 1])
    act(table, earl, trial.post_bail)
    jump(table, 2, "days")
    act(table, earl, trial.poll_jury, [1] * 15)
    act(table, earl, prison.bench)
    act(table, earl, prison.unbench)
    table.roll([1, 1], aging.roll_time_jump)
    table.make(aging.take_time_jump, unit="years")
    answer(table, earl, prison.roll_for_pardon, [10])
    answer(table, meemaw, aging.roll_old_age, [1])
    answer(table, meemaw, death.pass_on, then=death.Hereafter.GHOST)
    act(table, meemaw, ghosts.manifest, [3, 3])
    act(table, meemaw, ghosts.move_something, [3, 3])


def after_a_plague(table):
    begun(table)
    pc(table)
    for name in "Otis", "Opal", "Pearl", "Mort":
        table.make(death.smite, sheet=npc(table, name, wealth=1))
    god_answers(table, estates.settle_every_estate)


def after_dark(table):
    begun(table)
    step(table, "sundown")
    opal = pc(table, "Opal", witch=True, grace=Grace.ANTI_CHRIST)
    earl, vlad = pc(table, werewolf=True), pc(table, "Vlad", nature=Nature.VAMPIRE, hankering=5)
    otis, pearl = npc(table), npc(table, "Pearl", witch=True)
    act(table, earl, werewolves.face_the_moon, [1, 2])
    suffer(table, earl, beast(table, "Zombie Prospector"), [1, 1, 2, 2, 1])
    act(table, earl, zombies.amputate)
    act(table, npc(table, "Mort", nature=Nature.ZOMBIE), zombies.act_alive, [1, 2])
    act(table, vlad, vampires.act_human, [9])
    act(table, vlad, vampires.risk_burning, [1, 2], where="in a church")
    [blessing] = act(table, opal, anti_christ.sacrifice, [3, 3], victim=otis).blessings
    act(table, opal, anti_christ.use_blessing, blessing=blessing, target=earl)
    table.make(death.raise_ghost, sheet=otis)
    grant(table, opal, "Ancient Manuscript")
    act(table, opal, witches.possess, ghost=otis, host="a scarecrow")
    act(table, opal, witches.send_familiar, question="Who?")
    god_answers(table, witches.answer_familiar, answer="Him")
    table.make(witches.gather_coven, name="The Circle", sisters=[opal, pearl])
    act(table, opal, witches.cast_hex, [6, 6, 1], target=earl)


def a_hit(table, fighters=8):
    evening.play(table)
    _, earl, _, vernon = party = table.saga.party(Sheet)
    answer(table, earl, attacks.defend, [5, 5])
    table.make(initiative.end_fight)
    table.make(prison.set_free, sheet=vernon)
    for done in range(len(party), fighters, 18):
        target = foe(table, "Cantankerous Donkey", count=min(18, fighters - done))
    table.roll([1, 1, 2, 6, 5, 1, 1, 3, 3], initiative.roll_initiative)
    dice = {"Brawn test": [5, 4], "damage": [2]}
    table.make(attacks.attack, earl, sheet=earl, target=target, weapon="hands", dice=dice)


SITUATIONS = [
    a_hit,
    *town_situations.SITUATIONS,
    getting_by,
    on_the_road,
    in_the_dock,
    after_a_plague,
    after_dark,
]


def check(table):
    """Looks at every sheet that the last move changed."""
    saga = table.saga
    changed = (saga.find(Sheet, id) for id, _, after in table.last.changes if after)
    for sheet in filter(None, changed):
        assert 0 <= sheet.hp <= sheet.max_hp
        assert (
            sheet.hp
            or sheet.fate
            or sheet.nature is Nature.ZOMBIE
            or saga.all(Doom, owner=sheet.id)
        )
        assert not (sheet.fate and (sheet.hp or sheet.purse.debt or sheet.is_locked_up))
        assert sheet.werewolf or not sheet.wolf_form
        assert sheet.is_locked_up or not sheet.benched
        assert all(loan.owed > 0 for loan in sheet.purse.loans)
        assert all(0 <= vehicle.hp <= vehicle.max_hp for vehicle in sheet.vehicles)
        assert all(thing.protection <= thing.protection_when_new for thing in sheet.gear)
        assert sheet.purse.wealth == sum(
            line.amount for line in saga.all(LedgerLine, owner=sheet.id)
        )
    holder = saga.find(Sheet, saga.the(Fight).turn)
    assert not (holder and holder.fate)
    for event in saga.all(Fated):
        assert event.due >= saga.now

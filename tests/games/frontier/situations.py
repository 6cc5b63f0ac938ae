from games.common import timekeeping
from games.engine import LedgerLine, Prompt
from games.frontier import checks, gear, healing, quest, remedies, scrap, wounds
from games.frontier.combat import guns, hits, initiative, joining, melee, tactics
from games.frontier.model.belongings import Gear, Use
from games.frontier.model.fight import Fight
from games.frontier.model.sheet import Limb, Sheet
from games.frontier.model.traits import Attribute, Skill
from games.frontier.model.weapons import Arm
from games.kit import fight_moves
from tests.games.frontier.posse import folk, hero


def a_gunfight(table):
    table.begin("A gunfight")
    ada = hero(table, arm=Arm.SIX_GUN, skills=[Skill.SONG_BIRD], gear=[Gear(name="Rope", fists=1)])
    foe = folk(table, arm=Arm.SCATTERGUN, audience=[])
    gun, rope = ada.weapons[0], ada.gear[0]
    table.make(joining.start_fight, named=[foe], strides=2)
    table.roll([1, 5], initiative.face_off, ada, sheet=ada)
    table.roll([4], guns.shoot, sheet=foe, weapon=foe.weapons[0], target=ada)
    table.roll([2], hits.react, ada, prompt=table.made(Prompt)[0], how=hits.Reaction.DODGE)
    table.roll([5], wounds.answer_deaths_door, ada, prompt=table.made(Prompt)[0])
    table.roll([6], tactics.dive_for_cover, sheet=foe)
    table.make(initiative.next_turn)
    table.roll([6], tactics.hide, sheet=foe)
    table.make(initiative.end_turn, sheet=foe)
    table.roll([6], tactics.seek, ada, sheet=ada)
    table.make(checks.sing, ada, sheet=ada)
    table.make(tactics.set_fighter, sheet=ada, actions=1)
    table.make(gear.unpack, sheet=ada, item=rope, waive=True)
    table.roll([5], wounds.cheat_death, ada, sheet=ada)
    table.make(gear.repack, ada, sheet=ada, item=rope)
    table.make(guns.holster, ada, sheet=ada, weapon=gun)
    table.make(guns.recharge, sheet=foe, weapon=foe.weapons[0], waive=True)


def an_ambush(table):
    table.begin("An ambush")
    ada = hero(table, arm=Arm.SWORD)
    sentry, other = folk(table, "Sentry"), folk(table)
    table.make(joining.start_fight, opening="party", named=[sentry, other], strides=1)
    table.roll([4, 4], melee.takedown, ada, sheet=ada, target=sentry, weapon=ada.weapons[0])
    table.roll([4, 4], melee.strike, ada, sheet=ada, target=other, heavy=True)
    table.make(tactics.hold_action, sheet=other)
    table.make(fight_moves.end_fight)
    table.make(timekeeping.end_day)


def doctoring(table):
    table.begin("Doctoring")
    kit = [Gear(name=use, use=use) for use in Use] + [Gear(name="Backpack", holds=8)]
    doc = hero(table, "Doc", gear=kit, skills=[Skill.CAMPFIRE_COOK])
    ada = hero(table, hp=2)
    table.make(wounds.take_damage, sheet=ada, damage=6, limb=Limb.LEFT_ARM)
    table.make(healing.dress_wound, doc, sheet=doc, patient=ada)
    table.make(healing.fit_prosthetic, ada, sheet=ada, limb=Limb.LEFT_ARM)
    table.make(remedies.give_remedy, doc, sheet=doc, patient=ada)
    table.make(remedies.apply_poultice, doc, sheet=doc, patient=ada)
    table.make(remedies.eat, ada, sheet=ada)
    table.make(remedies.cook, doc, sheet=doc)
    table.roll([6], healing.brew_snake_oil, doc, sheet=doc)
    table.make(healing.use_snake_oil, doc, sheet=doc, patient=ada)
    table.make(checks.call_check, sheets=[doc], attribute=Attribute.LUCK)
    table.make(checks.answer_check, doc, prompt=table.made(Prompt)[0], keepsake=True)
    table.make(quest.drain_life, by=6)
    table.make(quest.wither, prompt=table.made(Prompt)[0])


def a_standoff(table):
    table.begin("A standoff")
    ada = hero(table)
    table.make(scrap.award_scrap, amount=5)
    table.make(scrap.give_scrap, ada, sheet=ada, amount=2)
    table.make(joining.add_foes, foe="Bandit", count=2)
    table.make(initiative.get_the_drop, side="foes")
    table.roll([2, 2, 2, 2], fight_moves.attack_together)
    table.make(joining.make_foe, calling="Gambler")
    table.make(fight_moves.end_fight)
    table.make(joining.add_foes, foe="Bandit")
    table.make(initiative.skip_face_off)


def a_hit(table, fighters=8):
    table.game.demo(table)
    for done in range(len(table.saga.get(Fight).fighters), fighters, 16):
        table.make(joining.add_foes, foe="Deputy", count=min(16, fighters - done), strides=6)
    calamity = table.saga.party(Sheet)[0]
    [foe] = table.saga.newest(Sheet, "Bandit 2")
    gun = calamity.weapons[0]
    table.make(guns.shoot, calamity, sheet=calamity, weapon=gun, target=foe, dice={"shot": [4, 2]})


SITUATIONS = [a_hit, a_gunfight, an_ambush, a_standoff, doctoring]


def check(table):
    saga = table.saga
    changed = (saga.find(Sheet, change.id) for change in table.last.changes)
    for sheet in filter(None, [*changed, *saga.party(Sheet)]):
        assert 0 <= sheet.hp <= sheet.max_hp
        assert not (sheet.fate and (sheet.hp or saga.all(Prompt, owner=sheet.id)))
        assert sheet.hp or sheet.fate or sheet.owner, "an NPC's fate is settled at once"
        assert sheet.bleeding or not (
            sheet.dressing or saga.all(wounds.BleedingOut, owner=sheet.id)
        )
        assert [line.balance for line in saga.all(LedgerLine, owner=sheet.id, last=1)] in (
            [],
            [sheet.scrap],
        )
        assert sheet.load <= sheet.room
        assert len(sheet.in_hand) <= 1 + (Skill.AMBIDEXTROUS in sheet.skills)
        assert all(one.fired <= (one.gun.shots if one.gun else 0) for one in sheet.weapons)
        assert len(set(sheet.skills)) == len(sheet.skills)
    if fight := saga.find(Fight):
        assert len({one.id for one in fight.fighters}) == len(fight.fighters)
        assert all(0 <= one.actions <= 3 for one in fight.fighters)
    task = saga.the(quest.Quest)
    assert 0 <= task.drained <= task.life_force

"""A Saga in mid-play, made of real moves."""

from datetime import date

from games.common import Group
from games.common.sessions import start_session
from games.frontier import checks, creation, folks, gear, quest, standing, wounds
from games.frontier.combat import guns, joining, tactics
from games.frontier.model.sheet import Limb, Sheet
from games.frontier.model.traits import Skill
from games.kit import foes

POSSE = {
    "Ana": ("Calamity Voss", "Gunslinger", Skill.SLIPPERY),
    "Ben": ("Deacon Amos Pike", "Preacher", Skill.CAMPFIRE_COOK),
    "Cy": ("Doc Ottoline Marsh", "Doc", Skill.DIE_HARD),
    "Di": ("Jubal Tarr", "Ranger", Skill.SHARP_SHOOTER),
}


def play(group: Group) -> None:
    group.begin("The Road to Perdition Wells")
    for player, (name, devotion, skill) in POSSE.items():
        seat = group.seat(player)
        group.make(creation.make_character, seat, seat=seat, devotion=devotion, name=name)
        group.make(creation.teach_skill, sheet=group.made(Sheet)[0], skill=skill)
    calamity, deacon, doc, jubal = group.saga.party(Sheet)
    group.make(start_session)
    _the_task_so_far(group)
    group.make(folks.make_npc, calling="Gambler", name="Silas Crane", hidden=False)
    group.make(folks.make_npc, calling="Outlaw boss", name="Mother Ruin")
    group.make(gear.get_goods, calamity, sheet=calamity, goods="Lightiron vest")
    group.make(gear.get_goods, doc, sheet=doc, goods="Snake oil")
    group.make(checks.attempt, jubal, sheet=jubal, action="Scout the horizon")
    group.make(wounds.take_damage, sheet=jubal, damage=3, limb=Limb.LEFT_LEG)
    group.make(wounds.take_damage, sheet=doc, damage=2)
    group.make(foes.prepare_fight, name="The whipsnake den")
    group.make(joining.add_foes, foe="Whipsnake", count=3, into=group.made(foes.PreparedFight)[0])

    group.make(joining.start_fight, opening="party", foe="Bandit", count=3, strides=4)
    group.make(joining.add_foes, foe="Company rifleman", strides=8)
    [bandit] = group.saga.newest(Sheet, "Bandit 1")
    group.make(tactics.take_cover, jubal, sheet=jubal)
    group.make(tactics.stride, deacon, sheet=deacon)
    group.make(checks.bless, deacon, sheet=deacon, whom=calamity)
    group.make(guns.shoot, calamity, sheet=calamity, weapon=calamity.weapons[0], target=bandit)


def _the_task_so_far(group: Group) -> None:
    for _ in range(3):
        group.make(quest.hide_relic)
    first, second, _secret = group.saga.all(quest.Relic)
    group.make(quest.send_dream, relic=first)
    group.make(quest.find_relic, relic=first)
    group.make(quest.return_relic, relic=first)
    group.make(quest.send_dream, relic=second)
    group.make(quest.drain_life, by=2)
    town, _settlers, company, *_others = group.saga.all(standing.Community)
    group.make(standing.change_standing, community=town, by=2, why="Dug out the flooded mine")
    group.make(standing.change_standing, community=company, by=-2, why="Told who flooded it")
    group.make(standing.add_community, name="Perdition Wells", hidden=False)


def add_settler(group: Group) -> None:
    born = date(group.saga.now.year - group.source.randint(18, 80), group.source.randint(1, 12), 9)
    group.make(folks.make_npc, calling="Laborer", hidden=False, born=born)

"""A Saga in mid-play, made of real moves."""

from datetime import date
from pathlib import Path

from games.common import Group, demos, stage
from games.common.sessions import start_session
from games.frontier import checks, creation, folks, gear, quest, standing, wounds
from games.frontier.combat import guns, initiative, joining, tactics
from games.frontier.model.sheet import Limb, Sheet
from games.frontier.model.traits import Skill
from games.kit import foes

POSSE = {
    "Ana": ("Calamity Voss", "Gunslinger", Skill.SLIPPERY),
    "Ben": ("Deacon Amos Pike", "Preacher", Skill.CAMPFIRE_COOK),
    "Cy": ("Doc Ottoline Marsh", "Doc", Skill.DIE_HARD),
    "Di": ("Jubal Tarr", "Ranger", Skill.SHARP_SHOOTER),
}
RELICS = {
    "the Miner's Escapement": "At the bottom of the flooded mine.",
    "the Drowned Bell": "In the pump house. Water comes to wherever it hangs.",
    "the Ferryman's Compass": "Mother Ruin has seen it, on a riverboat bound for Tejas.",
}


def play(group: Group) -> None:
    group.begin("The Road to Perdition Wells")
    for player, (name, devotion, skill) in POSSE.items():
        seat = group.seat(player)
        group.make(creation.make_character, seat, seat=seat, devotion=devotion, name=name)
        group.make(creation.teach_skill, sheet=group.made(Sheet)[0], skill=skill)
    calamity, deacon, doc, jubal = group.saga.party(Sheet)
    group.make(gear.get_goods, calamity, sheet=calamity, goods="Lightiron vest")
    group.make(gear.get_goods, doc, sheet=doc, goods="Snake oil")
    group.make(start_session)
    livery = demos.prepare_fight(group, "Trouble at the livery", {"Bandit": 3}, joining.add_foes)
    demos.prepare_fight(group, "The whipsnake den", {"Whipsnake": 3}, joining.add_foes)
    _last_time(group, doc, jubal)

    bandit = livery.sheets(group.saga)[0]
    demos.tick(group, "Every horse")
    group.make(foes.start_prepared, prepared=livery)
    group.make(initiative.get_the_drop, side="party")
    group.make(joining.add_foes, foe="Company rifleman", strides=8)
    group.make(tactics.take_cover, jubal, sheet=jubal)
    group.make(tactics.stride, deacon, sheet=deacon)
    group.make(checks.bless, deacon, sheet=deacon, whom=calamity)
    gun, dice = calamity.weapons[0], {"shot": [5, 2, 4]}
    group.make(guns.shoot, calamity, sheet=calamity, weapon=gun, target=bandit, dice=dice)


def _last_time(group: Group, doc: Sheet, jubal: Sheet) -> None:
    _the_task_so_far(group)
    group.make(folks.make_npc, calling="Gambler", name="Silas Crane")
    group.make(folks.make_npc, calling="Outlaw boss", name="Mother Ruin")
    made = demos.prepare(group, Path(__file__).parent / "evening.md")
    demos.reveal(group, made, "Widow Ames", "Silas Crane", "Gant's livery")
    demos.tick(group, "The well used to ring", "The rope was cut", "The dry well")
    demos.hand_out(group, made["The note in the bucket"])
    group.make(stage.show_on_tv, subject=made["The town plat"])
    group.make(wounds.take_damage, sheet=jubal, damage=3, limb=Limb.LEFT_LEG)
    group.make(wounds.take_damage, sheet=doc, damage=2)
    demos.wrap_up(
        group,
        left_off="Outside the livery, with the note. Jubal's leg is broken from the well.",
        still_open=["Who paid to have the rope cut?"],
        private={"Ana": "You knew Silas Crane's shuffle before he had finished it."},
    )


def _the_task_so_far(group: Group) -> None:
    for name, whereabouts in RELICS.items():
        group.make(quest.hide_relic, name=name, whereabouts=whereabouts)
    key, bell, _secret = group.saga.all(quest.Relic)
    group.make(quest.find_relic, relic=key)
    group.make(quest.return_relic, relic=key)
    group.make(quest.send_dream, relic=bell, text="A bell is ringing under black water. It stops.")
    group.make(quest.drain_life, by=2)
    town, _settlers, company, *_others = group.saga.all(standing.Community)
    group.make(standing.change_standing, community=town, by=2, why="Dug out the flooded mine")
    group.make(standing.change_standing, community=company, by=-2, why="Told who flooded it")
    group.make(standing.add_community, name="Perdition Wells")
    group.make(standing.go_among, community=group.made(standing.Community)[0])


def add_settler(group: Group) -> None:
    born = date(group.saga.now.year - group.source.randint(18, 80), group.source.randint(1, 12), 9)
    group.make(folks.make_npc, calling="Laborer", hidden=False, born=born)

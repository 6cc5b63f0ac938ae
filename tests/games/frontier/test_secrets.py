"""Twin Sagas that differ only in a secret must look the same to a player."""

import pytest

from games.engine import Cup, Event
from games.frontier import checks, gear, healing, quest, standing, wounds
from games.frontier.combat import guns, initiative, joining, tactics
from games.frontier.model.belongings import Garment, Gear, Use
from games.frontier.model.sheet import Limb
from games.frontier.model.weapons import Arm, Weapon
from games.kit import fight_moves
from games.testing import MemoryTable
from sagas.testing import drawn, screen_of
from tests.games.frontier.posse import fight, folk, hero


@pytest.fixture
def twins():
    return MemoryTable.begun("frontier"), MemoryTable.begun("frontier")


def screens(table, player, *subjects):
    paths = [tab.name for tab in table.game.player_tabs]
    paths += [f"{tab}/{one.id}" for one in subjects for tab in ("sheet", "gear", "actions")]
    return [
        drawn(screen_of(table.game, table.store, table.seat_of(player), path)) for path in paths
    ]


def test_a_foes_lightiron_and_pockets_do_not_show(twins):
    secrets = {
        "clothes": [Garment(name="Vest", lightiron=2)],
        "gear": [Gear(name="Deed")],
        "scrap": 9,
    }
    views = []
    for table, fields in zip(twins, ({}, secrets), strict=True):
        ada, foe = hero(table, arm=Arm.SIX_GUN), folk(table, **fields)
        fight(table, foe)
        shot = table.rehearse(guns.shoot, ada, sheet=ada, weapon=ada.weapons[0], target=foe)
        views.append((screens(table, ada, foe), shot.forecasts))
    assert views[0] == views[1]


def test_a_relics_whereabouts_and_an_undreamt_relic_do_not_show(twins):
    views = []
    for table, secret in zip(twins, ("the mine", "the chapel"), strict=True):
        ada = hero(table)
        table.make(quest.hide_relic, name="the Bell", whereabouts=secret)
        table.make(quest.send_dream, relic=table.made(quest.Relic)[0], text="It tolls.")
        told = table.told(ada)
        table.make(quest.hide_relic, name=f"the key to {secret}")
        views.append((told, table.told(ada), screens(table, ada)))
    assert views[0] == views[1]


def test_nothing_is_said_of_an_npc_whom_the_players_have_not_met(table):
    ada, stranger = hero(table), folk(table, audience=[])
    table.make(wounds.take_damage, sheet=stranger, damage=6, limb=Limb.LEFT_ARM)
    assert table.told(ada) == ""
    assert table.seen_by(table.seat_of(ada)).all(Event) == []


def test_what_an_npc_picks_up_is_not_announced(table):
    ada, foe = hero(table), folk(table)
    table.make(gear.get_goods, sheet=foe, goods="Lightiron vest")
    assert table.told(ada) == ""


def test_nothing_is_measured_from_a_foe_who_is_hidden_again(table):
    ada, foe = hero(table), folk(table, "Silas")
    fight(table, foe)
    table.put(table.fresh(foe).model_copy(update={"audience": []}))
    table.make(tactics.stride, ada, sheet=ada)
    assert "Silas" not in table.told(ada) + str(screens(table, ada))


def test_a_refusal_does_not_tell_whether_an_npc_has_bandages(table):
    ada = hero(table)
    foe = folk(table, bleeding=True, gear=[Gear(name="Lint", use=Use.BANDAGES)])
    fight(table, foe)
    assert table.refusal(healing.dress_wound, ada, sheet=ada, patient=foe).rule == "Bleeding"


def test_a_new_settlement_is_unknown_until_the_posse_goes_there(table):
    ada = hero(table)
    table.make(standing.add_community, name="Perdition Wells")
    [town] = table.made(standing.Community)
    assert "Perdition" not in table.told(ada) + str(screens(table, ada))
    table.make(standing.go_among, community=town)
    assert "Perdition" in str(screens(table, ada))


def test_a_check_called_in_secret_is_answered_in_secret(table):
    ada, bo = hero(table), hero(table, "Bo")
    table.make(checks.call_check, sheets=[ada], attribute="Smarts", secretly=True)
    table.roll([4], checks.answer_check, ada, prompt=table.made(checks.CalledCheck)[0])
    assert ("Success" in table.told(ada), table.told(bo)) == (True, "")


def test_a_death_by_a_secret_blow_is_heard_of_and_the_killer_is_not(table):
    ada, bo, foe = hero(table, arm=Arm.SIX_GUN), hero(table, "Bo"), folk(table, nameless=True)
    fight(table, foe)
    table.roll([6], guns.shoot, ada, sheet=ada, weapon=ada.weapons[0], target=foe, secretly=True)
    assert "Bandit dies of wounds" in table.told(bo)
    assert "Ada" not in table.told(bo)


def test_the_death_of_a_stranger_is_not_heard_of(table):
    ada, stranger = hero(table), folk(table, audience=[], nameless=True)
    table.make(wounds.take_damage, sheet=stranger, damage=6)
    assert (table.fresh(stranger).fate, table.told(ada)) == ("died of wounds", "")


def test_a_player_who_ends_the_round_is_not_asked_for_a_lurkers_dice(table):
    ada, boss = hero(table), folk(table, "Ruin", hp=1)
    table.make(joining.start_fight, opening="foes", named=[folk(table), boss])
    table.make(wounds.take_damage, sheet=boss, damage=6, limb=Limb.LEFT_ARM)
    table.make(fight_moves.hide_fighter, sheet=boss)
    table.make(initiative.next_turn)
    table.make(initiative.end_turn, ada, sheet=ada, dice=Cup(real=True))
    assert "Death's door" in table.told()
    assert "Ruin" not in table.told(ada)
    assert "Death" not in table.told(ada)


@pytest.mark.parametrize(
    "weapon",
    [
        Weapon(name="Holstered", arm=Arm.SIX_GUN),
        Weapon(name="Empty", arm=Arm.SIX_GUN, drawn=True, fired=6),
        Weapon(name="Out of reach", arm=Arm.KNIFE, drawn=True),
    ],
    ids=str,
)
def test_a_hidden_foe_gets_ready_unheard_when_the_foes_attack_together(table, weapon):
    ada, wolf = hero(table), folk(table, "Wolf", arm=Arm.KNIFE)
    lurker = folk(table, "Lurker", weapons=[weapon])
    fight(table, wolf, lurker, strides=4)
    table.make(fight_moves.hide_fighter, sheet=lurker)
    table.make(initiative.next_turn)
    alone = table.fork()
    alone.make(fight_moves.attack_together, foes=[wolf])
    table.make(fight_moves.attack_together, foes=[lurker, wolf])
    assert "Lurker" in table.told()
    assert table.told(ada) == alone.told(ada)

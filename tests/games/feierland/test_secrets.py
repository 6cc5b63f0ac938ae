from games.common.editing import edit
from games.common.timekeeping import step_clock
from games.feierland.combat import attacks, foes
from games.feierland.model.classes import Attribute
from games.feierland.model.sheet import Gear
from games.feierland.party import followers
from games.feierland.rolls import calls, opposed
from games.kit import fight_moves
from games.kit.foes import PreparedFight, prepare_fight, prepare_npc, start_prepared
from sagas.testing import all_seen
from tests.games.feierland.colony import Colony


def seen_by(table, sheet):
    return all_seen(table.game, table.memory, table.last.entry, table.seat_of(sheet))


def test_a_foes_hp_morale_abilities_and_pockets_never_reach_a_player():
    def skirmish(**secrets):
        table = Colony.begun("feierland")
        bran, wolf = table.hero(), table.foe(**secrets)
        table.fight(wolf)
        odds = table.rehearse(attacks.attack, bran, sheet=bran, target=wolf)
        table.roll([15, 3], attacks.attack, bran, sheet=bran, target=wolf)
        after_the_hit = seen_by(table, bran)
        table.roll([2, 2], followers.morale_check, sheet=wolf)
        return odds, after_the_hit, seen_by(table, bran)

    other = {"hp": 9, "max_hp": 99, "morale": 11, "coins": 5, "abilities": ["Canary"]}
    assert skirmish() == skirmish(**other, gear=[Gear(name="Canary")])


def test_a_hidden_npc_bleeds_and_dies_unseen(table):
    bran, spy = table.hero(), table.foe("Canary", audience=[])
    table.wound(spy, faces=[20, 1, 6, 6])
    assert table.told(bran) == ""
    table.roll([20, 1, 20], step_clock, step="an hour")
    assert "Canary is dead" in table.told()
    assert "Canary" not in str(seen_by(table, bran))


def test_a_hidden_npc_cannot_be_opposed_until_a_fight_shows_them(table):
    bran, spy = table.hero(), table.foe("Canary", audience=[])
    contest = {"sheet": bran, "rival": spy, "attribute": "WIS", "their_attribute": "DEX"}
    assert "no longer here" in table.refusal(opposed.opposed_check, bran, **contest).reason
    table.fight(spy)
    table.make(opposed.opposed_check, bran, **contest)
    assert "against Canary" in table.told(bran)


def test_an_npc_is_hidden_until_met(table):
    bran = table.hero()
    table.make(foes.make_npc, name="Canary")
    assert "Canary" not in str(seen_by(table, bran))


def test_a_hidden_attackers_victim_is_seen_to_fall_and_the_attacker_is_not(table):
    bran, cy, spy = table.hero(hp=0), table.hero("Cy"), table.foe("Canary")
    table.fight(spy)
    table.make(fight_moves.hide_fighter, sheet=spy)
    table.roll([15, 3, 6, 6], attacks.attack, sheet=spy, target=bran)
    assert "Bran is dead. Head mangled by something unseen." in table.told(cy)
    assert "Canary" not in str(seen_by(table, bran))


def test_a_foe_lying_in_wait_does_not_show_in_initiative():
    def ambush(lurking):
        table = Colony.begun("feierland")
        bran = table.hero()
        table.make(prepare_fight, name="The ford")
        [ford] = table.made(PreparedFight)
        table.make(prepare_npc, into=ford, sheet=table.foe())
        if lurking:
            quick = table.foe("Canary", attributes=dict.fromkeys(Attribute, 18), audience=[])
            table.make(prepare_npc, into=ford, sheet=quick, hidden=True)
        table.roll([4, 3], start_prepared, prepared=ford)
        return table.told(bran)

    assert ambush(lurking=True) == ambush(lurking=False)


def test_a_roll_called_in_secret_is_answered_in_secret(table):
    bran, cy = table.hero(), table.hero("Cy")
    table.make(calls.call_roll, sheets=[bran], attribute="WIS", secretly=True)
    table.roll([3], calls.answer_check, bran, prompt=table.prompt)
    assert (table.told(bran).endswith("Pass"), table.told(cy)) == (True, "")


def test_a_waiting_blow_follows_an_attacker_who_is_renamed_or_hidden(table):
    bran, spy = table.hero(shield=True), table.foe()
    table.fight(spy, first="foes")
    table.roll([12, 4], attacks.attack, sheet=spy, target=bran)
    table.make(edit, record=spy, field="name", value="Canary")
    assert table.prompt.title == "Bran faces a hit for 4 from Canary"
    table.make(fight_moves.hide_fighter, sheet=spy)
    assert "Canary" not in str(seen_by(table, bran))


def test_a_wound_on_a_foe_who_drops_out_of_sight_falls_unseen(table):
    bran, spy = table.hero(), table.foe("Canary", hp=0)
    table.fight(spy)
    table.roll([12, 1, 1], attacks.attack, bran, sheet=bran, target=spy)
    table.roll([1], fight_moves.hide_fighter, sheet=spy)
    assert len(table.fresh(spy).wounds) == 1
    assert "Canary" not in str(seen_by(table, bran))


def test_a_hidden_foes_blow_is_not_told_to_bystanders_when_the_foes_attack_together(table):
    bran, cy, lurker = table.hero(shield=True), table.hero("Cy"), table.foe("Lurker")
    table.fight(table.foe(), lurker, first="foes")
    table.make(fight_moves.hide_fighter, sheet=lurker)
    table.roll([15, 3], fight_moves.attack_together, foes=[lurker], targets=[bran])
    assert table.prompt.owner == bran.id
    assert "Bran" not in table.told(cy)

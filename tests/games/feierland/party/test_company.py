import pytest

from games.common.editing import hand_over
from games.engine import Cup, Event, Refusal
from games.feierland.combat import aftermath, attacks
from games.feierland.harm import graveyard
from games.feierland.model.fight import place_of
from games.feierland.model.sheet import Sheet
from games.feierland.party import experience, followers, levels
from games.kit import fight_moves


def hire(table, leader):
    table.make(followers.hire_henchman, leader, sheet=leader)
    return table.made(Sheet)[0]


@pytest.mark.parametrize(("hit_dice", "xp"), [(1, 10), (3, 90), (5, 250)])
def test_a_foe_is_worth_ten_times_its_hit_dice_squared(hit_dice, xp):
    assert experience.foe_xp(hit_dice, 17, 0) == xp


def test_3_hd_with_ac_18_and_an_ability_is_50_each_to_five_survivors(table):
    party = [table.hero(name) for name in "ABCDEF"]
    hire(table, party[1])
    wight = table.foe(hit_dice=3, base_ac=18, abilities=["Cold"])
    table.fight(wight)
    table.make(graveyard.lose_soul, sheet=party[0])
    table.make(fight_moves.leave_fight, sheet=wight)
    table.make(aftermath.end_fight)
    assert [table.fresh(sheet).xp for sheet in party] == [0, 50, 50, 50, 50, 50]


def test_foes_outwitted_are_worth_the_same(table):
    bran = table.hero()
    table.make(experience.reward_foes, hit_dice=3, armoured=True, abilities=1, count=2)
    assert table.fresh(bran).xp == 500


@pytest.mark.parametrize(("magical", "xp"), [(False, 500), (True, 100)])
def test_treasure_is_1_xp_a_coin_and_magic_a_fifth(table, magical, xp):
    bran, _ = table.hero(), table.hero("Cy")
    table.make(experience.reward_treasure, value=1000, magical=magical)
    assert (table.fresh(bran).xp, table.fresh(bran).coins) == (xp, 500)


@pytest.mark.parametrize("deed", experience.Deed)
def test_a_deed_earns_up_to_100_xp_a_level(table, deed):
    bran = table.hero(Fighter=2, Rogue=1)
    table.make(experience.reward_deed, deed=deed)
    assert table.fresh(bran).xp == 300
    assert table.refusal(experience.reward_deed, deed=deed, rate=110).field == "rate"


def test_a_session_may_start_where_half_the_party_has_been(table):
    bran, _ = table.hero(), table.hero("Cy")
    table.make(experience.discover, name="A hole", sheets=[bran])
    [hole] = table.made(experience.ThingOfInterest)
    assert (table.fresh(bran).xp, experience.may_start_at(table.saga, hole)) == (100, True)
    table.hero("Di")
    assert "half" in table.refusal(experience.start_at, thing=hole).reason


@pytest.mark.parametrize(("cha", "most"), [(5, 1), (13, 3)])
def test_cha_sets_how_many_henchmen_will_follow(table, cha, most):
    bran = table.hero(CHA=cha)
    for _ in range(most):
        hire(table, bran)
    assert "No more" in table.refusal(followers.hire_henchman, bran, sheet=bran).reason


def test_a_henchman_is_played_by_their_leaders_player_alone(table):
    bran, cy, wolf = table.hero(), table.hero("Cy"), table.foe()
    henchman = hire(table, bran)
    table.fight(wolf)
    assert "not yours" in table.refusal(attacks.attack, cy, sheet=henchman, target=wolf).reason
    table.roll([11, 2], attacks.attack, bran, sheet=henchman, target=wolf)
    assert table.fresh(wolf).hp == 28


def test_a_dead_leaders_henchman_can_be_handed_over_and_take_a_class(table):
    bran = table.hero()
    henchman = hire(table, bran)
    table.make(graveyard.lose_soul, sheet=bran)
    table.make(hand_over, character=henchman, seat=bran.owner)
    table.roll([9], levels.level_up, bran, sheet=henchman, calling="Fighter")
    assert (table.fresh(henchman).level, table.fresh(henchman).max_hp) == (1, 9)


def test_a_rogue_has_one_contact_of_their_level_for_each_rogue_level(table):
    bran = table.hero(Rogue=2, Fighter=3)
    for trade in "Fence", "Vulture":
        table.make(followers.call_contact, bran, sheet=bran, trade=trade)
    assert table.made(Sheet)[0].level == 2
    assert "not on offer" in table.refusal(followers.call_contact, bran, sheet=bran).reason


def test_the_reaction_bands():
    bands = ["Attacks"] * 2 + ["Hostile"] * 3 + ["Uncertain"] * 3 + ["Open to talk"] * 3
    assert [followers.reaction(n).text for n in range(1, 14)] == bands + ["Friendly"] * 2


def test_cha_sways_a_reaction(table):
    bran = table.hero(CHA=13)
    table.roll([4, 4], followers.reaction_roll, bran, sheet=bran)
    assert table.told().endswith("9 Open to talk")


@pytest.mark.parametrize(("faces", "out"), [([4, 4], False), ([4, 5], True)])
def test_morale_breaks_above_the_score_which_a_leaders_cha_raises(table, faces, out):
    henchman = hire(table, table.hero(CHA=13))
    table.fight()
    table.roll(faces, followers.morale_check, sheet=henchman)
    assert (place_of(table.saga, henchman) is None) is out


def test_a_recruited_foe_is_seen_and_their_saves_come_onto_the_partys_calendar(table):
    bran, wolf = table.hero(), table.wound(table.foe(audience=[]), faces=[1, 1, 6, 6])
    table.make(followers.recruit, sheet=wolf, leader=bran)
    seen = table.seen_by(table.seat_of(bran))
    assert (seen.get(Sheet, wolf.id).hp, len(seen.all(Event))) == (30, 2)


def test_a_player_cannot_give_a_henchman_a_free_level(table):
    bran = table.hero()
    refusal = table.refusal(levels.level_up, bran, sheet=hire(table, bran), calling="Fighter")
    assert "own character" in refusal.reason


def test_a_foe_recruited_in_mid_fight_stops_fighting_and_counts_as_defeated(table):
    bran, wolf = table.hero(), table.foe(hit_dice=3)
    table.fight(wolf)
    table.make(followers.recruit, sheet=wolf, leader=bran)
    table.make(aftermath.end_fight)
    assert table.fresh(bran).xp == 90


def test_a_new_henchmans_hp_can_be_rolled_with_real_dice(table):
    bran = table.hero()
    with pytest.raises(Refusal, match="follower's HP"):
        table.make(followers.hire_henchman, bran, sheet=bran, dice=Cup(real=True))


def test_a_follower_is_a_person_whose_want_and_secret_are_the_gms(table):
    bran = table.hero()
    for _ in range(2):
        table.make(followers.hire_henchman, bran, sheet=bran)
    first, second = table.saga.all(Sheet, owner=bran.id)
    assert all([first.look, first.manner, first.want, first.secret])
    assert first.want != second.want
    known = table.seen_by(table.seat_of(bran)).get(Sheet, first.id)
    assert (known.look, known.want, known.secret) == (first.look, "", "")

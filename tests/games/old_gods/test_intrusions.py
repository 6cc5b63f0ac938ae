from games.common.sessions import start_session
from games.old_gods import intrusions
from games.old_gods.health import recovery
from games.old_gods.intrusions import accept_intrusion, player_intrusion, refuse_intrusion
from games.old_gods.model.belongings import Ability
from games.old_gods.rolls.tasks import task


def test_accepting_nets_1_xp_and_1_for_the_friend_picked(either):
    party = odessa, _, amos = either.pc(), either.pc("Junie"), either.pc("Amos")
    either.make(intrusions.intrude, sheet=odessa, text="The lamp goes out.")
    [prompt] = either.prompts(odessa)
    assert either.refusal(accept_intrusion, odessa, prompt=prompt, friend=odessa).field == "friend"
    either.answers(odessa, accept_intrusion, friend=amos)
    assert [either.fresh(sheet).xp for sheet in party] == [1, 0, 1]


def test_a_character_alone_can_still_accept(table):
    odessa = table.pc()
    table.make(intrusions.intrude, sheet=odessa)
    assert table.answers(odessa, accept_intrusion).xp == 1


def test_refusing_costs_1_xp_and_so_needs_1(either):
    odessa = either.pc(xp=1)
    for _ in range(2):
        either.make(intrusions.intrude, sheet=odessa)
    first, second = either.prompts(odessa)
    either.make(refuse_intrusion, odessa, prompt=first)
    refusal = either.refusal(refuse_intrusion, odessa, prompt=second)
    assert refusal.reason == "That costs 1 XP, and Odessa has 0."


def test_on_the_screen_a_natural_1_pays_and_cannot_be_refused(table):
    odessa, junie = table.pc(xp=1), table.pc("Junie")
    table.does(odessa, task, 1)
    table.make(intrusions.intrude_on_a_1, prompt=table.prompts()[0])
    assert (
        "not on offer"
        in table.refusal(refuse_intrusion, odessa, prompt=table.prompts(odessa)[0]).reason
    )
    assert (table.answers(odessa, accept_intrusion).xp, table.fresh(junie).xp) == (2, 1)


def test_in_the_srd_a_natural_1_pays_nothing(srd):
    odessa = srd.does(srd.pc(), task, 1)
    srd.make(intrusions.intrude_on_a_1, prompt=srd.prompts()[0], text="The rope parts.")
    assert "The rope parts." in srd.told(odessa)
    assert (srd.fresh(odessa).xp, srd.prompts(odessa)) == (0, [])


def test_a_drawn_complication_is_the_gms_until_it_is_offered(table):
    odessa = table.pc()
    table.make(intrusions.draw_complication)
    drawn = intrusions.idea(table.saga)
    assert (table.told(odessa), intrusions.idea(table.seen_by(table.seat_of(odessa)))) == ("", "")
    table.make(intrusions.intrude, sheet=odessa)
    assert (table.prompts(odessa)[0].text, intrusions.idea(table.saga)) == (drawn, "")
    assert len({row.text for row in intrusions.COMPLICATIONS.rows}) >= 50


def test_on_the_screen_the_first_player_intrusion_of_a_session_is_free(table):
    odessa = table.pc(xp=2)
    assert [table.does(odessa, player_intrusion).xp for _ in range(2)] == [2, 1]
    table.make(start_session)
    assert table.does(odessa, player_intrusion).xp == 1


def test_insight_gives_another_after_each_10_hour_rest(table):
    odessa = table.pc(xp=3, abilities=[Ability(name="Insight")])
    assert [table.does(odessa, player_intrusion).xp for _ in range(3)] == [3, 3, 2]
    table.make(recovery.rest_party, length="10 hours")
    assert [table.does(odessa, player_intrusion).xp for _ in range(2)] == [2, 1]


def test_in_the_srd_every_player_intrusion_costs_1_xp(srd):
    assert srd.does(srd.pc(xp=1), player_intrusion).xp == 0

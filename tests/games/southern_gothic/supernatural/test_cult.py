import pytest

from games.common import sessions
from games.engine import Record
from games.southern_gothic.creation import new_character
from games.southern_gothic.model.roots import Rank, Step
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.supernatural import cult, cult_members
from games.southern_gothic.supernatural.cult import Cult, CultSummons, Roster
from games.southern_gothic.town import townsfolk
from games.testing.table import MemoryTable, rows_of
from tests.games.southern_gothic.town_helpers import LANDLORD, SHERIFF, bound

DICE = {
    "Cult Name": [1],
    "Cult Name #2": [4],
    "Cult Name #3": [9],
    "Cult Requirement": [1],
    "Cult Hangout": [3],
    "The Cult's Wealth": [7],
}
PROTESTANT, LAPSED, ANTI_CHRIST = [1, 1, 1], [6, 1, 1], [6, 6, 6]


@pytest.fixture
def pair(table):
    return bound(table, SHERIFF, LANDLORD)


def falls(table, sheet, dice):
    table.roll(dice, new_character.roll_step, sheet, sheet=sheet, step=Step.GRACE)


def rank_of(table, sheet):
    return table.fresh(sheet).roots.cult_rank


def test_the_cult_has_a_name_a_price_a_hangout_and_d10_plus_10_wealth(table):
    table.make(cult.raise_cult, dice=DICE)
    made = table.saga.get(Cult)
    assert made.name == "The Hidden Auxiliary of Him Below"
    assert ("teeth" in made.requirement, "cooler" in made.hangout) == (True, True)
    assert table.saga.get(Roster).wealth == 17
    table.make(cult.rename_cult, name="The Midnight Supper Club of the Black Goat")
    assert table.refusal(cult.rename_cult, name="The Reformed Choir of the Dry Well").field


def test_it_starts_with_a_leader_and_seven_members_made_as_they_are_needed(table):
    table.make(cult.raise_cult)
    ranks = [post.rank for post in table.saga.get(Roster).posts]
    assert [ranks.count(rank) for rank in Rank] == [1, 1, 2, 4]
    table.make(cult_members.fill_post, post=2)
    assert [npc.roots.cult_rank for npc in table.saga.npcs(Sheet)] == [Rank.LEADER, Rank.OFFICER]


def test_the_anti_christ_makes_the_rolls_and_leads(table, pair):
    beast, other = pair
    falls(table, beast, ANTI_CHRIST)
    table.make(cult.raise_cult)
    assert (table.saga.find(Cult), table.told(other)) == (None, "")
    table.make(cult.answer_calling, beast, prompt=table.made(CultSummons)[0], dice=DICE)
    assert (rank_of(table, beast), table.told(other)) == (Rank.LEADER, "")
    assert table.refusal(cult_members.fill_post, post=0).reason == "The Anti-Christ leads the Cult."


def test_god_rolls_for_an_anti_christ_who_is_away(table, pair):
    falls(table, pair[0], ANTI_CHRIST)
    table.make(sessions.mark_presence, seat=table.seat_of(pair[0]), here=False)
    table.make(cult.raise_cult)
    assert rank_of(table, pair[0]) is Rank.LEADER


def test_the_leader_gives_way_when_the_anti_christ_appears(table, pair):
    table.make(cult.raise_cult)
    [leader] = table.saga.npcs(Sheet)
    falls(table, pair[0], ANTI_CHRIST)
    assert (rank_of(table, pair[0]), rank_of(table, leader)) == (Rank.LEADER, Rank.MEMBER)
    assert "leads" not in table.told(pair[1])


def test_non_protestants_join_as_regular_members_and_can_rise_or_leave(table, pair):
    devout, lapsed = pair
    falls(table, devout, PROTESTANT)
    falls(table, lapsed, LAPSED)
    table.make(cult.raise_cult)
    assert table.refusal(cult_members.join_cult, sheet=devout).reason == "No Protestant may join."
    table.make(cult_members.join_cult, sheet=lapsed)
    assert (rank_of(table, lapsed), table.told(devout)) == (Rank.MEMBER, "")
    table.make(cult_members.fill_post, post=1, sheet=lapsed)
    assert rank_of(table, lapsed) is Rank.SECOND
    assert table.seen_by(table.seat_of(lapsed)).find(Roster)
    table.make(cult_members.leave_cult, lapsed, sheet=lapsed)
    assert not table.seen_by(table.seat_of(lapsed)).find(Roster)


def test_one_member_found_out_reveals_the_cult_but_not_its_roll(table, pair):
    outsider, member = pair
    table.make(cult.raise_cult)
    table.make(cult_members.join_cult, sheet=member)
    table.make(cult_members.expose_cultist, member, sheet=member)
    seen = table.seen_by(table.seat_of(outsider))
    assert (bool(seen.find(Cult)), seen.find(Roster)) == (True, None)
    assert [sheet.roots.cult_rank for sheet in seen.all(Sheet)] == [None, Rank.MEMBER]


def test_an_outsider_cannot_tell_a_town_with_a_cult_from_one_without():
    def seen(with_a_cult):
        table = MemoryTable.begun("southern_gothic")
        outsider, member = bound(table, SHERIFF, LANDLORD)
        table.source.seed(2)
        if with_a_cult:
            table.make(cult.raise_cult, dice=DICE)
            table.make(cult_members.join_cult, sheet=member)
        else:
            table.make(townsfolk.make_townsperson)
        state = table.seen_by(table.seat_of(outsider))
        records = [state.find(Record, id) for id in sorted(rows_of(table.store))]
        refusal = table.refusal(
            cult.rename_cult, outsider, name="The Hidden Auxiliary of Him Below"
        )
        return [record for record in records if record], refusal.reason

    assert seen(True) == seen(False)

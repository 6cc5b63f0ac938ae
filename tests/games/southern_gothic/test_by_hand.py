from games.common import editing
from games.engine import editable
from games.southern_gothic import removal
from games.southern_gothic.demo import evening
from games.southern_gothic.law import trial
from games.southern_gothic.law.prison import Execution
from games.southern_gothic.model.court import Trial
from games.southern_gothic.model.death import LastWords
from games.southern_gothic.model.roots import Rank
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute, Custody, Grace, Nature, Vibe
from games.southern_gothic.supernatural import cult, cult_members
from games.testing import MemoryTable
from games.testing.table import rows_of
from tests.games.southern_gothic.play_helpers import npc, pc, prompts


def edited(table, sheet, field, value, by=None):
    table.make(editing.edit, by, record=sheet, field=field, value=value)
    return table.fresh(sheet)


def test_what_is_gods_to_give_is_not_a_players_to_edit(table):
    earl = pc(table)
    table.make(trial.accuse, sheet=earl)
    viewer = table.seen_by(table.seat_of(earl)).viewer
    mine = {field.path for field in editable(earl, viewer)}
    gods = {"grace", "fate", "custody", "nature", "witch", "werewolf", "blessings", "fixed_hp"}
    assert (mine & gods, {"hp", "purse.wealth", "job"} - mine) == (set(), set())
    assert list(editable(table.saga.all(Trial)[0], viewer)) == []


def test_god_can_make_one_anti_christ_by_hand(table):
    earl, darla = pc(table), pc(table, "Darla")
    table.make(cult.raise_cult)
    assert edited(table, earl, "grace", Grace.ANTI_CHRIST).roots.cult_rank is Rank.LEADER
    assert table.refusal(
        editing.edit, record=darla, field="grace", value=Grace.ANTI_CHRIST
    ).waivable


def test_a_vibe_changed_by_hand_follows_its_rules_both_ways(table):
    earl = pc(table, being=6, brawn=6)
    angel = edited(table, earl, "vibe", Vibe.ANGEL, earl)
    assert (angel.score(Attribute.BRAWN), angel.score(Attribute.BRAINS), angel.max_hp) == (8, 1, 11)
    assert edited(table, earl, "vibe", Vibe.GAMBLER, earl).attributes == earl.attributes


def test_a_player_cannot_edit_a_score_past_6(table):
    earl = pc(table, brawn=6)
    assert table.refusal(editing.adjust, earl, record=earl, field="attributes.Brawn", by=1).waivable


def test_a_name_that_is_taken_is_refused_unless_its_owner_is_hidden(table):
    earl, _, _ = pc(table), npc(table), npc(table, "Vern", audience=[])
    assert (
        "already"
        in table.refusal(editing.edit, earl, record=earl, field="name", value="otis").reason
    )
    assert edited(table, earl, "name", "Vern", earl).name == "Vern"


def test_death_custody_and_nature_set_by_hand_bring_their_rules(table):
    earl = pc(table, loan=20)
    edited(table, earl, "custody", Custody.DEATH_ROW)
    assert len(table.saga.all(Execution)) == 1
    earl = edited(table, earl, "fate", "drowned")
    assert (earl.hp, earl.purse.debt, table.saga.all(Execution)) == (0, 0, [])
    assert prompts(table, earl) == [LastWords]
    otis = edited(table, npc(table), "nature", Nature.VAMPIRE)
    assert (otis.hp, otis.hankering) == (20, 8)


def test_deleting_a_character_leaves_nothing_that_refers_to_them():
    table = MemoryTable("southern_gothic")
    evening.play(table)
    party = table.saga.party(Sheet)
    table.make(cult_members.join_cult, sheet=party[0], waive=True)
    for sheet in party:
        table.make(removal.delete_character, sheet=sheet)
        left = {row.kind for row in rows_of(table.store).values() if sheet.id in row.document}
        assert left == set()

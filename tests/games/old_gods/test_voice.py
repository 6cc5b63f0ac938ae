import pytest

from games.common import improvising, voice
from games.old_gods import calls
from games.old_gods.combat import bestiary
from games.old_gods.model.creatures import BESTIARY, Creature


@pytest.mark.parametrize("key", voice.SHAPES)
def test_each_table_to_improvise_from_is_the_games_own_and_repeats_nothing(table, key):
    rows = [row.text for row in table.game.tables[key].rows]
    plain = voice.tables_in(voice.PLAIN, but=())[key].rows
    assert len(rows) == len(set(rows) - {row.text for row in plain}) >= 36


def test_someone_improvised_is_a_hidden_person_with_a_level(table):
    table.make(improvising.improvise_person)
    [one] = table.made(Creature)
    assert all([one.look, one.manner, one.want, one.secret, one.health == 3 * one.level])
    assert one.audience == []


@pytest.mark.parametrize("fights", [False, True])
def test_people_made_together_each_have_a_want_of_their_own(table, fights):
    table.make(bestiary.make_creature, name="Guard", person=True, count=5, fights=fights)
    assert len({one.want for one in table.made(Creature)} - {""}) == 5


def test_a_named_creature_shows_its_look_and_keeps_its_ways_secret(table):
    ana, legend = table.seat("Ana"), BESTIARY.named("Hound")
    table.make(bestiary.call_up, name="Hound", fights=True)
    [whole], [seen] = table.made(Creature), table.seen_by(ana).all(Creature)
    assert (whole.secret, seen.secret, seen.look) == (legend.note, "", legend.look)


@pytest.mark.parametrize(
    ("text", "preset"),
    [
        ("To dodge, speed, difficulty 10.", {"stat": "Speed", "difficulty": "10"}),
        ("Might (Mining) difficulty 4", {"stat": "Might", "about": "Mining", "difficulty": "4"}),
    ],
)
def test_a_roll_written_in_a_note_fills_in_the_call(table, text, preset):
    [found] = calls.WRITTEN.within(table.saga, text)
    assert dict(found.button.preset) == preset

from games.common import editing, timekeeping
from games.southern_gothic.founding import stages
from games.southern_gothic.model import founding
from games.southern_gothic.town import places, weather
from games.southern_gothic.town.places import Locale
from tests.games.southern_gothic.town_helpers import run_to


def test_a_new_place_lies_in_the_home_state_or_in_another(table):
    run_to(table, founding.Stage.SEATING)
    table.roll([2, 1, 2, 1, 10], places.add_locale)
    [near] = table.made(Locale)
    assert (near.name, near.state) == ("Foggy Creek", places.home(table.saga).state)
    assert "sinkhole" in near.problem
    table.roll([7], places.add_locale, name="Des Moines", far=True, troubled=False)
    [far] = table.made(Locale)
    assert (far.state, far.problem) == ("Iowa", "")


def test_a_hidden_place_is_not_spoken_of(table):
    ana = table.seat("Ana")
    table.make(places.add_locale, hidden=True)
    assert table.told(ana) == ""
    table.make(places.reroll_problem, locale=table.made(Locale)[0])
    assert (table.told(ana), table.seen_by(ana).all(places.Locale)) == ("", [])


def test_the_death_penalty_follows_the_state_when_god_changes_it(table):
    table.roll([1], stages.roll_stage, stage=founding.Stage.STATE)
    table.make(editing.edit, record=places.home(table.saga), field="state", value="west virginia")
    assert not places.has_death_penalty(table.saga)


def test_the_weather_is_a_d6_that_holds_for_the_day(table):
    table.roll([3], weather.roll_weather)
    assert weather.today(table.saga).startswith("Fog")
    table.make(timekeeping.end_day)
    assert weather.today(table.saga) == ""

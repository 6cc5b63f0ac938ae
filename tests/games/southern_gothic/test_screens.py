import re

import pytest

from games.engine import FIRST_GM
from games.southern_gothic.creation import new_character, steps
from games.southern_gothic.founding import bond_pool
from games.southern_gothic.law import prison, trial
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.traits import Custody, Nature, Vibe
from games.southern_gothic.money import lotto, store
from games.testing.promises import TV
from sagas.screens.forms import MoveForm
from sagas.testing import drawn, screen_of
from tests.games.southern_gothic.play_helpers import act, grant, npc, pc
from tests.games.southern_gothic.town_helpers import BURIED, MARRIED, at_step, bound


def screen(table, seat, path=""):
    return screen_of(table.game, table.memory, seat, path)


def test_a_player_never_has_more_than_five_tabs(table):
    def tabs():
        return [tab.label for tab in screen(table, ana).tabs]

    ana = table.seat("Ana")
    assert tabs() == ["Founding", "Notes", "Chronicle"]
    table.make(bond_pool.found_in_a_hurry)
    assert tabs() == ["Sheet", "Gear", "Bonds", "Notes", "Chronicle"]
    table.make(new_character.start_character, seat=ana)
    assert tabs() == ["Create", "Sheet", "Gear", "Notes", "Chronicle"]


def test_a_section_keeps_its_address_and_is_only_for_the_seats_that_have_it(table):
    earl = table.seat_of(pc(table))
    assert "Ask the clerk" in drawn(screen(table, earl, "store"))
    assert "The docket" in drawn(screen(table, FIRST_GM, "courthouse"))
    assert not screen(table, earl).has_tab("courthouse")
    sections = screen(table, FIRST_GM).sections_of("places")
    assert [tab.label for tab in sections] == ["Town", "Store", "Courthouse"]


@pytest.mark.parametrize(
    ("fields", "tab", "reason"),
    [
        ({"blue": True}, "sheet", "−1 the blues"),
        ({"high": True, "vibe": Vibe.PILLBILLY}, "sheet", "−2 pills"),
        ({"nature": Nature.ZOMBIE, "brains": 0}, "sheet", "rotted"),
        ({"tier": 0}, "gear", "no EC"),
    ],
)
def test_a_lowered_number_gives_its_reason(table, fields, tab, reason):
    assert reason in drawn(screen(table, table.seat_of(pc(table, **fields)), tab))


def test_the_courthouse_lists_everyone_in_custody_and_nobody_else(table):
    npc(table, "Lester", job="guard in prison")
    held = [npc(table, f"Otis {one.name}", custody=one) for one in list(Custody)[1:]]
    held += [pc(table, custody=Custody.JAIL), pc(table, "Opal", custody=Custody.LIFE, benched=True)]
    assert sorted(map(str, prison.in_custody(table.saga))) == sorted(map(str, held))


def test_a_trial_stands_on_the_tv_until_the_jury_votes(table):
    earl = pc(table)
    table.make(trial.accuse, sheet=earl)
    assert "a juror acquits on 4+" in drawn(screen(table, TV))
    act(table, earl, trial.poll_jury, [4] * 7 + [3] * 5)
    assert "a juror acquits" not in drawn(screen(table, TV))
    votes = table.last.entry.lines[0].words[0].dice
    assert [vote.kept for vote in votes] == [True] * 7 + [False] * 5


def form_of(table, sheet, move, typed):
    return MoveForm(
        screen(table, table.seat_of(sheet)), move, {"sheet": [sheet.id]}, typed, "dialog"
    )


def test_only_a_gambler_is_asked_for_a_fourth_number(table):
    for name, vibe, asked in ("Earl", None, False), ("Vernon", Vibe.GAMBLER, True):
        html = form_of(table, pc(table, name, vibe=vibe), lotto.buy_lotto, {}).render()
        assert ('name="third"' in html, 'name="fourth"' in html) == (True, asked)


def test_only_a_typed_name_asks_whether_it_is_a_womans(table):
    sheet = at_step(table, bound(table, MARRIED, BURIED)[0], Step.NAME)
    for typed in {}, {"own": ["Sam Gantt"]}:
        html = form_of(table, sheet, steps.pick_name, typed).render()
        assert ('name="last"' in html, 'name="woman"' in html) == (True, bool(typed))


def test_a_latecomers_second_bond_starts_with_one_chosen(table):
    bound(table, MARRIED, BURIED)
    seat = table.seat("Late")
    table.make(new_character.start_character, seat, seat=seat)
    [sheet] = table.made(table.game.sheet)
    table.make(new_character.roll_step, sheet, sheet=sheet, step=Step.BONDS)
    assert re.search(r'name="bond"[^>]*checked', drawn(screen(table, seat, "create")))


def test_selling_asks_first_and_names_the_thing(table):
    earl = pc(table)
    grant(table, earl, "Shovel")
    assert re.search(
        r'hx-get="[^"]*moves/sell\?', drawn(screen(table, table.seat_of(earl), "gear"))
    )
    assert "Sell Shovel for" in form_of(table, earl, store.sell, {}).render()

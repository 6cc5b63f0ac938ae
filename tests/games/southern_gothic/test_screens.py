import re

import pytest

from games.common import timekeeping
from games.engine import FIRST_GM, Rehearsal, State
from games.kit import fight_moves
from games.southern_gothic.checks import attribute_tests
from games.southern_gothic.creation import new_character, steps
from games.southern_gothic.founding import bond_pool
from games.southern_gothic.law import prison, trial
from games.southern_gothic.model.founding import Stage
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.traits import Attribute, Custody, Nature, Vibe
from games.southern_gothic.money import lotto, store
from games.testing.promises import TV
from sagas.screens.forms import MoveForm
from sagas.testing import drawn, screen_of
from tests.games.southern_gothic.play_helpers import act, grant, npc, pc, up_next
from tests.games.southern_gothic.town_helpers import BURIED, MARRIED, at_step, bound, run_to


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


def test_the_tv_has_the_bond_pool_until_the_founding_is_over(table):
    table.seat("Ana"), table.seat("Ben")
    run_to(table, Stage.SHITHOLE)
    assert "Name the Shithole" in drawn(screen(table, TV))
    run_to(table, Stage.SEATING)
    table.make(bond_pool.roll_bond_pool)
    assert "Ana and Ben" in drawn(screen(table, TV))
    table.make(bond_pool.found_in_a_hurry)
    assert "Ana and Ben" not in drawn(screen(table, TV))


def test_a_player_is_offered_an_attack_only_when_they_may_make_it(table):
    def attackers():
        seats = {one.name: table.seat_of(one) for one in (earl, opal)}
        pages = {name: drawn(screen(table, seat, "sheet")) for name, seat in seats.items()}
        return [name for name, page in pages.items() if "moves/attack?" in page]

    earl, opal = pc(table), pc(table, "Opal")
    assert attackers() == ["Earl", "Opal"]
    table.make(fight_moves.start_fight, foes=[npc(table)])
    assert attackers() == []
    up_next(table, opal)
    assert attackers() == ["Opal"]


def test_the_form_for_a_jump_reads_only_the_townsfolk_whom_it_names(table, monkeypatch):
    for age in range(60, 100):
        npc(table, f"Aged {age}", age=age, nature=Nature.ZOMBIE if age == 99 else Nature.HUMAN)
    read, as_seen = [], State._as_seen
    monkeypatch.setattr(State, "_as_seen", lambda it, row: read.append(row) or as_seen(it, row))
    inputs = {"amount": ["1"], "unit": ["years"]}
    [odds] = Rehearsal(table.game, table.memory, FIRST_GM, timekeeping.jump_ahead, inputs).forecasts
    assert re.findall(r"Aged (\d+)", odds.text) == [str(age) for age in range(98, 88, -1)]
    assert odds.text.endswith("and others who are no older.")
    assert sum(row.shelf == "npcs" for row in read) == 12


def test_a_form_explains_the_attribute_that_is_chosen_and_no_other(table):
    earl = pc(table)
    sent = {"sheets": [earl.id], "attribute": ["Boast"]}
    form = MoveForm(screen(table, FIRST_GM), attribute_tests.call_test, {}, sent, "dialog")
    explained = set(re.findall(r'data-means="(\w+):', form.render()))
    assert explained & set(Attribute) == {"Boast"}

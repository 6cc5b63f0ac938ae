import re

import pytest
from playwright.sync_api import expect

from tests.support.people import PHONE, SMALL_PHONE


def picking(name):
    """A Trait's chip, whatever its rating."""
    return re.compile(rf"^\s*{name} \+")


def build_odile(ana):
    ana.tap("Build a character")
    ana.tap("Build a character")
    ana.sees("This cannot be empty")
    ana.fill("Name", "Odile")
    ana.fill("Age", 49)
    ana.look("go-gentle-name")
    ana.tap("Build a character")
    ana.tap("Brawling")
    ana.tap("Brawling up")
    ana.tap("Add a Trait")
    ana.fill("Name", "Crane driver")
    ana.fill("Rating", 10)
    ana.tap("Add a Trait")
    ana.sees("15 ✓")
    ana.tap("Add a power")
    ana.fill("Name", "Dead weight")
    ana.tap("Add a power")
    ana.tap("Roll a flaw")
    ana.look("go-gentle-build")
    ana.tap("Ready to play")


def test_from_creation_through_a_fight_to_recovery(evening):
    gm = evening.gm("Do Not Go Gentle")
    gm.look("go-gentle-empty")
    ana = evening.player("Ana")
    ana.look("go-gentle-welcome")
    build_odile(ana)
    ana.use_real_dice()
    gm.use_real_dice()

    ana.choose(picking("Crane driver"))
    ana.sees("To reach 10 with 3d6+8")
    ana.tap("Roll", "main")
    ana.real_dice(1, 1, 1)
    gm.reads("Success")

    gm.tap("Start a fight")
    gm.tap("Start a fight")
    gm.tap("Add", "#fight")
    gm.tap(re.compile("^Gunman"))
    ana.sees("Your turn")
    ana.knows_nothing_of("Taking cover")
    ana.tap("Odile, Attack: Gunman")
    ana.choose(picking("Brawling"))
    ana.sees("before their Traits")
    ana.look("go-gentle-attack")
    ana.tap("Attack")
    ana.real_dice(4, 4, 4)
    gm.reads("Gunman: damage 0 → 1")

    gm.tap("More for Gunman")
    gm.tap("Condition")
    gm.fill("Condition", "has the drop +1, 1 round")
    gm.tap("Add a condition")
    gm.look("go-gentle-foe")
    gm.tap("Gunman, Attack with Pistol +4, lethal: Odile")
    ana.sees("Gunman attacks Odile: 15, lethal")
    ana.look("go-gentle-defend")
    ana.tap("Defend")
    ana.real_dice(2, 2, 3)
    gm.reads("Odile: damage 0 → 10")
    ana.sees("Everyone has acted")
    gm.sees("+1 Condition Penalty for Odile")
    gm.look("go-gentle-round")
    gm.tap("End the round")
    ana.sees("Round 2")

    ana.tap("Odile, Attack: Gunman")
    ana.choose("Lethal: a weapon or a power")
    ana.tap("Attack")
    ana.real_dice(6, 6, 6)
    gm.reads("Gunman is out of action")
    gm.tap("End")
    gm.sees("The last round ends too: +1 Condition Penalty for Odile")
    gm.tap("End the fight")
    ana.sees("Heals 29 May")

    gm.tap("Time")
    gm.tap("End the day")
    ana.reads("Condition Penalty 2 → 0")
    gm.tap("Time")
    gm.tap("Jump ahead")
    gm.choose("Years")
    gm.sees("Odile will be 50, with an age penalty of −3")
    gm.tap(re.compile("^Jump to"))
    ana.reads("Odile recovers from bigger wounds")
    ana.sees("−3 where age matters")


def test_a_player_whose_character_dies_can_start_again(evening):
    gm = evening.gm("Do Not Go Gentle")
    ben = evening.player("Ben", SMALL_PHONE)
    ben.tap("Roll a Protagonist")
    gm.tap(re.compile("^Hurt "))
    gm.fill("Amount", 30)
    gm.sees("at death's door")
    gm.tap("Deal 30 damage")
    ben.sees("out of action", ".harm")
    gm.tap("Death")
    ben.reads("dies of their wounds")
    ben.tap("Roll a Protagonist")
    ben.sees("Condition Penalty", "main")
    expect(ben.page.locator(".harm")).to_have_count(0)


@pytest.mark.parametrize(("size", "theme"), [(PHONE, "dark"), (SMALL_PHONE, "light")])
def test_the_demo_is_fit_to_be_seen(evening, size, theme):
    gm, ana = evening.demo("go_gentle", size=size, theme=theme)
    gm.look(f"go-gentle-gm-table-{theme}")
    gm.tab("Prep")
    gm.tap("Cast")
    gm.look(f"go-gentle-gm-cast-{theme}")
    gm.tap("The Undertow")
    gm.look(f"go-gentle-gm-npc-{theme}")
    ana.knows_nothing_of("Undertow")
    ana.look(f"go-gentle-fight-{theme}")
    ana.tab("Sheet")
    ana.look(f"go-gentle-sheet-{theme}")
    ana.tap("Steady")
    ana.look(f"go-gentle-steady-{theme}")


def test_a_player_acts_on_anyone_they_have_met_from_their_page(evening):
    gm, ana = evening.demo("go_gentle", size=SMALL_PHONE)
    ana.tab("Notes")
    ana.knows_nothing_of("The Undertow")
    ana.tap(re.compile("Mister Cinder"), "main")
    ana.look("go-gentle-npc-sheet")
    ana.tap("Odile Marchetti: contest Mister Cinder")
    ana.tap("Contest")
    gm.reads("Odile Marchetti challenges Mister Cinder")


def test_a_prepared_fight_starts_in_one_tap_and_its_foes_attack_together(evening):
    gm, ana = evening.demo("go_gentle")
    gm.tap("End")
    gm.tap("End the fight")
    gm.tab("Prep")
    gm.tap("Cast")
    gm.tap(re.compile("^Zealot"))
    ana.tab("Notes")
    for secret in "Zealot", "Sniper":
        ana.knows_nothing_of(secret)
    gm.tap("Reveal Zealot")
    ana.sees("Zealot", "main")
    gm.tap("Fights")
    gm.tap("Start The raid on the clinic")
    gm.tap("More for Sniper")
    gm.tap("Act now")
    gm.tap("Attack together")
    gm.tap("Attack together")
    ana.sees("Sniper attacks Odile Marchetti")
    gm.sees("Registry agent 1 attacks Tobias Achterberg", ".fight")
    gm.look("go-gentle-together")
    gm.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    gm.look("go-gentle-together-phone")

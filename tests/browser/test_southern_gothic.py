"""Three Gothics in Foggy Creek: debt and a bite, a murder trial, and the years that follow."""

import re

from playwright.sync_api import expect

from tests.browser.gothic import card, in_time, start_gothic, with_dice
from tests.support.people import SMALL_PHONE


def test_three_gothics_from_a_loan_to_a_ghost_and_a_new_character(evening):
    gm, darla, earl, meemaw, vernon = evening.demo("southern_gothic", players=4)
    gm.look("gothic-table")
    with_dice(earl, "Defend", [5, 5], within="#prompts")
    gm.tap("End", "#fight")
    gm.tap("End the fight")

    borrow_and_fight(gm, darla, earl)
    start_gothic(gm, 3)
    darla.tab("Gear")
    darla.sees("Loan instalment", ".ledger")
    darla.tab("Sheet")
    stand_trial(gm, darla, meemaw)
    start_gothic(gm, 4)
    let_the_years_pass(gm, darla, meemaw, vernon)


def test_every_screen_fits_a_small_phone_in_daylight(evening):
    gm, darla = evening.demo("southern_gothic", size=SMALL_PHONE, theme="light")
    gm.tap("Bounce, DR 10")
    gm.tap("Call for a test")
    darla.choose(re.compile("Light a smoke"))
    darla.sees("83%", "#prompts")
    darla.tap("Roll", "#prompts")
    darla.tap("5 Boast")
    darla.tap("14 Dire")
    darla.sees("+5 Boast against DR 14")
    darla.look("gothic-small-test")
    darla.tap("Close")

    darla.tab("Gear")
    darla.tap("Store")
    darla.tap("Weapons")
    darla.tap("Buy Revolver for 12")
    darla.tap("Buy Shotgun for 16")
    darla.sees("That costs 16 Wealth, and Darla-Jean Tibbs has 2", "#refusal")
    darla.look("gothic-small-store")
    darla.tab("Gear")
    darla.sees("Revolver d8 ranged", "main")
    darla.look("gothic-small-gear")
    darla.tap("More", ".things")
    darla.tap(re.compile("^Sell for"))
    darla.tap(re.compile("^Sell Pack of cigarettes for"))
    expect(darla.page.locator(".things")).not_to_contain_text("Pack of cigarettes")
    expect(darla.page.locator(".things details[open]")).to_have_count(0)

    darla.tab("Sheet")
    gm.tap("Darla-Jean Tibbs", "#main")
    gm.tap("Curse")
    gm.choose("Vampire")
    gm.tap("Turn them")
    darla.sees("20/20", "main")
    gm.look("gothic-gods-sheet")
    gm.tab("Table")
    bring_on(gm, "Death")
    darla.look("gothic-small-fight")
    darla.knows_nothing_of("99/99")


def test_god_rolls_a_place_and_the_rules_draw_the_sagas_tables(evening):
    gm, _ = evening.demo("southern_gothic")
    gm.tab("Town")
    gm.tap("Roll a place nearby")
    gm.sees("Elsewhere · Mississippi", "main")
    gm.look("gothic-town")
    gm.tab("Rules")
    gm.tap("Fighting")
    gm.sees("Cantankerous Donkey", "main")
    gm.look("gothic-rules")


def bring_on(gm, foe):
    gm.tap("Add", "#fight")
    gm.tap("From the bestiary")
    gm.choose(re.compile(rf"^\s*{foe} \(HP"))
    gm.tap("Add them")


def borrow_and_fight(gm, darla, earl):
    darla.tab("Gear")
    darla.tap("Take a loan")
    darla.tap("Amount up")
    darla.sees("You would owe 38, at 4 a Gothic")
    darla.tap("Take a loan")
    gm.sees("owes 38", card(gm, "Darla-Jean"))
    darla.tab("Sheet")

    gm.tap("Start a fight")
    bring_on(gm, "Zombie Prospector")
    with_dice(gm, "Roll initiative", [2], [5, 5], [3, 3], [1, 2])
    gm.look("gothic-fight")
    gm.tap("Zombie Prospector, Rotten hands 1: Darla-Jean")
    darla.sees("against DR 8", "#prompts")
    darla.look("gothic-defend")
    with_dice(darla, "Defend", [2, 2], [4, 4], [1])
    darla.sees("zombie bite: lower leg", "#top")
    earl.reads("Darla-Jean Tibbs: HP 6 → 5")
    earl.knows_nothing_of("lower leg")

    darla.sees("Your turn", "#notices")
    darla.tap("Attack", "#fight")
    with_dice(darla, "Attack", [4, 4], [3, 3])
    gm.reads("Zombie Prospector was put down for good")
    gm.tap("End", "#fight")
    gm.tap("End the fight")
    darla.tap("Amputate")
    darla.tap("Amputate")
    expect(gm.page.locator(".threads")).not_to_contain_text("Darla-Jean Tibbs becomes")
    in_time(gm, "End the day")
    earl.sees("No HP. Aim for the head.", "main")


def stand_trial(gm, darla, meemaw):
    gm.tab("Town")
    gm.tap("Courthouse")
    gm.look("gothic-courthouse")
    gm.tap("Try Darla-Jean Tibbs")
    gm.tap("Put on trial")
    meemaw.sees("39%", "main")
    for _ in range(4):
        darla.tap("Sway a juror for 2")
    meemaw.sees("50%", "main")
    with_dice(darla, "Poll the jury", [8] * 4 + [4] * 2 + [1] * 6, [1, 1])
    meemaw.sees("Hung jury. The retrial is on 30 June 1987", "main")
    darla.look("gothic-hung-jury")
    darla.tap("Post bail of 7")
    in_time(gm, "Roll a time jump", [1, 1])
    gm.tap("Jump to 30 June 1987")
    with_dice(darla, "Poll the jury", [4] * 7 + [3] * 5)
    gm.sees("Not guilty", "main")


def let_the_years_pass(gm, darla, meemaw, vernon):
    in_time(gm, "Roll a time jump", [5, 3])
    gm.choose("Years")
    gm.sees("Meemaw Pruitt will be 84", ".jump")
    gm.sees("40%", ".jump")
    gm.look("gothic-time-jump")
    gm.tap("Jump to 30 June 1995")
    gm.sees("1 November 1987", "#top")
    vernon.look("gothic-pardon")
    with_dice(vernon, "Roll for a pardon", [4])
    gm.reads("Vernon Boone was executed by the electric chair")
    gm.sees("30 June 1995", "#top")

    with_dice(meemaw, "Roll against old age", [8])
    meemaw.fill("Last words", "I told you I was sick.")
    meemaw.choose("Stay on as a ghost")
    meemaw.look("gothic-last-words")
    meemaw.tap("Pass on")
    darla.reads("I told you I was sick.")
    meemaw.sees("Spirit", "main")
    meemaw.look("gothic-ghost")

    gm.tap("Settle the estate", gm.panel("Who inherits from Vernon Boone?"))
    gm.within().get_by_label("Heir").select_option(label="Darla-Jean Tibbs")
    gm.tap("Settle the estate")
    darla.reads("Darla-Jean Tibbs inherits from Vernon Boone")

    vernon.tap("Pass on")
    vernon.tap("New to town")
    vernon.tap("Do the rest for me")
    gm.reads("comes to town")
    vernon.sees("Brawn", "main")
    expect(gm.page.locator(".member")).to_have_count(4)

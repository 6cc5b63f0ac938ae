"""A first evening, from an empty install to the week after: a GM and three phones."""

import re

from playwright.sync_api import expect

from tests.browser.gothic import card, in_time, start_gothic, with_dice

GOTHIC = "Notes on a Southern Gothic"
GRACES = re.compile("Protestant|Lapsed|Liberal|Anti-Christ")
LOST_CONNECTION = re.compile("net::ERR_|htmx:sse:error|Failed to fetch")


def test_a_first_gothic_from_founding_to_next_week(evening):
    gm = evening.gm(GOTHIC)
    ana, ben, cy = (evening.player(name) for name in ("Ana", "Ben", "Cy"))
    gm.sees("Cy", gm.panel("Round the table"))

    name_the_town(gm, ana, ben, cy)
    draft_the_bonds(gm, ana, ben, cy)
    make_darla(gm, ana, ben)
    make_everyone_else(gm, ben, cy)
    make_a_latecomer(evening, gm)
    roll_and_get_hurt(gm, ana, ben)
    borrow_and_go_broke(gm, ana, ben)
    let_the_years_pass(gm, cy)
    roll_freely(gm, ana, ben, cy)
    come_back_next_week(evening, gm, ana, ben)


def test_a_group_in_a_hurry_founds_everything_in_one_tap(evening):
    gm = evening.gm(GOTHIC)
    ana, ben = evening.player("Ana"), evening.player("Ben", theme="light")
    gm.tap("Do it all for us")
    for player in ana, ben:
        player.sees("Brawn", "main")
        expect(player.page.locator("#tabs")).not_to_contain_text(re.compile("Founding|Create"))

    gm.tab("People")
    gm.tap("Roll up townsfolk")
    gm.tap("Use the default twelve")
    gm.look("first-gothic-townsfolk")
    ben.tab("Bonds")
    ben.look("first-gothic-bonds")
    ben.tap("Everyone you know")
    ben.knows_nothing_of("Augusta Beaumont")
    gm.tap("Reveal Augusta Beaumont")
    ben.sees("Augusta Beaumont", "main")
    ben.knows_nothing_of("Outlive every soul")


def test_an_old_gods_player_rolls_a_task_takes_damage_and_recovers(evening):
    gm, ana = evening.gm("Old Gods of Appalachia"), evening.player("Ana")
    ana.tap("Build my own")
    ana.choose("Sage")
    ana.within().get_by_label("Trained in").select_option("Herbalism")
    ana.fill("Name", "Vesta Shupe")
    ana.tap("Make a character")
    ana.choose(re.compile(r"^\s*Intellect"))
    ana.choose(re.compile("Herbalism"))
    for step in "Difficulty up", "Difficulty up", "Assets up", "Effort up":
        ana.tap(step)
    ana.sees("Effort 3 − Edge 1 = 2 Intellect")
    ana.sees("75%")
    ana.tap("I rolled real dice")
    ana.real_dice(6)
    gm.reads("Success")

    ana.tap("Take damage")
    ana.fill("Damage", 10)
    ana.choose("Ignores Armor")
    ana.tap("Take damage")
    gm.sees("Impaired", "main")
    with_dice(ana, "Recover: 1 action", [4])
    ana.tap("Place the points")
    ana.sees("Hale", "main")


def name_the_town(gm, ana, ben, cy):
    gm.tap("Add someone with no phone")
    gm.fill("Player's name", "Di")
    gm.tap("Add a seat")
    with_dice(ana, "Roll the State", [21])
    ana.sees("A d20 shows 1 to 20, not 21")
    ana.real_dice(11)
    ben.sees("Mississippi", "main")
    with_dice(ben, "Roll the Problem", [10], [2, 1, 1, 2, 5, 6, 3, 4])
    cy.sees("A sinkhole took the Dairy Dip", "main")
    cy.choose("Foggy")
    cy.choose("Creek")
    cy.look("first-gothic-naming")
    cy.tap("Call it Foggy Creek")
    gm.sees("Foggy Creek, Mississippi", "#top")
    ana.sees("Name Town")
    ana.tap("Choose for us")
    gm.sees("Name the Rival")
    gm.tap("Choose for us")


def draft_the_bonds(gm, ana, ben, cy):
    with_dice(gm, "Roll the Bond pool", [3, 2, 1, 2, 5, 2, 3, 1])
    ben.sees("Ana's turn")
    expect(ben.page.get_by_role("button", name="Tie the knot")).to_have_count(0)
    ana.choose(re.compile("Divorced, twice"))
    ana.look("first-gothic-bond-pool")
    ana.tap("Tie the knot")

    ben.sees("Your turn · 1 of 4 Bonds placed")
    ben.choose(re.compile("Parent and the favorite"))
    ben.choose("Cy: parent")
    ben.tap("Tie the knot")
    cy.sees("Your turn")
    cy.choose(re.compile("Lost the farm"))
    cy.tap("Tie the knot")
    gm.sees("Di's turn")
    gm.choose(re.compile("Secret lovers"))
    gm.look("first-gothic-founding")
    gm.tap("Tie the knot")
    ana.sees("Secret lovers", "main")


def make_darla(gm, ana, ben):
    ana.use_real_dice()
    ana.tap("Roll for Grace")
    ana.use_real_dice(False)
    gm.reads(GRACES)
    ben.reads("Ana's character rolls for Grace")
    expect(ben.page.locator("#entries")).not_to_contain_text(GRACES)

    with_dice(ana, "Roll Attributes", [2], [3], [4], [3], [5])
    ana.choose(re.compile("Being"))
    ana.choose(re.compile("Brawn"))
    ana.sees("Being 3, Brawn 2: 6 HP")
    ana.tap("Swap them")
    ana.sees("Your two Bonds add up to EC 2")
    ana.choose("Motel maid")
    ana.tap("Take the job")
    ana.tap("Back")
    ana.choose("Waitress")
    ana.tap("Take the job")
    ana.fill("Birthday", "1990-02-14")
    ana.tap("That's the day")
    ana.sees("That day has not come yet")
    ana.fill("Birthday", "1953-02-14")
    ana.tap("That's the day")
    ana.choose(re.compile("Country Gal"))
    ana.look("first-gothic-vibe")
    with_dice(ana, "That's the vibe", [1, 1, 1, 1])
    with_dice(ana, "Answer to Darla-… Tibbs", [1])
    ana.fill("About your Bonds", "Get the truck back.")
    ana.tap("Swear to these")
    ana.tap("I have a ride")
    ben.reads("Darla-Jean Tibbs, 34, waitress")
    ben.knows_nothing_of("Get the truck back")


def make_everyone_else(gm, ben, cy):
    pruitts = (cy, "1910-01-09", "Meemaw Pruitt"), (ben, "1946-04-03", "Earl Pruitt")
    for player, born, name in pruitts:
        player.tap("Roll for Grace")
        player.tap("Spend 12 points")
        player.tap("Being down")
        player.sees("11 of 12 points spent")
        player.tap("Brawn up")
        player.tap("Buy these")
        player.tap("Choose for me")
        player.fill("Birthday", born)
        player.tap("That's the day")
        player.tap("That's the vibe")
        player.fill("Or a name of your own", name)
        player.tap("Do the rest for me")
        player.sees(name, "#top")
    gm.tap("Confirm", "#prompts")
    gm.tap("Confirm")
    cy.reads("The Pruitt household")
    gm.look("first-gothic-new-folk")
    gm.tap("Do the rest for Di's character")
    gm.sees("Darla-Jean Tibbs", "main")


def make_a_latecomer(evening, gm):
    ed = evening.player("Ed")
    with_dice(ed, "New to town", [6, 1, 5, 1])
    for bond, other in ("Buried something", "Earl Pruitt"), ("Landlord", "Meemaw Pruitt"):
        expect(ed.page.locator("[name=bond]:checked")).to_have_count(1)
        ed.choose(re.compile(bond))
        ed.look("first-gothic-latecomer")
        ed.page.get_by_label("With whom?").select_option(label=other)
        ed.tap("Tie the knot")
    ed.sees("EC 4", ed.panel("So far"))
    ed.tap("Do the rest for me")
    gm.reads("comes to town")


def roll_and_get_hurt(gm, ana, ben):
    start_gothic(gm, 1)
    ana.reads("Darla-Jean Tibbs is paid 2")
    ana.tap("5 Boast")
    ana.tap("DR up")
    ana.sees("72%")
    with_dice(ana, "Roll", [3, 3])
    ben.reads("vs 11")

    gm.tap(re.compile("Bible"), card(gm, "Earl Pruitt"))
    gm.tap("Call for a test")
    ben.sees("God asks for Bible", "#prompts")
    with_dice(ben, "Roll", [1, 1], within="#prompts")
    gm.reads("Critical Failure")

    ana.tap("Opposed test")
    ana.within().get_by_label("Against", exact=True).select_option(label="Earl Pruitt")
    ana.choose("Brawn")
    with_dice(ana, "Roll", [5, 4])
    with_dice(ben, "Roll", [2, 3], within="#prompts")
    gm.reads("Darla-Jean Tibbs wins")

    ana.tap("HP down")
    gm.tap("HP down", card(gm, "Darla-Jean"))
    ana.sees("4/6", "main")
    for _ in range(2):
        ben.tap("Shock up")
    with_dice(ben, "Shock up", [1])
    gm.reads("You faint dead away")
    ben.tap("Shock up")
    ben.sees("1/2", "main")
    gm.look("first-gothic-table")


def borrow(player, amount):
    player.tap("Take a loan")
    player.fill("Amount", amount)
    player.tap("Take a loan")


def borrow_and_go_broke(gm, ana, ben):
    ana.tab("Gear")
    borrow(ana, 15)
    ana.sees("Use a multiple of 10")
    expect(ana.within().get_by_label("Amount", exact=True)).to_have_value("15")
    ana.fill("Amount", 30)
    ana.tap("Take a loan")
    ana.tap("Move up in class")
    ana.tap("Move up in class")
    ana.sees("Moved up to EC 3", ".ledger")
    gm.sees("2 Wealth · EC 3 · owes 30", card(gm, "Darla-Jean"))
    ana.look("first-gothic-ledger")

    gm.tap("Earl Pruitt", "#main")
    borrow(gm, 110)
    gm.tap("Waive the rule")
    ben.reads("override")
    gm.tab("Table")

    ana.tab("Sheet")
    ana.tap("Edit sheet")
    for _ in range(3):
        ana.tap(re.compile("EC Tier down"))
    ana.tap("Done")
    start_gothic(gm, 2)
    ben.reads(re.compile(r"Darla-Jean Tibbs is\s*bankrupt"))
    ben.reads("The bank takes 11 from Earl Pruitt, who owes 99")
    ben.sees("0/2", "main")


def let_the_years_pass(gm, cy):
    in_time(gm, "+1 hour")
    cy.sees("09:00", "#top")
    in_time(gm, "End the day")
    gm.sees("5/6", card(gm, "Darla-Jean"))
    in_time(gm, "Roll a time jump", [1, 1])
    gm.choose("Years", ".jump")
    gm.sees("Meemaw Pruitt will be 79", ".jump")
    gm.sees("15%", ".jump")
    gm.look("first-gothic-time-jump")
    gm.tap("Jump to 2 June 1989")
    with_dice(cy, "Roll against old age", [3])
    gm.reads("died of old age at 79")
    cy.tap("Pass on")
    cy.tap("Make the whole character for me")
    cy.sees("Brawn", "main")


def say(person, text, who_sees="all"):
    person.page.get_by_label("Who sees it").select_option(who_sees)
    person.fill("A roll or a note", text, "#say")
    person.tap("Send", "#say")


def roll_freely(gm, ana, ben, cy):
    ana.tab("Chronicle")
    ben.tab("Chronicle")
    ben.fill("A roll or a note", "Earl was never at the")
    for notation in "3D6", "d4 -1", "D6x10", "d%", "d66", "d666", "4d6kh3":
        say(ana, notation)
        ben.reads(f"Ana rolls {notation}")
    ben.page.keyboard.type(" lake.")
    ben.tap("Send", "#say")
    gm.reads("Earl was never at the lake.")

    say(ana, "9999999d6")
    ana.sees("Roll 100 dice or fewer")
    expect(ana.page.get_by_label("A roll or a note")).to_have_value("9999999d6")
    say(gm, "d8 for the cottonmouth", "secret")
    ana.tap("Whisper")
    ana.choose("Ben")
    ana.fill("Message", "The key is under the hog.")
    ana.tap("Whisper")
    ben.reads("The key is under the hog.")
    say(gm, "Dusk comes on.")
    cy.reads("Dusk comes on.")
    for secret in "cottonmouth", "under the hog":
        cy.knows_nothing_of(secret)

    ana.tab("Sheet")
    ana.tap("Edit sheet")
    for job in "fry cook", "head waitress":
        ana.tap(re.compile("^Edit Job"))
        ana.fill("Job", job)
        ana.tap("Save")
        ana.sees(job, "#top")
    gm.tap("Undo", "#entries")
    ana.sees("fry cook", "#top")
    ana.tap("Done")


def come_back_next_week(evening, gm, ana, ben):
    evening.server.stop()
    ana.sees("Offline")
    evening.server.start()
    for person in evening.people:
        expect(person.page.locator("#offline")).to_be_hidden()
        # The browser rightly logs each connection that the stopped server refused.
        person.errors[:] = [error for error in person.errors if not LOST_CONNECTION.search(error)]
    for person in gm, ana, ben:
        person.go(person.page.url)
    gm.sees("Foggy Creek, Mississippi", "#top")
    ana.sees("Darla-Jean Tibbs", "#top")
    ben.reads("The key is under the hog.")

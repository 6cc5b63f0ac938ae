"""A Saga that remembers: recaps, pages, the GM's tables, the table itself, and taking it away."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from games.common import ties
from games.engine import Person
from sagas.models import Saga
from tests.support.cast import SavedTable
from tests.support.people import LAPTOP, SCREENSHOTS, SMALL_PHONE, Evening
from tests.support.server import Server

GOTHIC = "Notes on a Southern Gothic"
BONDS = "My Bonds;;\r\nRoll;Bond;EC Tier\r\n11-36;Moonshine partners;3\r\n41-66;Café regulars;3\r\n"


def upload(person, name, data, within=None):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    person.within(within).locator("[type=file]").set_input_files(file)
    person.wait()


def download(person, name):
    with person.page.expect_download() as started:
        person.page.get_by_role("link", name=name, exact=True).click()
    return started.value.path().read_bytes()


def add_page(gm, sort, name):
    gm.tab("People")
    if sort == "place":
        gm.tap("Places and factions")
    gm.tap(f"Add a {sort}")
    gm.fill("Name", name)
    gm.tap("Add a page")


def random_tables(gm):
    gm.tab("Prep")
    gm.tap("Random tables")


def test_previously_on(evening):
    gm, ana = evening.demo("southern_gothic")
    gm.fill("A roll or a note", "The levee will not hold")
    gm.tap("Send", "#say")
    gm.tap("Pin", "#entries")
    ana.menu("Previously")
    ana.sees("The levee will not hold", "main")
    gm.tab("Previously")
    gm.look("saga-recap")
    gm.tap("Edit the recap")
    draft = gm.page.get_by_label("Text", exact=True)
    expect(draft).to_be_editable()
    draft.fill(f"It was a **bad** summer.\n\n{draft.input_value()}")
    gm.tap("Done")
    ana.sees("It was a bad summer.", "main")
    ana.look("saga-recap-phone")
    assert b"It was a **bad** summer." in download(ana, "Download as Markdown")

    ana.tap("Timeline")
    ana.sees("1987", "main")
    ana.look("saga-timeline")
    ana.tap("Search")
    ana.fill("Words", "LEVEE")
    ana.page.keyboard.press("Enter")
    expect(ana.page.locator("main .entry")).to_have_count(1)
    ana.look("saga-search")
    ana.page.get_by_label("Person", exact=True).select_option(label="Earl Pruitt")
    ana.page.get_by_role("button", name="Search").click()
    ana.sees("No entry matches", "main")


def test_people_and_places(evening):
    gm, ana = evening.demo("southern_gothic")
    add_page(gm, "place", "The gin")
    add_page(gm, "person", "Mr Grey")
    Image.effect_mandelbrot((600, 700), (-2, -1.5, 1, 1.5), 40).save(picture := BytesIO(), "PNG")
    upload(gm, "grey.png", picture.getvalue(), "main")
    for button, text in (
        ("Edit", "Seen at [[The gin]] with [[Earl Pruitt]]."),
        ("Edit secrets", "He is the *Devil*."),
    ):
        gm.tap(button, "main")
        gm.fill("Text", text)
        gm.tap("Done")
        expect(gm.page.locator("#editor")).to_have_count(0)
    gm.look("saga-about")
    ana.tab("Notes")
    ana.knows_nothing_of("Mr Grey")

    gm.tap("Hand out to all")
    ana.sees("Seen at The gin with Earl Pruitt.", "#prompts")
    expect(ana.page.locator("#prompts .prose a")).to_have_text(["Earl Pruitt"])
    ana.look("saga-handout")
    ana.tap("Got it", ana.panel("Seen at"))
    ana.sees("Mr Grey", "main")
    ana.knows_nothing_of("Devil")
    ana.look("saga-pages")
    ana.tap(re.compile("Darla-Jean"), "#main")
    ana.sees("Wealth", ".plot >> nth=0")
    ana.look("saga-fortunes")


def test_the_map_and_the_family_tree_stay_readable_at_sixty_people(evening):
    gm, ana = evening.demo("go_gentle", size=SMALL_PHONE, theme="light")
    evening.server.python(
        "manage.py", "shell", "-c", f"import {__name__}; {__name__}.raise_a_dynasty()"
    )
    gm.tab("People")
    ana.menu("People")
    for person in gm, ana:
        person.tap("Ties")
        names = person.page.locator(".relations:visible text")
        expect(names).to_have_count(60)
        person.look(f"saga-map-{person.name}")
        person.tap("Family tree")
        expect(person.page.locator(".tree a", has_text="Pruitt")).to_have_count(60)
        person.sees("Zeb Pruitt 0 †")
        person.look(f"saga-family-{person.name}")


def raise_a_dynasty():
    def sixty(play):
        names = ["Zeb", "Ora Mae", "Lucius", "Dovie", "Hollis", "Pearline", "Otis"]
        kin = [
            play.add(Person(name=f"{names[n % 7]} Pruitt {n}", fate="died" * (n < 9)))
            for n in range(60)
        ]
        for n, one in enumerate(kin[1:], 1):
            other, tie = (kin[n - 1], "spouse") if n % 4 == 1 else (kin[n // 8 * 2], "parent")
            play.add(ties.Tie(first=other.id, second=one.id, text=tie.title(), kin=tie))

    SavedTable(Saga.objects.get()).arrange(sixty)


def test_a_replaced_bond_table_drives_a_real_founding(evening):
    gm = evening.gm(GOTHIC)
    ana, _ = evening.player("Ana"), evening.player("Ben")
    random_tables(gm)
    gm.look("saga-tables")
    gm.tap(re.compile("^Bond"), "#main")
    gm.tap("Edit or replace")
    upload(gm, "bonds.csv", b"Roll,Bond\n02-Jan,Cousins\n3,Rivals\n")
    gm.sees("the spreadsheet has taken a range")
    upload(gm, "bonds.csv", BONDS.encode("cp1252"))
    gm.sees("Café regulars", ".preview")
    gm.look("saga-table-preview")
    gm.tap("Save the table")

    gm.tab("Founding")
    gm.tap("Do it all for us")
    ana.sees("EC 6")
    ana.tab("Bonds")
    ana.sees(re.compile("Moonshine partners|Café regulars"))

    random_tables(gm)
    gm.tap(re.compile("^Bond"), "#main")
    gm.tap("Go back to Haint's")
    gm.sees("Haint's stand-in", "main")
    gm.tap("All tables")
    gm.tap("Add a table")
    gm.fill("Rows", "d2 Omens\n1 A crow\n2 A crow again")
    gm.sees("2 rows on a d2", ".preview")
    gm.tap("Add the table")
    gm.tap("Roll", "#main")
    ana.reads("A crow")


def test_at_the_table(evening):
    gm, ana = evening.demo("go_gentle")
    gm.tap("Invite")
    gm.tap("Show on a TV")
    tv = evening.person("TV", LAPTOP).go(gm.page.locator("#display-link").input_value())
    gm.tap("Close")
    gm.fill("A roll or a note", "3d6")
    gm.tap("Send", "#say")
    tv.sees("rolls 3d6")
    expect(tv.page.locator(".turn-order [aria-current]")).to_be_visible()
    expect(tv.page.get_by_role("button")).to_have_count(0)
    tv.look("saga-display")

    ana.tap("Pause the game")
    for person in gm, ana, tv:
        person.sees("Paused.")
    gm.tap("Play on")
    ana.menu("Lines and veils")
    ana.tap("Add a veil")
    ana.fill("What", "Drowning")
    ana.tap("Add a line or a veil")
    ana.look("saga-safety")
    gm.menu("Lines and veils")
    gm.sees("Drowning", "main")


def test_every_games_sheet_prints_on_one_page(evening):
    for links in evening.server.demo():
        player = evening.person(links["game"]).go(links["players"][0])
        player.tab("Sheet")
        pdf = player.page.pdf(format="Letter", path=SCREENSHOTS / f"sheet-{links['game']}.pdf")
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1, links["game"]


def test_a_sheet_printed_from_a_phone_leaves_no_room_for_fingers(evening):
    _, ana = evening.demo("feierland")
    ana.tab("Sheet")
    ana.page.emulate_media(media="print")
    expect(ana.page.locator("#main .tile > button").first).to_have_css("min-height", "0px")


def test_it_is_theirs(evening, browser, database, tmp_path):
    gm, ana = evening.demo("southern_gothic")
    gm.fill("A roll or a note", "The butler did it")
    gm.page.get_by_label("Who sees it").select_option("secret")
    gm.tap("Send", "#say")
    for person in gm, ana:
        person.menu("Export and keep")
    gm.look("saga-keep")
    whole, own = download(gm, "Export"), download(ana, "Export")
    assert b"Darla-Jean" in own
    assert b"butler" not in own

    with Server(tmp_path / "elsewhere" / "data", database) as elsewhere:
        host = Evening(browser, elsewhere).gm(GOTHIC)
        host.menu("All Sagas")
        host.tap("Import a Saga")
        for file, shows in (whole[:-50], "damaged or cut short"), (whole, "Invite your players"):
            upload(host, "saga.haint", file)
            host.tap("Import")
            host.sees(shows)
        host.reads("The butler did it")
        host.menu("Export and keep")
        host.tap("Archive")
        host.tap("Delete")
        host.sees("gone for good on")
        host.look("saga-home")
        host.tap(re.compile("^Bring back"))
        host.tap(re.compile("Foggy Creek"))
        host.sees("Darla-Jean Tibbs")
        assert not host.errors
        host.context.close()

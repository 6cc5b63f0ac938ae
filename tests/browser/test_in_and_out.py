"""Files that come into Haint, and what people take away with them."""

import re

from playwright.sync_api import expect

from tests.support.people import PHONE, SMALL_PHONE
from tests.support.vaults import png, unzipped, zipped

VAULT = {
    "Town/The mill.md": "The wheel turns by itself. %% The miller. %%\n\n![[mill.png]]",
    "Town/The ford.md": "Below [[The mill]].",
    "Art/mill.png": png(60, side=240),
    "Board.canvas": "{}",
}
KEPT_SHEET = """async () => {
    const kept = await caches.match(`${document.body.dataset.seat}offline`, { ignoreVary: true });
    return kept ? kept.text() : "";
}"""


def choose(person, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    person.page.locator("[data-job] [type=file]").set_input_files(file)


def saved_by(person, button, folder):
    with person.page.expect_download() as started:
        person.tap(button)
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def until(person, script, holds):
    for _ in range(300):
        if holds(person.page.evaluate(script)):
            return
        person.page.wait_for_timeout(200)
    raise AssertionError(script)


def test_a_vault_is_previewed_brought_in_and_taken_home(evening, tmp_path):
    gm, player = evening.demo("old_gods")
    seat = gm.page.locator("body").get_attribute("data-seat")
    gm.tab("Prep")
    gm.tap("Bring in, take out")
    choose(gm, "notes.pdf", b"%PDF")
    gm.sees("There are no notes in that")
    choose(gm, "My vault.zip", zipped(VAULT))
    gm.sees("Nothing has been brought in yet")
    gm.tap("Bring them in")
    gm.sees("Keep this page open")
    gm.sees("2 new pages · 0 updated · 1 picture")
    gm.tap("To the notes")
    gm.go(f"{seat}prep?q=mill")
    gm.tap(re.compile("^The mill"), "main")
    gm.sees("The wheel turns by itself")
    player.knows_nothing_of("The mill")
    gm.tap("Reveal")

    gm.go(f"{seat}bring")
    choose(gm, "My vault.zip", zipped(VAULT | {"Town/The mill.md": "[[Ashes]]", "New.md": ""}))
    gm.sees("Players can read: 1")
    gm.look("notes-preview")
    gm.page.set_viewport_size(dict(zip(("width", "height"), SMALL_PHONE, strict=True)))
    gm.page.get_by_text("Update these too").scroll_into_view_if_needed()
    gm.look("notes-preview-phone")
    vault = unzipped(saved_by(gm, "Download as a vault", tmp_path).read_bytes())
    assert b"The wheel turns" in vault["Town/The mill.md"]

    player.tap("Find and menu")
    file = saved_by(player, "Take it home", tmp_path)
    at_home = evening.person("At home", PHONE)
    at_home.context.set_offline(True)
    at_home.page.goto(file.as_uri())
    at_home.look("taken-home")
    at_home.page.get_by_role("link", name="Handouts").click()
    at_home.sees("The wheel turns by itself")
    at_home.knows_nothing_of("The miller")
    expect(at_home.page.locator(".prose img")).to_have_js_property("naturalWidth", 240)


def test_an_exported_saga_is_imported_with_its_progress_shown(evening, tmp_path):
    gm = evening.gm("Old Gods of Appalachia")
    gm.menu("Export and keep")
    export = saved_by(gm, "Export", tmp_path).read_bytes()
    gm.go("/import")
    choose(gm, "saga.haint", export[:-20])
    gm.tap("Import")
    gm.sees("damaged or cut short")
    choose(gm, "saga.haint", export)
    gm.tap("Import")
    expect(gm.page.get_by_role("progressbar")).to_be_visible()
    gm.page.wait_for_url("**/s/2/gm/invite")


def test_a_secure_address_installs_and_keeps_the_last_sheet_until_the_seat_is_removed(evening):
    server = evening.server
    [links] = server.demo("old_gods")
    # A browser trusts localhost as it does HTTPS.
    link = re.search(r"/link/.+", links["players"][0])[0]
    player = evening.person("Player").go(f"http://localhost:{server.port}{link}")
    home, name = player.page.url, player.page.locator("#top h1").inner_text()
    seat = player.page.locator("body").get_attribute("data-seat").split("/")[3]
    until(player, KEPT_SHEET, lambda sheet: name in sheet)
    browser = player.context.new_cdp_session(player.page)
    faults = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    server.stop()
    player.go(home)
    player.sees("Offline. This is your sheet as it was")
    player.sees(name)
    player.look("offline-sheet")
    server.start()
    player.tap("Try again")
    expect(player.page.locator("#top h1")).to_have_text(name)

    gm = evening.person("GM").go(links["gm"])
    assert gm.page.evaluate("navigator.serviceWorker") is None
    gm.go(gm.page.locator("body").get_attribute("data-seat") + "invite")
    gm.page.locator(f"button[hx-get*='remove_seat'][hx-get*='{seat}']").click()
    gm.wait()
    gm.page.locator("dialog[open] button.primary").click()
    player.sees("There is nothing here for you")
    assert player.page.evaluate("caches.keys()") == []
    evening.forgive_lost_connections()
    player.errors[:] = [error for error in player.errors if "404" not in error]

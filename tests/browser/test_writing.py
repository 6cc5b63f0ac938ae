"""The editor, Prep, People and a player's notebook, as people use them."""

import re
from base64 import b64encode

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.people import SMALL_PHONE
from tests.support.pictures import encoded

pytestmark = pytest.mark.slow

PLAN = """# The old mill, after dark
> The wheel is turning, though the race has been dry since Easter.

Lorene waits in the ==loft==. %% She has the key. %%
She knows [[Deputy Cletus]].

- [x] Rope burn on the deacon's wrists
- [ ] The collection plate is full of river mud

> [!warning] If they make a noise
> The dogs come.

"""
FROM_WORD = """<style>p {margin: 0}</style><h2>Rumours</h2>
<p style="mso-list:l0 level1"><span style="mso-list:Ignore">·</span>The well is <b>dry</b></p>
<p style="mso-list:l0 level2"><span style="mso-list:Ignore">o</span>Since June</p>
<b style="font-weight:normal"><p><span style="font-weight:700">Docs</span> too</p></b>
<table><tr><td><p>d2</p></td><td><p>Who</p></td></tr><tr><td>1</td><td>[[Lorene]]</td></tr></table>
"""
PASTE = """(box, [event, html, picture]) => {
  const data = new DataTransfer();
  if (html) data.setData("text/html", html);
  const bytes = Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0));
  if (picture) data.items.add(new File([bytes], "map.png", { type: "image/png" }));
  const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
  box.dispatchEvent(new (event === "drop" ? DragEvent : ClipboardEvent)(event, options));
}"""


def box(person):
    found = person.page.locator("#editor textarea")
    expect(found).to_be_editable()
    return found


def append(person, words):
    box(person).press("Control+End")
    person.page.keyboard.insert_text(words)


def done(person):
    person.tap("Done")
    expect(person.page.locator("#editor")).to_have_count(0)
    person.wait()


def new_note(gm, name, folder=""):
    gm.tab("Prep")
    gm.tap("New note")
    gm.fill("Name", name)
    gm.fill("Folder", folder)
    gm.tap("Add a page")
    return box(gm)


def test_a_gm_writes_links_pastes_and_brings_a_version_back(evening):
    gm, _ = evening.demo("go_gentle")
    gm.tab("People")
    gm.look("notes-people")
    gm.tap("Add a person")
    gm.fill("Name", "Lorene O’Dell")
    gm.tap("Add a page")

    text = new_note(gm, "The Drowned Deacon", "Mysteries/Summer")
    text.fill(PLAN)
    append(gm, "- Ask [[odel")
    gm.sees("Lorene O’Dell", "#choices")
    gm.look("notes-editor")
    for key in "Enter", "Enter", "a", "Enter", "Enter":
        text.press(key)
    expect(text).to_have_value(f"{PLAN}- Ask [[Lorene O’Dell]]\n- a\n\n")

    text.evaluate(PASTE, ["paste", FROM_WORD, ""])
    shaped = "## Rumours\n\n- The well is **dry**\n    - Since June\n\n**Docs** too\n\n"
    assert text.input_value().endswith(f"{shaped}| d2 | Who |\n|---|---|\n| 1 | [[Lorene]] |")
    append(gm, "\n\n")
    picture = b64encode(encoded(Image.new("RGB", (300, 90), "teal"))).decode()
    for event in "paste", "drop":
        text.evaluate(PASTE, [event, "", picture])
    expect(text).to_have_value(re.compile(r"(!\[map\]\(picture-\w+\)\n){2}$"))
    gm.tap("Preview")
    gm.sees("If they make a noise", "#editor .prose")
    done(gm)
    gm.look("notes-page")
    expect(gm.page.locator(".prose img")).to_have_count(2)

    gm.tap("Lorene O’Dell", "main")
    gm.sees("The Drowned Deacon", gm.panel("Linked from"))
    gm.look("notes-person")
    gm.tap("The Drowned Deacon", "main")
    gm.tap("Edit", "main")
    box(gm).fill("Oops")
    gm.tap("Earlier versions")
    gm.sees("The dogs come", "#editor .prose")
    gm.look("notes-versions")
    gm.tap("Bring this one back")
    done(gm)
    gm.tap("Deputy Cletus", "main")
    gm.look("notes-missing")
    gm.tab("Prep")
    gm.look("notes-prep")
    gm.page.keyboard.press("Control+k")
    gm.page.keyboard.type("river mud")
    gm.sees("The collection plate", "#found")
    gm.look("notes-found")


def test_no_word_is_lost_to_escape_back_a_closed_tab_or_a_lost_connection(evening):
    gm, _ = evening.demo("go_gentle")
    long = "".join(f"Line {number} of the plan, which goes on. 🎃\n" for number in range(4500))
    new_note(gm, "Plan").evaluate("(box, text) => haintNotes.marking.put(box, text)", long)
    gm.page.wait_for_url("**/write/*")
    editor = gm.page.url

    append(gm, "escape ")
    gm.page.keyboard.press("Escape")
    append(gm, "back ")
    gm.page.go_back()
    gm.sees("New note", "main")
    gm.go(editor)

    append(gm, "closed ")
    closing, gm.page = gm.page, gm.context.new_page()
    closing.close(run_before_unload=True)
    closing.wait_for_event("close")
    gm.go(editor)

    box(gm)
    gm.context.set_offline(True)
    append(gm, "offline ")
    gm.sees("Kept on this device", "#editor")
    gm.context.set_offline(False)
    expect(gm.page.locator("[data-status]")).to_have_text("Saved")

    gm.context.set_offline(True)
    append(gm, "both")
    gm.sees("Kept on this device", "#editor")
    closing, gm.page = gm.page, gm.context.new_page()
    closing.close()
    gm.context.set_offline(False)
    gm.go(editor)
    assert box(gm).input_value() == f"{long}escape back closed offline both"
    assert gm.page.evaluate("Object.keys(localStorage).filter((key) => /draft/.test(key))") == []
    evening.forgive_lost_connections()


def test_a_player_keeps_a_notebook_on_a_small_phone_and_shares_a_page(evening):
    gm, ana, ben = evening.demo("go_gentle", players=2, size=SMALL_PHONE)
    for phone in ana, ben:
        phone.page.keyboard.press("Escape")
    ana.tab("Notes")
    ana.look("notes-phone-empty")
    ana.tap("Write a page")
    ana.fill("Its title", "Suspects")
    ana.tap("Write")
    append(ana, "The deacon, or [[w")
    expect(ana.page.get_by_role("option").first).to_be_visible()
    ana.look("notes-phone-editor")
    ana.page.get_by_role("option").first.click()
    done(ana)
    ana.sees("The other players cannot")
    ana.look("notes-phone-page")

    ben.tab("Notes")
    ben.knows_nothing_of("Suspects")
    gm.tab("Prep")
    gm.tap("Players' notes")
    gm.sees("Suspects", "main")
    ana.tap("Share with the table")
    ben.tap("Suspects", "main")
    ben.page.locator(".prose a").click()
    ben.tap("Write a note")
    append(ben, "Owes me money")
    done(ben)
    ben.sees("Owes me money", ben.panel("Your note"))
    ben.look("notes-phone-person")
    gm.page.set_viewport_size({"width": 390, "height": 844})
    gm.tab("People")
    gm.look("notes-phone-people")


def test_the_gm_types_on_after_a_pause(evening):
    gm, phone = evening.demo("any_game")
    new_note(gm, "The ferry")
    append(gm, "It sails at ")
    phone.tap("Pause the game")
    gm.tap("Play on", "#pause")
    expect(gm.page.locator("#pause")).to_be_hidden()
    gm.page.keyboard.type("dusk")
    expect(box(gm)).to_have_value("It sails at dusk")

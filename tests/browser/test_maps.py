import re

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.support.people import SMALL_PHONE
from tests.support.pictures import encoded

TV = 1280, 720


def a_map():
    image = Image.new("RGB", (3000, 1700), "#d8c9a3")
    draw = ImageDraw.Draw(image)
    draw.line([(0, 300), (900, 500), (1500, 1200), (3000, 1400)], "#84a3a0", 110, "curve")
    draw.line([(0, 900), (3000, 600)], "#8a744c", 25)
    for n in range(14):
        draw.rectangle([1300 + n * 90, 640 + n % 2 * 160, 1350 + n * 90, 685 + n % 2 * 160], "#543")
    return {"name": "County map.png", "mimeType": "image/png", "buffer": encoded(image)}


def share_of_the_picture(person, x, y):
    box = person.page.locator(".viewer .pinned").bounding_box()
    return box["x"] + x * box["width"], box["y"] + y * box["height"]


def add_pin(gm, name, x, y):
    gm.tap("Add a pin")
    gm.page.mouse.click(*share_of_the_picture(gm, x, y))
    gm.fill("Or to a new, hidden place called", name, "#dialog")
    gm.tap("Add a pin", "#dialog")


def zoom_of(person):
    return float(person.page.locator("#zoomed").evaluate("e => e.style.getPropertyValue('--zoom')"))


def wait_for_zoom(person, test):
    zoom = "document.getElementById('zoomed')?.style.getPropertyValue('--zoom')"
    person.page.wait_for_function(f"() => {zoom} {test}")


def pinch_open(person):
    session = person.context.new_cdp_session(person.page)
    x, y = share_of_the_picture(person, 0.5, 0.5)
    for kind, apart in ("touchStart", 20), ("touchMove", 50), ("touchMove", 90):
        points = [{"x": x + side * apart, "y": y} for side in (-1, 1)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_map_is_pinned_handed_out_and_put_on_the_tv(evening):
    gm, ana = evening.demo("southern_gothic", size=SMALL_PHONE)
    gm.tap("Invite")
    gm.tap("Show on a TV")
    tv = evening.person("TV", TV).go(gm.page.locator("#display-link").input_value())
    gm.tap("Close")
    gm.tap("Take it off the TV")
    tv.look("maps-tv-horizon")
    gm.tab("Prep")
    gm.tap("Maps and handouts")
    gm.page.locator("main [type=file]").set_input_files(a_map())
    gm.sees("County map", ".gallery")
    gm.look("maps-gallery")
    gm.tap("Open County map")
    add_pin(gm, "The ford", 0.4, 0.5)
    add_pin(gm, "The still", 0.9, 0.05)
    gm.tap(re.compile("The ford"), ".window")
    gm.look("maps-viewer")
    gm.tap("Reveal", ".viewer")
    gm.tap("Move", ".viewer")
    gm.page.mouse.click(*share_of_the_picture(gm, 0.5, 0.5))
    expect(gm.page.locator("[data-pin]").first).to_have_attribute(
        "data-x", re.compile(r"0\.(5|49)")
    )
    gm.page.keyboard.press("Escape")
    gm.page.keyboard.press("+")
    wait_for_zoom(gm, "> 1")
    gm.page.keyboard.press("0")
    wait_for_zoom(gm, "== 1")
    gm.page.mouse.wheel(0, -100)
    wait_for_zoom(gm, "> 1")

    gm.tap("Show on the TV")
    expect(tv.page.locator(".shown .pin")).to_have_text(["The ford"])
    tv.page.wait_for_function("() => document.querySelector('.sharp').naturalWidth === 3000")
    ana.tab("Chronicle")
    ana.fill("A roll or a note", "2d6")
    ana.page.keyboard.press("Enter")
    tv.sees("2d6", "#roll")
    tv.look("maps-tv")
    gm.tap("Hand out to all")
    expect(ana.page.locator("#prompts .pin")).to_be_visible()
    ana.look("maps-handout")
    ana.page.locator("#prompts .pinned").click()
    wait_for_zoom(ana, "== 1")
    pinch_open(ana)
    wait_for_zoom(ana, "> 1.5")
    ana.page.get_by_role("button", name="The ford").tap()
    ana.sees("Open its page")
    ana.look("maps-phone")
    for person in ana, tv:
        person.knows_nothing_of("The still")

    zoom = zoom_of(ana)
    gm.page.keyboard.press("0")
    gm.tap(re.compile("The still"), ".window")
    gm.tap("Reveal", ".viewer")
    for person in ana, tv:
        expect(person.page.locator("[data-fits] .pin")).to_have_text(["The ford", "The still"])
    assert zoom_of(ana) == zoom
    ana.tap("Open its page")
    ana.sees("The ford", "main")
    gm.tap("Close")
    gm.sees("TV: County map", "#tabs")

"""The home page, and looking around a demo."""

from playwright.sync_api import expect

from tests.support.people import SMALL_PHONE


def test_a_gm_looks_around_a_demo_on_two_screens_and_throws_it_away(evening):
    gm = evening.gm("Do Not Go Gentle").go("/")
    gm.tap("Look around Southern Gothic")
    gm.sees("This is a demo")
    demo = gm.page.url

    gm.tap("Try it on a phone")
    expect(gm.page.locator("dialog .qr svg")).to_be_visible()
    gm.look("home-demo")
    link = gm.page.get_by_role("link", name="Or open it in a window here").get_attribute("href")
    phone = evening.person("Player", SMALL_PHONE).go(link)
    phone.sees("Darla-Jean Tibbs", "#top")
    phone.knows_nothing_of("Throw it away")
    phone.go("/").sees("Foggy Creek")
    phone.look("home-phone")

    gm.go("/").look("home")
    gm.tap("Look around Southern Gothic")
    assert gm.page.url == demo
    gm.tap("Throw it away")
    gm.page.wait_for_url("**:*/")
    gm.knows_nothing_of("Foggy Creek")
    gm.sees("A new Saga")
    evening.forgive_lost_connections()


def test_a_demo_that_is_kept_can_no_longer_be_thrown_away(evening):
    gm = evening.gm("Do Not Go Gentle").go("/")
    gm.tap("Look around The Frontier")
    gm.tap("Keep it")
    gm.knows_nothing_of("Throw it away")
    gm.go("/").tap("Start New Feierland")
    expect(gm.page.get_by_label("New Feierland")).to_be_checked()

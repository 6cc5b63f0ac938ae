"""Taps that both Southern Gothic evenings need."""


def with_dice(person, button, *rolls, within=None):
    person.use_real_dice()
    person.tap(button, within)
    for faces in rolls:
        person.real_dice(*faces)
    person.use_real_dice(False)


def in_time(gm, button, *rolls):
    gm.tap("Time")
    with_dice(gm, button, *rolls)


def start_gothic(gm, number):
    if number > 1:
        gm.tap("Wrap up")
        gm.tap("Publish the recap")
    gm.tap(f"Start Gothic {number}")
    gm.tap(f"Start Gothic {number}")
    gm.tab("Table")


def card(gm, name):
    return gm.page.locator(".member").filter(has=gm.page.get_by_role("heading", name=name))

"""Taps that both Southern Gothic evenings need."""


def with_dice(person, button, *rolls, within=None):
    person.use_real_dice()
    person.tap(button, within)
    for faces in rolls:
        person.real_dice(*faces)
    person.use_real_dice(False)


def start_gothic(gm, number):
    gm.tap(f"Start Gothic {number}")
    gm.tap(f"Start Gothic {number}")


def card(gm, name):
    return gm.page.locator("[id^=card-]").filter(has_text=name)

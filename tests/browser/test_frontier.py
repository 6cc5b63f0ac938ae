import re

import pytest

from tests.support.people import PHONE, SMALL_PHONE

GAME = "The God-Damned Frontier"


def starting(text):
    return re.compile(f"^\\s*{text}")


def test_from_the_grave_through_a_gunfight_to_recovery_and_death(evening):
    gm = evening.gm(GAME)
    ana, ben = evening.player("Ana"), evening.player("Ben", SMALL_PHONE, "light")
    ana.choose("Gunslinger")
    ana.sees("+1 Quickness for drawing a weapon")
    ana.fill("Name, or leave it to Haint", "Calamity")
    ana.look("frontier-creation")
    ana.tap("Climb out of the grave")
    ben.choose("Doc")
    ben.fill("Name, or leave it to Haint", "Sawbones")
    ben.tap("Climb out of the grave")
    gm.sees("Sawbones", "#main")
    for person in gm, ana, ben:
        person.use_real_dice()

    gm.tap("Start a fight")
    gm.tap("How many down")
    gm.look("frontier-start")
    gm.tap("Start a fight")
    ana.sees("Calamity faces Bandit")
    ana.look("frontier-face-off")
    ana.tap(starting("Draw!"))
    ana.real_dice(2, 2, 3, 3)
    ana.real_dice(5)
    ana.reads("Bandit is quicker")

    gm.tap(starting("Shoot"), gm.panel("Nearest"))
    gm.real_dice(6, 2)
    ana.sees("Incoming: 6 damage")
    ana.look("frontier-incoming")
    ana.tap("Dodge")
    ana.real_dice(2, 2, 1)
    ana.sees("pass a Luck check or die")
    ana.tap("Cheat death")
    ana.real_dice(4)
    ben.reads("cheats death")
    ana.sees("each attack, recharge or unpacking costs 1 HP", "#main")

    gm.tap("Next turn")
    ben.tap("Dress a wound")
    ben.tap("Dress a wound")
    ben.reads("Half done")
    gm.tap("Next turn")
    gm.tap("Next turn")
    ben.sees("Round 2")
    ben.tap("Dress a wound")
    ben.tap("Dress a wound")
    ana.reads("The bleeding stops")
    ana.tap(starting("Shoot"))
    ana.real_dice(6, 3)
    gm.reads("died of wounds")
    gm.tap("End the fight")

    ana.tap("Eat a good meal")
    gm.tap("Make camp")
    ana.sees("2/6", "#main")

    gm.tap("Hurt Sawbones")
    gm.fill("Damage", 6)
    gm.tap("Take damage")
    ben.tap("Cheat death")
    ben.real_dice(2)
    ben.tap("Leave it to fate")
    ben.sees("Skills")


@pytest.mark.parametrize(("size", "theme"), [(PHONE, "dark"), (SMALL_PHONE, "light")])
def test_every_screen_of_the_demo(evening, size, theme):
    gm, ana = evening.demo("frontier", size=size, theme=theme)
    gm.look(f"frontier-gm-fight-{theme}")
    ana.look(f"frontier-fight-{theme}")
    ana.tap("Aim…")
    ana.choose("Left arm")
    ana.sees("Hit the left arm")
    ana.look(f"frontier-aim-{theme}")
    ana.tap("Close")
    gm.tap("Next turn")
    gm.look(f"frontier-gm-enemy-{theme}")
    gm.tap("End the fight")
    for tab in "Posse", "Actions", "Folks", "Quest":
        gm.tab(tab)
        gm.look(f"frontier-gm-{tab.lower()}-{theme}")
    for tab in "Actions", "Gear", "Quest", "Sheet":
        ana.tab(tab)
        ana.look(f"frontier-{tab.lower()}-{theme}")
    ana.page.emulate_media(media="print")
    ana.sees("Lightiron vest", "#main")
    ana.page.emulate_media(media="screen")
    ana.tap(re.compile("Quickness"))
    ana.choose("Drawing a weapon")
    ana.sees("4 dice (Quickness 3 +1 Quick Draw)")
    ana.look(f"frontier-check-{theme}")
    gm.tab("Posse")
    gm.tap("Jubal Tarr")
    gm.look(f"frontier-gm-sheet-{theme}")

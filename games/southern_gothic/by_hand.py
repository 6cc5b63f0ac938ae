"""What follows from editing a sheet by hand."""

from typing import Any

from games.engine import Play, is_living
from games.southern_gothic import bonds, cult, death, health, households, money
from games.southern_gothic.sheet import Sheet
from games.southern_gothic.traits import Grace, Nature


def follow_edit(play: Play, sheet: Sheet, path: str, before: Any) -> None:
    if path == "purse.wealth":
        money.note(play, sheet, sheet.purse.wealth - before, "Changed by hand")
    elif path in {"audience", "owner"}:
        bonds.follow_audience(play, sheet)
    elif path == "purse.tier":
        households.share_tier(play, sheet)
    elif path == "grace" and sheet.grace is Grace.ANTI_CHRIST:
        cult.heed_anti_christ(play, sheet)
    elif path == "hp":
        _after_hp(play, sheet, before)
    elif path.startswith("gear"):
        health.collapse_if_overloaded(play, sheet)
    elif path.startswith("attributes") or path in {"fixed_hp", "hp_lost", "nature"}:
        health.set_hp(play, sheet, min(sheet.hp, sheet.max_hp))


def _after_hp(play: Play, sheet: Sheet, before: int) -> None:
    if sheet.hp > before:
        ghost = sheet.nature is Nature.GHOST
        play.require(not ghost, "Spirit never comes back.", field="value", rule="Ghosts")
        most = f"{sheet} has {sheet.max_hp} HP at most."
        play.require(sheet.hp <= sheet.max_hp, most, field="value", rule="HP and healing")
    elif before and not sheet.hp and is_living(sheet):
        how = "faded into the ether" if sheet.nature is Nature.GHOST else "died of their wounds"
        death.strike_down(play, sheet, how)

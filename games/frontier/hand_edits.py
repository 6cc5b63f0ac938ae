"""What follows from editing by hand: the same rules that a move would have met."""

from typing import Any

from games.engine import Play, Refusal, reach
from games.frontier import quest, scrap, wounds
from games.frontier.model.sheet import SEVERED, Limb, Sheet


def follow_sheet(play: Play, sheet: Sheet, path: str, before: Any) -> None:
    match path.split("."):
        case ["hp"]:
            _follow_hp(play, sheet, before)
        case ["max_hp"]:
            sheet.hp = min(sheet.hp, sheet.max_hp)
        case ["fate"]:
            _follow_fate(play, sheet, before)
        case ["limbs", limb, "damage"]:
            _follow_limb(play, sheet, Limb(limb), before)
        case ["out_cold"] if sheet.out_cold and not before:
            wounds.knock_out(play, sheet)
        case ["scrap"]:
            scrap.record(play, sheet, sheet.scrap - before, "Set by hand")
        case ["weapons", id, "drawn"] if not before:
            _follow_drawing(sheet, id)
        case ["weapons", _, "natural"]:
            for weapon in sheet.weapons:
                weapon.drawn |= weapon.natural
        case ["gear" | "weapons", *_]:
            _require_room(play, sheet, path, before)
        case ["name" | "owner"]:
            wounds.retitle(play, sheet)
    wounds.keep_true(play, sheet)


def follow_quest(play: Play, task: quest.Quest, path: str, before: Any) -> None:
    task.drained = min(task.drained, task.life_force)
    if path != "needed":
        quest.wither_if_spent(play, task)


def follow_relic(play: Play, relic: quest.Relic, path: str, before: Any) -> None:
    if path == "state" and relic.state not in {before, "sought"}:
        play.keep_between(None)
        rule = quest.find_relic if relic.state == "found" else quest.return_relic
        rule(play, relic)


def _follow_hp(play: Play, sheet: Sheet, before: int) -> None:
    play.require(sheet.hp <= max(before, sheet.max_hp), f"Full HP is {sheet.max_hp}.")
    if sheet.hp and sheet.fate:
        raise Refusal(f"{sheet} {sheet.fate}. Only a change of fate brings them back.")
    if sheet.hp and not before:
        _require_the_gm(play, "Cheat death first, or undo the damage.")
    if before and not sheet.hp:
        wounds.fall(play, sheet)


def _follow_fate(play: Play, sheet: Sheet, before: str) -> None:
    if sheet.fate and not before:
        wounds.die(play, sheet, sheet.fate)
    elif before and not sheet.fate:
        _require_the_gm(play, "Only the Raconteur can bring someone back.")
        sheet.hp = max(1, sheet.hp)


def _follow_limb(play: Play, sheet: Sheet, limb: Limb, before: int) -> None:
    if before < SEVERED:
        wounds.bleed_if_severed(play, sheet, limb)
    elif not sheet.limbs[limb].is_severed:
        _require_the_gm(play, "A severed limb does not grow back. Fit a prosthetic.")


def _follow_drawing(sheet: Sheet, id: str) -> None:
    if weapon := next((one for one in sheet.in_hand if one.id == id), None):
        sheet.take_in_hand(weapon)


def _require_the_gm(play: Play, reason: str) -> None:
    if not play.is_gm:
        raise Refusal(reason)


def _require_room(play: Play, sheet: Sheet, path: str, before: Any) -> None:
    was = sheet.model_copy(deep=True)
    reach(was, path, play.viewer).set(before)
    over = sheet.load - sheet.room
    play.require(
        over <= max(0, was.load - was.room), f"{sheet} has no room for that.", rule="Packs"
    )

"""A sheet that is edited by hand meets the same rules as a move."""

from typing import Any

from games.engine import Play, beside
from games.go_gentle.creation import characters
from games.go_gentle.harm import fates, wounds
from games.go_gentle.model.roles import Band
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.rolls import contests

BEARING_ON_WOUNDS = {"damage", "role", "plot_immunity", "owner"}


def follow_edit(play: Play, sheet: Sheet, path: str, before: Any) -> None:
    if path in BEARING_ON_WOUNDS:
        _follow_wounds(play, sheet, was=sheet.model_copy(update={path: before}))
    elif path == "condition_penalty" and sheet.condition_penalty > before:
        sheet.shaken_at = play.now
    elif path == "out_of_action" and not sheet.out_of_action:
        wounds.wait_for_ruling(play, sheet)
    elif path == "fate" and bool(sheet.fate) != bool(before):
        _follow_fate(play, sheet)
    elif path in {"name", "audience"}:
        wounds.follow_name(play, sheet)
        contests.follow_name(play, sheet)
    elif path == "traits" and len(sheet.traits) > len(before):
        characters.require_one_trait_called(sheet, sheet.traits[-1].name)
    elif path.startswith("traits.") and path.endswith(".name"):
        [renamed] = [trait for trait in sheet.traits if path == f"traits.{trait.id}.name"]
        with beside("value"):
            characters.require_one_trait_called(sheet, renamed.name)


def _follow_wounds(play: Play, sheet: Sheet, was: Sheet) -> None:
    rallies = was.is_in_top_band and not sheet.is_in_top_band
    mends = was.band >= Band.MAJOR_INJURY and sheet.band < was.band
    if rallies or mends:
        _require_gm(play, "clears a major or massive injury")
    if sheet.damage > was.damage:
        wounds.worsen(play, sheet)
        return
    sinks = sheet.is_in_top_band and not was.is_in_top_band
    if sinks or (sheet.is_at_deaths_door and not was.is_at_deaths_door):
        wounds.fall(play, sheet)
    elif rallies:
        sheet.out_of_action = False
    wounds.schedule_healing(play, sheet)


def _follow_fate(play: Play, sheet: Sheet) -> None:
    if not sheet.fate:
        _require_gm(play, "brings someone back into the story")
        wounds.schedule_healing(play, sheet)
        return
    if wounds.deaths_door(play, sheet):
        _require_gm(play, "rules on a death")
    fates.leave_story(play, sheet, sheet.fate)


def _require_gm(play: Play, does: str) -> None:
    play.require(play.is_gm, f"Only the GM {does}.", rule="Editing by hand")

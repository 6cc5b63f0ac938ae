"""What follows from editing a sheet by hand: the same rules as if a move had done it."""

from collections.abc import Callable
from typing import Any

from games.engine import Play, Refusal, is_living
from games.kit import ledger
from games.southern_gothic.checks import opposed, vibes
from games.southern_gothic.creation import drafts
from games.southern_gothic.law import prison
from games.southern_gothic.model import bonds, death, health, references
from games.southern_gothic.model.household import follow_members, household_of
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.sheet import Sheet, is_ghost, is_undying
from games.southern_gothic.model.traits import Attribute, Custody, Grace, Nature, Vibe
from games.southern_gothic.model.visibility import meet
from games.southern_gothic.money import purses
from games.southern_gothic.supernatural import cult, turning, witches
from games.southern_gothic.supernatural.turning import Curse
from games.southern_gothic.town import kinship, names
from games.southern_gothic.town.starting_rolls import AntiChristMark


def follow_edit(play: Play, sheet: Sheet, path: str, before: Any) -> None:
    field = next((name for name in FOLLOW_UPS if f"{path}.".startswith(f"{name}.")), None)
    if field:
        FOLLOW_UPS[field](play, sheet, before)
    if path.startswith("attributes."):
        _cap_score(play, sheet, Attribute(path.partition(".")[2]), before)
    if path.partition(".")[0] in MOVING_HP_OR_LOAD:
        health.set_hp(play, sheet, min(sheet.hp, sheet.max_hp))
        health.collapse_if_overloaded(play, sheet)


def _name(play: Play, sheet: Sheet, before: str) -> None:
    if not sheet.extra:
        names.require_free(play, sheet.name, sheet, field="value")
    references.follow_name(play, sheet, before)
    opposed.follow_name(play, sheet)


def _audience(play: Play, sheet: Sheet, before: object) -> None:
    names.give_way(play, sheet)
    bonds.follow_audience(play, sheet)
    references.follow_hiding(play, sheet)
    opposed.follow_name(play, sheet)
    if household := household_of(play, sheet):
        follow_members(play, household)


def _owner(play: Play, sheet: Sheet, before: str) -> None:
    for _, other in bonds.ties_of(play, sheet):
        meet(play, sheet, other)


def _wealth(play: Play, sheet: Sheet, before: int) -> None:
    wealth = sheet.purse.wealth
    ledger.record(play, sheet, wealth - before, wealth, "Changed by hand")


def _loans(play: Play, sheet: Sheet, before: object) -> None:
    sheet.purse.loans = [loan for loan in sheet.purse.loans if loan.owed]


def _hp(play: Play, sheet: Sheet, before: int) -> None:
    if sheet.hp > before:
        play.require(is_living(sheet), "The dead do not heal.", field="value", rule="Dying")
        play.require(not is_ghost(sheet), "Spirit never comes back.", field="value", rule="Ghosts")
        most = f"{sheet} has {sheet.max_hp} HP at most."
        play.require(sheet.hp <= sheet.max_hp, most, field="value", rule="HP and healing")
    elif before and not sheet.hp and is_living(sheet):
        how = "faded into the ether" if is_ghost(sheet) else "died of their wounds"
        death.strike_down(play, sheet, how)


def _cap_score(play: Play, sheet: Sheet, attribute: Attribute, before: int) -> None:
    most = vibes.cap(sheet, attribute) + max(0, sheet.vibe_changes.get(attribute, 0))
    fits = sheet.is_npc or sheet.attributes[attribute] <= max(before, most)
    play.require(fits, f"{attribute} goes up to {most}.", field="value", rule="Getting better")


def _vibe(play: Play, sheet: Sheet, before: Vibe | None) -> None:
    step = drafts.step_of(sheet)
    if step and step.number <= Step.VIBE.number:
        raise Refusal("Making the character has a step for that.", field="value")
    if sheet.vibe is not before:
        scores = dict(sheet.attributes)
        vibes.adopt(play, sheet, sheet.vibe)
        for attribute, score in scores.items():
            play.changed(attribute, score, sheet.attributes[attribute])


def _born(play: Play, sheet: Sheet, before: object) -> None:
    if sheet.born:
        kinship.require_possible_birthday(play, sheet, sheet.born, field="value")
        vibes.wither(play, sheet)


def _grace(play: Play, sheet: Sheet, before: Grace | None) -> None:
    if sheet.grace is Grace.ANTI_CHRIST and before is not Grace.ANTI_CHRIST:
        other = play.find(Sheet, play.the(AntiChristMark).anti_christ)
        is_free = (
            not (other and other is not sheet and is_living(other)) or other.grace != sheet.grace
        )
        play.require(is_free, "There is an Anti-Christ already.", field="value", rule="Grace")
        cult.heed_anti_christ(play, sheet)


def _fate(play: Play, sheet: Sheet, before: str) -> None:
    how, sheet.fate = sheet.fate, before
    if how and not before:
        death.die(play, sheet, how)
    elif before and not how:
        death.come_back(play, sheet)
        sheet.hp = min(1, sheet.max_hp)
        if sheet.nature is Nature.HUMAN:
            sheet.aging_stopped = None
    else:
        sheet.fate = how


def _nature(play: Play, sheet: Sheet, before: Nature) -> None:
    if sheet.nature is before or sheet.fate:
        return
    if is_undying(sheet):
        turning.join_the_undead(play, sheet, sheet.nature)
    elif sheet.nature is Nature.GHOST:
        death.become_ghost(play, sheet)
    else:
        turning.restore_to_life(sheet)


def _werewolf(play: Play, sheet: Sheet, before: bool) -> None:
    if not sheet.werewolf:
        turning.shed_wolf_form(play, sheet)


def _witch(play: Play, sheet: Sheet, before: bool) -> None:
    if sheet.witch and not before:
        play.require(sheet.roots.woman, "Only women can be witches.", field="value", rule="Witches")
        turning.turn(play, sheet, Curse.WITCH)
    elif not sheet.witch:
        witches.leave_coven(play, sheet)


def _custody(play: Play, sheet: Sheet, before: Custody) -> None:
    if sheet.custody is not before and is_living(sheet):
        prison.follow_custody(play, sheet)


MOVING_HP_OR_LOAD = {"attributes", "fixed_hp", "hp_lost", "nature", "vibe", "gear"}
FOLLOW_UPS: dict[str, Callable[[Play, Sheet, Any], None]] = {
    "name": _name,
    "audience": _audience,
    "owner": _owner,
    "purse.wealth": _wealth,
    "purse.tier": lambda play, sheet, before: purses.share_tier(play, sheet),
    "purse.loans": _loans,
    "written_bonds": lambda play, sheet, before: bonds.tie_written(play, sheet),
    "hp": _hp,
    "vibe": _vibe,
    "born": _born,
    "grace": _grace,
    "fate": _fate,
    "nature": _nature,
    "werewolf": _werewolf,
    "witch": _witch,
    "custody": _custody,
}

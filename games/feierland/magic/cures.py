"""Magical healing."""

from typing import Annotated

from games.engine import GM, PLAYERS, Ask, Mine, Play, State, aside, bad, counted, good, move, total
from games.feierland.harm import adversity
from games.feierland.harm.hit_points import heal
from games.feierland.magic import spells
from games.feierland.model.body import Wound
from games.feierland.model.company import at_hand
from games.feierland.model.purse import add_coins
from games.feierland.model.sheet import Sheet, is_ashore
from games.feierland.model.spellbook import Cure, Spell
from games.feierland.model.visibility import roll_for, tell

HP, BLEEDING = "hp", "bleeding"


def healing_dice(cure: Cure, patient: Sheet) -> str:
    return f"{min(cure.dice(patient.level), 100)}d{max(patient.dice_by_level)}"


def can_restore(cure: Cure, wound: Wound) -> bool:
    attached = wound.state == "ruined"
    return wound.is_permanent and (cure is Cure.HEAL or (cure is Cure.CRITICAL and attached))


def uses(cure: Cure, patient: Sheet) -> dict[str, str]:
    """What this cure could be spent on, the most pressing first."""
    restorable = {
        w.id: f"Restore: {w}".capitalize() for w in patient.wounds if can_restore(cure, w)
    }
    if cure is Cure.HEAL:
        return {HP: "Everything that is not permanent"} | restorable
    hp, saves = f"{healing_dice(cure, patient)} HP", counted(cure.saves, "save")
    both = f"{hp} and {saves}" if cure is Cure.CRITICAL else saves
    bleeding = {BLEEDING: f"{both} against bleeding"} if patient.is_bleeding else {}
    injured = (wound for wound in patient.wounds if wound.state == "injured")
    injuries = {wound.id: f"{both} for the {wound.location}" for wound in injured}
    return bleeding | {HP: hp} | injuries | restorable


def work(play: Play, healer: Sheet, cure: Cure, patient: Sheet, use: str) -> None:
    wound = patient.wound(use)
    restoring = wound if wound and wound.is_permanent else None
    if restoring:
        play.foresee("It takes a CON save", adversity.con_save(play, patient).odds)
    if cure is Cure.HEAL:
        _make_whole(play, patient)
    else:
        if use == HP or cure is Cure.CRITICAL:
            roll = roll_for(play, healer, "healing", healing_dice(cure, patient))
            tell(play, patient, roll, aside("="), total(roll.total), "healed")
            heal(play, patient, roll.total)
        if use != HP and not restoring:
            adversity.mark(play, patient, wound, cure.saves)
        elif cure is Cure.CRITICAL and patient.is_bleeding:
            adversity.mark(play, patient, None, cure.saves)
    if restoring:
        _restore(play, patient, restoring)
    adversity.keep_calendar(play, patient)


def _make_whole(play: Play, patient: Sheet) -> None:
    if patient.is_bleeding:
        adversity.recover(play, patient, None)
    patient.wounds = [wound for wound in patient.wounds if wound.is_permanent]
    tell(play, patient, good(f"{patient} is rid of every ill that is not permanent."))
    heal(play, patient, patient.max_hp)


def _restore(play: Play, patient: Sheet, wound: Wound) -> None:
    if not adversity.con_save(play, patient).roll(play, patient.name).passed:
        tell(play, patient, bad("The old harm stays as it is."))
        return
    adversity.close(patient, wound)
    news = good(f"{patient}'s {wound.location} is made whole.")
    tell(play, patient, news, milestone=bool(patient.owner))


def known_cures(sheet: Sheet) -> list[Spell]:
    return [spell for spell in sheet.magic.spells if spell.cure]


def _patients(play: State) -> list[Sheet]:
    """The party's worst hurt first."""
    return sorted(
        at_hand(play),
        key=lambda s: (not s.owner, not s.is_bleeding, s.hp - s.max_hp if s.owner else 0),
    )


def _uses_of_spell(spell: Spell, patient: Sheet) -> dict[str, str]:
    return uses(spell.cure, patient) if spell.cure else {}


@move("Cast a cure", by=PLAYERS, when=lambda sheet: is_ashore(sheet) and known_cures(sheet))
def cast_cure(
    play: Play,
    sheet: Mine[Sheet],
    spell: Annotated[Spell, Ask(options=known_cures)],
    patient: Annotated[Sheet, Ask("On", options=_patients)],
    use: Annotated[str, Ask("For", options=_uses_of_spell)],
) -> None:
    play.title = f"{sheet} casts {spell} on {patient}"
    spells.spend(play, sheet, spell, patient)
    if spell.cure:
        work(play, sheet, spell.cure, patient, use)


@move("Heal by magic", by=GM)
def grant_cure(
    play: Play,
    patient: Annotated[Sheet, Ask(only=is_ashore)],
    cure: Cure,
    use: Annotated[str, Ask("For", options=uses)],
    price: Annotated[int, Ask("Price in coins", low=0, high=1_000_000)] = 0,
) -> None:
    """From a potion, a shrine, or someone powerful who wants paying."""
    play.title = f"{cure} for {patient}"
    coins = patient.coins
    play.require(price <= coins, f"{patient} has too few coins.", field="price", rule="Cures")
    add_coins(play, patient, -min(price, coins), cure)
    play.changed("Coins", coins, patient.coins, to=patient)
    work(play, patient, cure, patient, use)

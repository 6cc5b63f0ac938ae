"""Turning a Foundry actor into a sheet. Whatever has no field here is kept as a note."""

import re

from games.engine import Refusal, parse_dice
from games.old_gods.characters import advancement
from games.old_gods.characters.cyphers import Recipe
from games.old_gods.health import harm
from games.old_gods.importing import actor
from games.old_gods.importing.actor import UNREADABLE, Actor, Thing
from games.old_gods.importing.notes import Notes
from games.old_gods.importing.prose import Prose
from games.old_gods.importing.unread import in_words
from games.old_gods.model.belongings import (
    Ability,
    Armor,
    Gear,
    Skill,
    Stat,
    Training,
    Weapon,
    Weight,
)
from games.old_gods.model.sheet import Benefit, Pool, Sheet, Track

BENEFITS: dict[str, Benefit] = {
    "stats": "Pools",
    "edge": "Edge",
    "effort": "Effort",
    "skill": "Skill",
}
TRAINING: dict[str, Training] = {
    "inability": "untrained",
    "practiced": "untrained",
    "trained": "trained",
    "specialized": "specialized",
}
# Which of an item's numbers the sheet has a field for.
PLACED = {
    "ability": {"cost", "pool"},
    "skill": {"rating"},
    "attack": {"type", "damage", "modifier", "steps", "skill_rating"},
    "armor": {"type", "rating", "cost"},
    "cypher": {"level"},
}


class Import(Notes):
    def __init__(self, source: Actor) -> None:
        super().__init__()
        self.sheet = Sheet(name=source.name)
        # Each with whether it is identified. Their levels are rolled after the preview.
        self.cyphers: list[tuple[Recipe, bool]] = []
        # What the preview says beside the sheet itself.
        self.remarks: list[str] = []
        gm_notes = Prose(source.system.gm_notes)
        self.secrets += [gm_notes.text, gm_notes.secret]
        self._read_numbers(source.system)
        self._read_extras(source.system)
        self.sheet.notes = self.prose("Description", source.system.description)
        journal = self.prose("Notes", source.system.notes)
        for thing in source.items:
            self._read_thing(thing)
        self.sheet.journal = self.fit(
            "Private notes", "\n\n".join(filter(None, [journal, *self.kept]))
        )
        self.sheet.gm_notes = self.fit("The GM's notes", "\n\n".join(filter(None, self.secrets)))

    def _read_numbers(self, system: actor.System) -> None:
        sheet, basic, used = self.sheet, system.basic, system.combat.recoveries
        sheet.descriptor, sheet.type, sheet.focus = basic.descriptor, basic.type, basic.focus
        sheet.tier, sheet.effort, sheet.xp = basic.tier, basic.effort, basic.xp
        sheet.benefits = _benefits(basic.advancement)
        if advancement.rise_if_due(sheet):
            self.remarks.append(f"Four advances are ticked, which makes them Tier {sheet.tier}.")
        for stat in Stat:
            pool = getattr(system.pools, stat.lower())
            sheet.pools[stat] = Pool(points=pool.value, most=pool.max, edge=pool.edge)
        state = system.combat.damage_track.state
        sheet.track = Track.HALE if state == "Hurt" else Track(state)
        sheet.fate = harm.DIED if sheet.track is Track.DEAD else ""
        sheet.cypher_limit = system.equipment.cypher_limit
        sheet.recoveries = min(
            3, used.one_action + used.ten_minutes + used.one_hour + used.ten_hours
        )
        added = number(used.roll.replace(" ", "").lower().removeprefix("1").removeprefix("d6+"))
        if added is not None and added >= basic.tier:
            sheet.recovery_bonus = added - basic.tier
        elif used.roll:
            self.keep(f"Recovery roll of {used.roll} (here 1d6+{sheet.tier})")

    def _read_extras(self, system: actor.System) -> None:
        if system.combat.damage_track.state == "Hurt":
            self.keep("Hurt, which is Hale here")
        if system.basic.additional_sentence:
            self.keep(f"“{system.basic.additional_sentence}”")
        if (extra := system.settings.general.additional_pool).active:
            pool = system.pools.additional
            self.keep(extra.label, ", ".join(in_words(pool)))
        recoveries = system.settings.combat
        for count, kind in (
            (recoveries.number_one_action_recoveries, "one-action"),
            (recoveries.number_ten_minute_recoveries, "ten-minute"),
        ):
            if count != 1:
                self.keep(f"{count} {kind} recoveries a day (here 1)")
        if system.settings.general.game_mode == "Unmasked":
            self.keep("Their teen form", ", ".join(in_words(system.teen)))
        for said in system.unread():
            if said.startswith("gm "):
                self.secrets.append(said)
            else:
                self.keep(said[:1].upper() + said[1:])
        purse = system.settings.equipment.currency
        for n in range(1, 7):
            if (amount := purse.get(f"quantity{n}")) not in (None, "", 0, "0"):
                self.keep("Money", f"{amount} {purse.get(f'labelCategory{n}') or ''}".strip())

    def _read_thing(self, thing: Thing) -> None:
        basic = thing.system.basic
        if thing.type == UNREADABLE:
            self.remarks.append("An item could not be read. The GM has it in their notes.")
            self.secrets.append(f"An item that Haint could not read: {basic.notes}")
        elif not basic.identified and (thing.type != "cypher" or thing.system.archived):
            self.secrets.append(f"Unidentified {thing.type}, {thing.name}: {self.details(thing)}")
        elif thing.system.archived:
            self.keep(f"{thing.name} (archived)", self.details(thing))
        elif thing.is_the_teens or not self._place(thing):
            self.keep(f"{thing.name} ({thing.type})", self.details(thing))
        elif rest := self._rest_of(thing):
            if basic.identified:
                self.keep(f"About {thing.name}", rest)
            else:
                self.secrets.append(f"About {thing.name}: {rest}")

    def _rest_of(self, thing: Thing) -> str:
        is_described = thing.type in {"ability", "cypher"}
        return self.details(thing, PLACED.get(thing.type, {"quantity"}), described=is_described)

    def _place(self, thing: Thing) -> bool:
        """Put it on the sheet, if the sheet has a place for it and its numbers can be read."""
        sheet, name, basic = self.sheet, thing.name, thing.system.basic
        weight = next((w for w in Weight if basic.type.lower().startswith(w)), None)
        match thing.type:
            case "cypher":
                return self._place_cypher(thing)
            case "ability" if (cost := number(basic.cost or "0")) is not None:
                pool = next((stat for stat in Stat if stat == basic.pool.title()), None)
                if cost and not pool and basic.pool not in {"", "Pool"}:
                    return False
                text = self.prose(name, thing.system.description)
                sheet.abilities.append(Ability(name=name, pool=pool, cost=cost, text=text))
            case "skill" if training := TRAINING.get(basic.rating.lower()):
                unable = basic.rating.lower() == "inability"
                sheet.skills.append(Skill(name=name, training=training, inability=unable))
            case "attack" if (damage := number(basic.damage)) is not None:
                self._place_weapon(thing, weight or Weight.MEDIUM, damage)
            case "armor" if (stops := number(basic.rating or "0")) is not None:
                self._place_armor(thing, weight, stops)
            case "equipment" | "ammo" | "material" if re.fullmatch("[0-9]{0,4}", basic.quantity):
                sheet.gear.append(Gear(name=name, count=int(basic.quantity or 1)))
            case _:
                return False
        return True

    def _place_armor(self, thing: Thing, weight: Weight | None, stops: int) -> None:
        name, cost, usual = thing.name, thing.system.basic.cost or "0", weight.rank if weight else 0
        self.sheet.armor.append(
            Armor(name=name, weight=weight, stops=stops, worn=thing.system.active)
        )
        if cost != str(usual):
            self.keep(f"{name}'s Speed cost of {cost[:20]} (here by its weight)")

    def _place_weapon(self, thing: Thing, weight: Weight, damage: int) -> None:
        basic = thing.system.basic
        ranged = bool(basic.range) and not re.match("immediate|melee", basic.range.lower())
        bonus = damage - 2 * weight.rank
        self.sheet.weapons.append(
            Weapon(name=thing.name, weight=weight, ranged=ranged, bonus=bonus)
        )
        usual = ("eased", "1") if weight is Weight.LIGHT else (basic.modifier, "0")
        if (basic.modifier, basic.steps, basic.skill_rating) != (*usual, "Practiced"):
            self.keep(
                f"{thing.name} is {basic.skill_rating.lower()}, {basic.modifier} {basic.steps}"
            )

    def _place_cypher(self, thing: Thing) -> bool:
        basic = thing.system.basic
        level, text = basic.level or "1d6", self.prose(thing.name, thing.system.description)
        try:
            parse_dice(level)
        except Refusal:
            if basic.identified:
                self.keep(f"{thing.name}'s level of “{level}” (here 1d6)")
            level = "1d6"
        self.cyphers.append((Recipe(text=thing.name, level=level, effect=text), basic.identified))
        return True


def number(text: str) -> int | None:
    """Foundry writes a cost that Effort can raise as "2+"."""
    found = re.fullmatch(r"([0-9]{1,2})\+?", text)
    return int(found[1]) if found else None


def _benefits(ticked: dict[str, bool | None]) -> list[Benefit]:
    """Foundry's "other" stands in for any one of the four, and here first for Skill."""
    bought = [benefit for key, benefit in BENEFITS.items() if ticked.get(key)]
    lacking = [benefit for benefit in reversed(BENEFITS.values()) if benefit not in bought]
    return bought + lacking[: bool(ticked.get("other"))]

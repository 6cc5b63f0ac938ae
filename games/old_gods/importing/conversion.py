"""Turning a Foundry actor into a sheet. Whatever has no field here is kept as a note."""

import re

from games.engine import LONGEST_PROSE, Refusal, parse_dice
from games.old_gods.characters.cyphers import Recipe
from games.old_gods.health import harm
from games.old_gods.importing import actor
from games.old_gods.importing.actor import Actor, Thing
from games.old_gods.importing.prose import Prose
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
    "other": "Skill",
}
TRAINING: dict[str, Training] = {
    "inability": "untrained",
    "practiced": "untrained",
    "trained": "trained",
    "specialized": "specialized",
}


class Import:
    def __init__(self, source: Actor) -> None:
        self.sheet = Sheet(name=source.name)
        # Each with whether it is identified. Their levels are rolled after the preview.
        self.cyphers: list[tuple[Recipe, bool]] = []
        self.leftovers: list[tuple[str, str]] = []
        gm_notes = Prose(source.system.gm_notes)
        self.secrets = [gm_notes.text, gm_notes.secret]
        self._read_numbers(source.system)
        self._read_extras(source.system)
        self.sheet.notes = self._prose("Description", source.system.description)
        journal = self._prose("Notes", source.system.notes)
        for thing in source.items:
            self._read_thing(thing)
        notes = [f"{what}: {text}" if text else what for what, text in self.leftovers]
        self.sheet.journal = self._fit(
            "Private notes", "\n\n".join(filter(None, [journal, *notes]))
        )
        self.sheet.gm_notes = self._fit("The GM's notes", "\n\n".join(filter(None, self.secrets)))

    def _read_numbers(self, system: actor.System) -> None:
        sheet, basic, used = self.sheet, system.basic, system.combat.recoveries
        sheet.descriptor, sheet.type, sheet.focus = basic.descriptor, basic.type, basic.focus
        sheet.tier, sheet.effort, sheet.xp = basic.tier, basic.effort, basic.xp
        bought = (benefit for key, benefit in BENEFITS.items() if basic.advancement.get(key))
        sheet.benefits = list(dict.fromkeys(bought))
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
        added = _number(used.roll.replace(" ", "").lower().removeprefix("1").removeprefix("d6+"))
        if added is not None and added >= sheet.tier:
            sheet.recovery_bonus = added - sheet.tier
        elif used.roll:
            self._keep(f"Recovery roll of {used.roll} (here 1d6+{sheet.tier})")

    def _read_extras(self, system: actor.System) -> None:
        if system.combat.damage_track.state == "Hurt":
            self._keep("Hurt, which is Hale here")
        if system.basic.additional_sentence:
            self._keep(f"“{system.basic.additional_sentence}”")
        if (extra := system.settings.general.additional_pool).active:
            pool = system.pools.additional
            self._keep(extra.label, f"{pool.get('value')} of {pool.get('max')}")
        purse = system.settings.equipment.currency
        for n in range(1, 7):
            if (amount := purse.get(f"quantity{n}")) not in (None, "", 0, "0"):
                self._keep("Money", f"{amount} {purse.get(f'labelCategory{n}') or ''}".strip())

    def _read_thing(self, thing: Thing) -> None:
        basic = thing.system.basic
        if not basic.identified and (thing.type != "cypher" or thing.system.archived):
            self.secrets.append(f"Unidentified {thing.type}, {thing.name}: {self._details(thing)}")
        elif thing.system.archived:
            self._keep(f"{thing.name} (archived)", self._details(thing))
        elif not self._place(thing):
            self._keep(f"{thing.name} ({thing.type})", self._details(thing))

    def _place(self, thing: Thing) -> bool:
        """Put it on the sheet, if the sheet has a place for it and its numbers can be read."""
        sheet, name, basic = self.sheet, thing.name, thing.system.basic
        weight = next((w for w in Weight if basic.type.lower().startswith(w)), None)
        match thing.type:
            case "cypher":
                return self._place_cypher(thing)
            case "ability" if (cost := _number(basic.cost or "0")) is not None:
                pool = next((stat for stat in Stat if stat == basic.pool.title()), None)
                if cost and not pool and basic.pool not in {"", "Pool"}:
                    return False
                text = self._prose(name, thing.system.description)
                sheet.abilities.append(Ability(name=name, pool=pool, cost=cost, text=text))
                return True
            case "skill" if training := TRAINING.get(basic.rating.lower()):
                unable = basic.rating.lower() == "inability"
                sheet.skills.append(Skill(name=name, training=training, inability=unable))
            case "attack" if (damage := _number(basic.damage)) is not None:
                self._place_weapon(thing, weight or Weight.MEDIUM, damage)
            case "armor" if (stops := _number(basic.rating or "0")) is not None:
                worn = thing.system.active
                sheet.armor.append(Armor(name=name, weight=weight, stops=stops, worn=worn))
            case "equipment" | "ammo" | "material" if re.fullmatch("[0-9]{0,4}", basic.quantity):
                sheet.gear.append(Gear(name=name, count=int(basic.quantity or 1)))
            case _:
                return False
        described = [basic.notes, self._prose(name, thing.system.description)]
        if any(described):
            self._keep(f"About {name}", " ".join(filter(None, described)))
        return True

    def _place_weapon(self, thing: Thing, weight: Weight, damage: int) -> None:
        basic = thing.system.basic
        ranged = bool(basic.range) and not re.match("immediate|melee", basic.range.lower())
        bonus = damage - 2 * weight.rank
        self.sheet.weapons.append(
            Weapon(name=thing.name, weight=weight, ranged=ranged, bonus=bonus)
        )
        usual = ("eased", "1") if weight is Weight.LIGHT else (basic.modifier, "0")
        if (basic.modifier, basic.steps, basic.skill_rating) != (*usual, "Practiced"):
            self._keep(
                f"{thing.name} is {basic.skill_rating.lower()}, {basic.modifier} {basic.steps}"
            )

    def _place_cypher(self, thing: Thing) -> bool:
        basic = thing.system.basic
        level, text = basic.level or "1d6", self._prose(thing.name, thing.system.description)
        try:
            parse_dice(level)
        except Refusal:
            if basic.identified:
                self._keep(f"{thing.name}'s level of “{level}” (here 1d6)")
            level = "1d6"
        self.cyphers.append((Recipe(text=thing.name, level=level, effect=text), basic.identified))
        return True

    def _details(self, thing: Thing) -> str:
        numbers = thing.system.basic.model_dump(exclude_defaults=True, exclude={"identified"})
        said = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in numbers.items())
        return ". ".join(filter(None, [said, self._prose(thing.name, thing.system.description)]))

    def _prose(self, what: str, html: str) -> str:
        prose = Prose(html)
        # A secret section of nothing but #tags is Foundry's own bookkeeping.
        if any(not line.startswith("#") for line in prose.secret.splitlines()):
            self.secrets.append(f"{what}: {prose.secret}")
        return self._fit("A description", prose.text)

    def _fit(self, what: str, text: str) -> str:
        if len(text) > LONGEST_PROSE:
            self._keep(f"{what}, cut to {LONGEST_PROSE:,} characters")
        return text[:LONGEST_PROSE]

    def _keep(self, what: str, text: str = "") -> None:
        self.leftovers.append((what, text))


def _number(text: str) -> int | None:
    """Foundry writes a cost that Effort can raise as "2+"."""
    found = re.fullmatch(r"([0-9]{1,2})\+?", text)
    return int(found[1]) if found else None

"""The forms that have a layout of their own, or show only the choices that would matter."""

from games.engine import State, fields_of, view
from games.frontier import checks, creation, gear, healing, quest, scrap, wounds
from games.frontier.combat import guns, joining, melee, tactics
from games.frontier.dice import pools
from games.frontier.model.devotions import DEVOTIONS, Devotion
from games.frontier.model.sheet import Sheet
from games.frontier.model.traits import Attribute, Skill
from games.frontier.model.weapons import MELEE, Arm, Range, Weapon
from games.kit.foes import PreparedFight


@view
class Check:
    heading: str = ""
    helpers: tuple[str, ...] = ()
    purposes: tuple[str, ...] = ()
    keepsake: str = ""
    is_bleeding: bool = False


@fields_of(checks.check, "frontier/forms/check.html")
def check(
    play: State, sheet: Sheet | None, attribute: Attribute | None, secondary: Attribute | None
) -> Check:
    if not (sheet and attribute):
        return Check()
    return Check(
        heading=f"{attribute} {sheet.score(attribute)}",
        helpers=tuple(one for one in Attribute if one is not attribute and sheet.bonus(one)),
        purposes=tuple(pools.purposes(sheet, attribute, secondary)),
        keepsake=_keepsake(play, sheet, attribute),
        is_bleeding=sheet.bleeding,
    )


@fields_of(checks.attempt, "frontier/forms/attempt.html")
def attempt(play: State, sheet: Sheet | None, action: str | None) -> str:
    row = play.table(checks.ACTIONS).named(action or "")
    return _keepsake(play, sheet, row.primary) if row else ""


@fields_of(checks.answer_check, "frontier/forms/answer_check.html")
def answer_check(play: State, prompt: checks.CalledCheck | None) -> str:
    return _keepsake(play, play.find(Sheet, prompt.owner), prompt.attribute) if prompt else ""


def _keepsake(play: State, sheet: Sheet | None, attribute: Attribute) -> str:
    """The label of its box, if there is one to offer."""
    use = pools.keepsake(sheet, attribute) if sheet else None
    is_fresh = sheet and use and (play.is_gm or not sheet.has_used(use, play.now))
    return f"Use the {use}: +1 die" if is_fresh else ""


@view
class Call:
    what: str
    rolled: str
    purposes: tuple[str, ...]


@fields_of(checks.call_check, "frontier/forms/call_check.html")
def call_check(
    sheets: list[Sheet] | None,
    attribute: Attribute | None,
    secondary: Attribute | None,
    what: str | None,
) -> Call:
    matter = [pools.purposes(one, attribute, secondary) for one in sheets or () if attribute]
    rolled = f"{attribute}, helped by {secondary}" if secondary else attribute
    return Call(what or "", rolled or "", tuple(one for purposes in matter for one in purposes))


@fields_of(creation.make_character, "frontier/forms/make_character.html")
def make_character(devotion: str | None) -> Devotion | None:
    return DEVOTIONS.get(devotion or "")


@view
class Goods:
    stand_in: bool
    effect: str
    is_weapon: bool


@fields_of(gear.get_goods, "frontier/forms/get_goods.html")
def get_goods(play: State, goods: str | None) -> Goods:
    table = play.table(gear.GOODS)
    row = table.named(goods or "")
    return Goods(table.stand_in, row.thing.effect if row else "", bool(row and row.weapon))


@fields_of(quest.send_dream, "frontier/forms/send_dream.html")
def send_dream(relic: quest.Relic | None) -> str:
    return relic.dream if relic else ""


@view
class Shot:
    has_two_barrels: bool
    can_steady: bool


@fields_of(guns.shoot, "frontier/forms/shoot.html")
def shoot(sheet: Sheet | None, weapon: Weapon | None) -> Shot:
    has_two_barrels = bool(weapon and weapon.arm is Arm.TWO_BANGER)
    return Shot(has_two_barrels, bool(sheet and Skill.SHARP_SHOOTER in sheet.skills))


@fields_of(melee.strike, "frontier/forms/strike.html")
def has_a_heavy_stab(weapon: Weapon | None) -> bool:
    return bool(weapon and MELEE[weapon.arm].heavy)


@view
class Start:
    has_quick_foes: bool
    band: str


@fields_of(joining.start_fight, "frontier/forms/start_fight.html")
def start_fight(foe: str | None, strides: int | None) -> Start:
    return Start(bool(foe), Range.at(strides or 1))


@fields_of(joining.add_foes, "frontier/forms/add_foes.html")
def is_for_later(into: PreparedFight | None) -> bool:
    return into is not None


def _nothing() -> None:
    """These need only their own words for a choice that is left open."""


part_with = fields_of(gear.part_with, "frontier/forms/part_with.html")(_nothing)
give_scrap = fields_of(scrap.give_scrap, "frontier/forms/give_scrap.html")(_nothing)
stride = fields_of(tactics.stride, "frontier/forms/stride.html")(_nothing)
take_damage = fields_of(wounds.take_damage, "frontier/forms/take_damage.html")(_nothing)
use_snake_oil = fields_of(healing.use_snake_oil, "frontier/forms/use_snake_oil.html")(_nothing)

"""The other forms with a layout of their own."""

from games.engine import State, fields_of, view
from games.kit.foes import PreparedFight
from games.old_gods import intrusions, xp
from games.old_gods.characters import creation, cyphers
from games.old_gods.combat import bestiary
from games.old_gods.health import recovery
from games.old_gods.model.belongings import Cypher
from games.old_gods.model.lists import row_of
from games.old_gods.model.sheet import Sheet
from games.old_gods.rolls import effects


@view
class NewCharacter:
    sentence: str
    about_the_type: str
    stand_in: bool
    # Each Pool's input, with its sum.
    pools: tuple[tuple[str, str], ...]
    edge: str
    other_edge: str


@fields_of(creation.make_character, "old_gods/forms/make_character.html")
def character_form(
    play: State,
    descriptor: str | None,
    type: str | None,
    focus: str | None,
    might: int | None,
    speed: int | None,
    intellect: int | None,
) -> NewCharacter:
    row = row_of(play, creation.TYPES, type or "")
    pools = {
        "might": (row.might, might or 0),
        "speed": (row.speed, speed or 0),
        "intellect": (row.intellect, intellect or 0),
    }
    sheet = Sheet(name="", descriptor=descriptor or "", type=row.text, focus=focus or "")
    return NewCharacter(
        sentence=sheet.sentence,
        about_the_type=f"{row.note} Carries {row.cyphers} cyphers.",
        stand_in=play.table(creation.TYPES).stand_in,
        pools=tuple((name, f"{a} + {b} = {a + b}") for name, (a, b) in pools.items()),
        edge=row.edge,
        other_edge=row.other_edge or "",
    )


@fields_of(recovery.place_points, "old_gods/forms/place_points.html")
def points_form(sheet: Sheet | None) -> tuple[tuple[str, str, bool], ...]:
    """Each Pool's input, how it stands, and whether it has room."""
    pools = sheet.pools.items() if sheet else ()
    return tuple((stat.lower(), f"{it.points} of {it.most}", it.missing > 0) for stat, it in pools)


@fields_of(recovery.take_rest, "old_gods/forms/take_rest.html")
def rest_form() -> None:
    """With no ally to help, it says nothing of allies."""


@fields_of(intrusions.accept_intrusion, "old_gods/forms/accept_intrusion.html")
def intrusion_form() -> None:
    """With no friend to give XP to, it says nothing of friends."""


@fields_of(effects.choose_effect, "old_gods/forms/choose_effect.html")
def effect_form() -> None:
    """The prompt's title is label enough."""


@fields_of(xp.begin_arc, "old_gods/forms/begin_arc.html")
def arc_form(play: State, hook: str | None) -> str:
    return row_of(play, xp.HOOKS, hook or "").note


@view
class InUse:
    text: str = ""
    heals: bool = False
    binds: bool = False


@fields_of(cyphers.use_cypher, "old_gods/forms/use_cypher.html")
def cypher_form(cypher: Cypher | None) -> InUse:
    return InUse(cypher.text, cypher.power == "heal", cypher.power == "bind") if cypher else InUse()


@fields_of(bestiary.call_up, "old_gods/forms/creature.html")
def legend_form(fights: bool | None, into: PreparedFight | None) -> bool:
    """Whether it could lie in wait. One that is only kept ready is hidden anyway."""
    return bool(fights or into)


creature_form = fields_of(bestiary.make_creature, legend_form.template)(legend_form.view)

"""The shape of an actor exported from Foundry's Cypher System, versions 2 and 3."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic.alias_generators import to_camel
from pydantic_core import from_json

from games.common.editing import MOST_ITEMS
from games.engine import LONGEST_LINE, LONGEST_PROSE, Refusal
from games.old_gods.importing.prose import one_line

HOW = "In Foundry, right-click the character and choose Export Data."


def _not_a_flag(value: Any) -> Any:
    return str(value) if isinstance(value, bool) else value


Line = Annotated[str, Field(max_length=LONGEST_LINE), AfterValidator(one_line)]
Html = Annotated[str, Field(max_length=5 * LONGEST_PROSE)]
Small = Annotated[int, Field(ge=0, le=99), BeforeValidator(_not_a_flag)]
Points = Annotated[int, Field(ge=0, le=999), BeforeValidator(_not_a_flag)]


class Shape(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, coerce_numbers_to_str=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        """A blank counts as missing, and 5.0 as 5."""
        if not isinstance(data, dict):
            return data
        return {
            key: int(value) if isinstance(value, float) and value.is_integer() else value
            for key, value in data.items()
            if value not in (None, "")
        }


class Numbers(Shape):
    """Foundry lets people type anything in these, so they are read as text."""

    rating: Line = ""
    cost: Line = ""
    pool: Line = ""
    level: Line = ""
    quantity: Line = ""
    type: Line = ""
    damage: Line = ""
    range: Line = ""
    notes: Line = ""
    modifier: Line = "eased"
    steps: Line = "0"
    skill_rating: Line = "Practiced"
    identified: bool = True


class ThingData(Shape):
    basic: Numbers = Numbers()
    description: Html = ""
    archived: bool = False
    active: bool = True


class Thing(Shape):
    name: Line = "Unnamed"
    type: Line
    system: ThingData


class Basic(Shape):
    descriptor: Line = ""
    type: Line = ""
    focus: Line = ""
    additional_sentence: Line = ""
    tier: Annotated[Small, Field(ge=1, le=6)]
    effort: Annotated[Small, Field(le=6)]
    xp: Points = 0
    advancement: dict[str, bool | None] = {}


class PoolData(Shape):
    value: Points
    max: Annotated[Points, Field(ge=1)]
    edge: Small = 0


class Pools(Shape):
    might: PoolData
    speed: PoolData
    intellect: PoolData
    additional: dict[str, Any] = {}


class Recoveries(Shape):
    roll: Line = ""
    one_action: bool = False
    ten_minutes: bool = False
    one_hour: bool = False
    ten_hours: bool = False


class DamageTrack(Shape):
    state: Literal["Hale", "Hurt", "Impaired", "Debilitated", "Dead"] = "Hale"


class Combat(Shape):
    recoveries: Recoveries = Recoveries()
    damage_track: DamageTrack = DamageTrack()


class Equipment(Shape):
    cypher_limit: Small = 2
    currency: dict[str, Any] = {}


class ExtraPool(Shape):
    label: Line = "Additional Pool"
    active: bool = False


class General(Shape):
    additional_pool: ExtraPool = ExtraPool()


class Settings(Shape):
    general: General = General()
    equipment: Equipment = Equipment()


class System(Shape):
    basic: Basic
    pools: Pools
    combat: Combat = Combat()
    equipment: Equipment = Equipment()
    settings: Settings = Settings()
    description: Html = ""
    notes: Html = ""
    gm_notes: Html = ""


class Actor(Shape):
    name: Annotated[Line, Field(min_length=1)]
    system: System
    items: Annotated[list[Thing], Field(max_length=MOST_ITEMS)] = []


def read(text: str) -> Actor:
    text = text.strip("\ufeff \t\n")
    if not text.startswith(("{", "[")):
        raise Refusal(f"That is not a JSON file. {HOW}")
    try:
        # Unlike the standard library's, this parser bounds how deep a file can nest.
        data = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(f"That JSON is broken or cut short: {error}.") from None
    if isinstance(data, list) and len(data) == 1:
        [data] = data
    if other := _what_else(data):
        raise Refusal(f"That is {other}. {HOW}")
    try:
        return Actor.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(str(step)[:40] for step in fault["loc"])
        raise Refusal(f"Haint cannot read {where} in that file. {fault['msg']}.") from None


def _what_else(data: Any) -> str:
    match data:
        case list():
            return f"a list of {len(data)} things, not one character"
        case {"results": list()}:
            return "a Foundry roll table, not a character"
        case {"type": "pc", "system": {"basic": _, "pools": _}}:
            return ""
        case {"data": {"pools": _}}:
            return "from version 1 of Foundry's Cypher System, which must be updated first"
        case {"type": str(kind), "system": {"basic": _}} if kind != "pc":
            return f"a Cypher “{one_line(kind[:30])}”, not a player character"
        case {"system": dict()}:
            return "from Foundry, but has no Cypher System Pools"
    return "JSON, but not a Foundry character"

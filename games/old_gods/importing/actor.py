"""The shape of an actor exported from Foundry's Cypher System, versions 2 and 3."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
    model_validator,
)
from pydantic.alias_generators import to_camel
from pydantic_core import from_json, to_json

from games.common.editing import MOST_ITEMS
from games.engine import LONGEST_LINE, LONGEST_PROSE, Refusal
from games.old_gods.importing.prose import one_line
from games.old_gods.importing.unread import in_words, whole

HOW = "In Foundry, right-click the character and choose Export Data."
UNREADABLE = "unreadable"
LONGEST_ODD_ITEM = 2000


def _not_a_flag(value: Any) -> Any:
    return str(value) if isinstance(value, bool) else value


Line = Annotated[str, Field(max_length=LONGEST_LINE), AfterValidator(one_line)]
Text = Annotated[str, Field(max_length=LONGEST_PROSE), AfterValidator(one_line)]
Html = Annotated[str, Field(max_length=5 * LONGEST_PROSE)]
Small = Annotated[int, Field(ge=0, le=99), BeforeValidator(_not_a_flag)]
Points = Annotated[int, Field(ge=0, le=999), BeforeValidator(_not_a_flag)]


class Shape(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, coerce_numbers_to_str=True, defer_build=True, extra="allow"
    )

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        """A blank counts as missing, and 5.0 as 5."""
        if not isinstance(data, dict):
            return data
        return {key: whole(value) for key, value in data.items() if value not in (None, "")}

    def unread(self, *within: str) -> Iterator[str]:
        """Whatever is set in it, at any depth, that none of these shapes names."""
        yield from in_words(self.model_extra or {}, *within)
        for name in type(self).model_fields:
            if isinstance(inner := getattr(self, name), Shape):
                yield from inner.unread(*within)


class Numbers(Shape):
    """Foundry lets people type anything in these, so they are read as text."""

    rating: Text = ""
    cost: Text = ""
    pool: Text = ""
    level: Text = ""
    quantity: Text = ""
    type: Text = ""
    damage: Text = ""
    range: Text = ""
    notes: Text = ""
    modifier: Text = "eased"
    steps: Text = "0"
    skill_rating: Text = "Practiced"
    identified: bool = True

    @field_validator("type", mode="before")
    @classmethod
    def _name_a_cyphers_type(cls, type: Any) -> Any:
        """From 3.1 it is a pair: whether subtle or manifest, and whether fantastic."""
        match type:
            case [0 | 1 | 2 | "0" | "1" | "2" as form, 0 | 1 | "0" | "1" as is_fantastic]:
                return "fantastic " * int(is_fantastic) + ("", "subtle", "manifest")[int(form)]
        return type


class ThingData(Shape):
    basic: Numbers = Numbers()
    description: Html = ""
    archived: bool = False
    active: bool = True


class Thing(Shape):
    name: Line = "Unnamed"
    type: Line = "item"
    system: ThingData = ThingData()

    @property
    def is_the_teens(self) -> bool:
        """In Unmasked, it belongs to the character's other form."""
        return "unmasked form Teen" in self.system.unread()


def _whatever_it_holds(data: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    """An odd item is kept whole as a note. It may hold secrets, so that is the GM's."""
    try:
        return validate(data)
    except ValidationError:
        system = ThingData(basic=Numbers(notes=to_json(data).decode()[:LONGEST_ODD_ITEM]))
        return Thing(type=UNREADABLE, system=system)


Things = Annotated[
    list[Annotated[Thing, WrapValidator(_whatever_it_holds)]], Field(max_length=MOST_ITEMS)
]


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


class ExtraPool(Shape):
    label: Line = "Additional Pool"
    active: bool = False
    has_edge: bool = False


class Preferences(Shape):
    """The rest of these only say how Foundry draws the sheet."""

    model_config = ConfigDict(extra="ignore")


class ExtraRecoveries(Preferences):
    number_one_action_recoveries: Small = 1
    number_ten_minute_recoveries: Small = 1


class Purse(Preferences):
    currency: dict[str, Any] = {}


class General(Preferences):
    game_mode: Line = ""
    additional_pool: ExtraPool = ExtraPool()


class Settings(Preferences):
    general: General = General()
    combat: ExtraRecoveries = ExtraRecoveries()
    equipment: Purse = Purse()


class System(Shape):
    basic: Basic
    pools: Pools
    combat: Combat = Combat()
    equipment: Equipment = Equipment()
    settings: Settings = Settings()
    teen: dict[str, Any] = {}
    description: Html = ""
    notes: Html = ""
    gm_notes: Html = ""


class Actor(Shape):
    name: Annotated[Line, Field(min_length=1)]
    system: System
    items: Things = []


class HitPoints(Shape):
    value: Points | None = None
    max: Points | None = None


class NpcPools(Shape):
    health: HitPoints = HitPoints()


class NpcBasic(Shape):
    level: Small = 0


class NpcCombat(Shape):
    damage: Small | None = None
    armor: Small = 0


class NpcSystem(Shape):
    basic: NpcBasic = NpcBasic()
    pools: NpcPools = NpcPools()
    combat: NpcCombat = NpcCombat()
    settings: dict[str, Any] = {}
    description: Html = ""
    notes: Html = ""


class Npc(Shape):
    name: Annotated[Line, Field(min_length=1)]
    system: NpcSystem
    items: Things = []


S = TypeVar("S", bound=Shape)


def read(text: str) -> Actor:
    data = _parsed(text)
    if isinstance(data, list) and len(data) == 1:
        [data] = data
    if other := _what_else(data):
        raise Refusal(f"That is {other}. {HOW}")
    return _validated(Actor, data)


def read_npcs(text: str) -> list[Npc]:
    data = _parsed(text)
    npcs = data if isinstance(data, list) and data else [data]
    for one in npcs:
        match one:
            case {"type": "npc" | "companion", "system": {"basic": dict()}}:
                continue
        raise Refusal(f"That is not an NPC or a companion from Foundry's Cypher System. {HOW}")
    return [_validated(Npc, one) for one in npcs]


def is_json(text: str) -> bool:
    return _bare(text).startswith(("{", "["))


def _bare(text: str) -> str:
    """Without the fence that a chat puts round it."""
    return text.strip("\ufeff \t\r\n`").removeprefix("json").lstrip()


def _parsed(text: str) -> Any:
    if not is_json(text):
        raise Refusal(f"That is not a JSON file. {HOW}")
    try:
        # Unlike the standard library's, this parser bounds how deep a file can nest.
        return from_json(_bare(text), allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(f"That JSON is broken or cut short: {error}.") from None


def _validated(shape: type[S], data: Any) -> S:
    try:
        return shape.model_validate(data)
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
        case {"type": "npc" | "companion", "system": {"basic": _}}:
            return "a Cypher NPC, which the GM brings in among the creatures"
        case {"type": str(kind), "system": {"basic": _}} if kind != "pc":
            return f"a Cypher “{one_line(kind[:30])}”, not a player character"
        case {"system": dict()}:
            return "from Foundry, but has no Cypher System Pools"
    return "JSON, but not a Foundry character"

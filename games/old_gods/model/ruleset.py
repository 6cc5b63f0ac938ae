"""The two sets of rules, as numbers that one roller reads."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from games.engine import GM, Ask, Fact, Open, Play, State, move

Name = Literal["Reference screen", "Cypher SRD"]
Grade = Literal["minor", "major"]


class Special(NamedTuple):
    """What a high natural roll adds to a success."""

    damage: int = 0
    effect: Grade | None = None
    # The player takes the damage or the effect, and not both.
    either: bool = False
    attacks_only: bool = False


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    name: Name
    specials: Mapping[int, Special]
    impaired_specials: Mapping[int, Special]
    always_succeeds: frozenset[int]
    refunds: frozenset[int]
    # The lowest difficulty, once eased, that fails with no roll.
    hopeless: int
    natural_1_pays: bool
    impaired_hindrance: int
    impaired_effort_cost: int
    moves_at_no_speed: bool
    # Speed points for light, medium and heavy armor.
    armor_each_round: tuple[int, int, int]
    armor_each_effort: tuple[int, int, int]
    most_assets: int | None
    magic_stays_an_inability: bool
    free_player_intrusions: bool
    creature_damage_over_level: int
    area_damage_on_a_miss: int


_SCREEN_SPECIALS = {
    17: Special(3, "minor", either=True, attacks_only=True),
    18: Special(3, "minor", either=True, attacks_only=True),
    19: Special(0, "major"),
    20: Special(4, "major"),
}
SCREEN = Ruleset(
    name="Reference screen",
    specials=_SCREEN_SPECIALS,
    impaired_specials=_SCREEN_SPECIALS,
    always_succeeds=frozenset({19, 20}),
    refunds=frozenset(),
    hopeless=10,
    natural_1_pays=True,
    impaired_hindrance=1,
    impaired_effort_cost=0,
    moves_at_no_speed=True,
    armor_each_round=(0, 2, 3),
    armor_each_effort=(0, 0, 0),
    most_assets=None,
    magic_stays_an_inability=False,
    free_player_intrusions=True,
    creature_damage_over_level=1,
    area_damage_on_a_miss=0,
)
SRD = Ruleset(
    name="Cypher SRD",
    specials={
        17: Special(1),
        18: Special(2),
        19: Special(3, "minor", either=True),
        20: Special(4, "major", either=True),
    },
    impaired_specials=dict.fromkeys(range(17, 21), Special(1)),
    always_succeeds=frozenset(),
    refunds=frozenset({20}),
    hopeless=7,
    natural_1_pays=False,
    impaired_hindrance=0,
    impaired_effort_cost=1,
    moves_at_no_speed=False,
    armor_each_round=(0, 0, 0),
    armor_each_effort=(1, 2, 3),
    most_assets=2,
    magic_stays_an_inability=True,
    free_player_intrusions=False,
    creature_damage_over_level=0,
    area_damage_on_a_miss=1,
)


class HouseRules(Fact, kind="old_gods.HouseRules"):
    rules: Open[Name] = "Reference screen"


def in_force(saga: State) -> Ruleset:
    return SRD if saga.the(HouseRules).rules == SRD.name else SCREEN


@move("Choose the rules", by=GM)
def choose_rules(
    play: Play, rules: Annotated[Name, Ask(initial=lambda play: in_force(play).name)]
) -> None:
    """They differ in special rolls, wounds, armor and intrusions. No sheet changes."""
    play.keep(HouseRules).rules = rules
    play.title = f"The table plays by the {rules}"

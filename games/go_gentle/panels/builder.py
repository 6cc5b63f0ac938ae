"""Choosing Traits, powers and flaws, beside the guidelines for the role."""

from collections.abc import Sequence
from typing import NamedTuple

from games.common.editing import opener, remove_item, steps
from games.engine import Button, Named, Screen, Steps, ask, link, on_offer, panel, tap, view
from games.go_gentle.creation import characters, ideas
from games.go_gentle.model.power_levels import Guideline, guidelines
from games.go_gentle.model.sheet import Flaw, Power, Sheet, Trait

MOST_IDEAS = 24


class TraitLine(NamedTuple):
    id: str
    name: str
    rating: int
    rename: Button | None
    uses: Button | None
    steps: Steps
    remove: Button | None


class Chosen(NamedTuple):
    """A power or a flaw."""

    name: Named
    text: str
    big: bool
    remove: Button | None


class Choosing(NamedTuple):
    """The powers, or the flaws."""

    sort: str
    chosen: tuple[Chosen, ...]
    add: Button | None
    roll: Button | None
    stand_in: bool


@view
class Builder:
    role: Button | None
    guidelines: tuple[Guideline, ...]
    points: int
    traits: tuple[TraitLine, ...]
    add_trait: Button | None
    ideas: tuple[Button, ...]
    # Whether the ideas are Haint's own.
    stand_in: bool
    lists: tuple[Choosing, ...]
    finish: Button | None
    done: str


@panel("go_gentle/builder.html")
def builder(saga: Screen, sheet: Sheet) -> Builder:
    table, taken = saga.table(ideas.TRAITS), {trait.name for trait in sheet.traits}
    unused = [row.text for row in table.rows[:MOST_IDEAS] if row.text not in taken]
    powers = Choosing(
        sort="power",
        chosen=_chosen(saga, sheet, "powers", sheet.powers),
        add=ask(saga, characters.add_power, sheet=sheet),
        roll=tap(saga, characters.roll_power, sheet=sheet),
        stand_in=saga.table(ideas.POWERS).stand_in,
    )
    flaws = Choosing(
        sort="flaw",
        chosen=_chosen(saga, sheet, "flaws", sheet.flaws),
        add=ask(saga, characters.add_flaw, sheet=sheet),
        roll=tap(saga, characters.roll_flaw, sheet=sheet),
        stand_in=saga.table(ideas.FLAWS).stand_in,
    )
    return Builder(
        role=opener(saga, sheet, "role", sheet.role),
        guidelines=tuple(guidelines(sheet)),
        points=sheet.trait_points,
        traits=tuple(_trait_line(saga, sheet, trait) for trait in sheet.traits),
        add_trait=ask(saga, characters.add_trait, sheet=sheet),
        ideas=on_offer(*(tap(saga, characters.add_trait, n, sheet=sheet, name=n) for n in unused)),
        stand_in=table.stand_in,
        lists=(powers, flaws),
        finish=tap(saga, characters.finish_character, sheet=sheet),
        done=link("sheet", sheet),
    )


def _trait_line(saga: Screen, sheet: Sheet, trait: Trait) -> TraitLine:
    path, uses = f"traits.{trait.id}", ", ".join(trait.uses) or "usually for…"
    return TraitLine(
        id=trait.id,
        name=trait.name,
        rating=trait.rating,
        rename=opener(saga, sheet, f"{path}.name", trait.name),
        uses=None if sheet.owner else opener(saga, sheet, f"{path}.uses", uses),
        steps=steps(saga, sheet, f"{path}.rating"),
        remove=tap(saga, remove_item, record=sheet, field="traits", item=trait),
    )


def _chosen(
    saga: Screen, sheet: Sheet, field: str, items: Sequence[Power | Flaw]
) -> tuple[Chosen, ...]:
    return tuple(
        Chosen(
            name=Named(one.name, f"{link('edit', sheet, item=one.id)}#item"),
            text=one.text,
            big=one.big,
            remove=tap(saga, remove_item, record=sheet, field=field, item=one),
        )
        for one in items
    )

"""The Growth tab: benefits, arcs, skills, private notes and new abilities."""

from games.common.editing import add_item, opener, steps
from games.engine import Button, Move, Screen, Slot, Steps, ask, link, on_offer, panel, view
from games.old_gods import xp
from games.old_gods.characters import abilities, advancement
from games.old_gods.model.sheet import TOP_TIER, Sheet

# What each benefit gives, what the book calls it, and the move that buys it.
BENEFITS: dict[str, tuple[str, str, Move[...]]] = {
    "Pools": ("+4 Pool points", "Increasing Capabilities", advancement.raise_pools),
    "Edge": ("+1 Edge", "Moving Toward Perfection", advancement.raise_edge),
    "Effort": ("+1 Effort", "Extra Effort", advancement.raise_effort),
    "Skill": ("Train a skill", "Skill", advancement.train_skill),
}


@panel("parts/panels.html")
def growth_tab(saga: Screen) -> tuple[Slot, ...]:
    sheet = saga.character
    return (growth(sheet),) if isinstance(sheet, Sheet) and saga.viewer.acts_for(sheet) else ()


@view
class OnSale:
    gain: str
    name: str
    is_bought: bool
    buy: Button | None


@view
class Goal:
    name: str
    steps: int
    is_finished: bool
    step: Button | None


@view
class Knack:
    name: str
    standing: str
    edit: str


@view
class Growth:
    tier: int
    bought: int
    xp: int
    xp_steps: Steps
    terms: str
    can_pay: bool
    benefits: tuple[OnSale, ...]
    in_place_of_skill: tuple[Button, ...]
    begin_arc: Button | None
    arcs: tuple[Goal, ...]
    add_skill: Button | None
    skills: tuple[Knack, ...]
    write: Button | None
    journal: str
    stand_in: bool
    learning: tuple[Button, ...]


@panel("old_gods/growth.html")
def growth(saga: Screen, sheet: Sheet) -> Growth:
    can_pick = bool(abilities.open_to(saga, sheet))
    new_ability = ask(saga, advancement.buy_ability, "New ability", sheet=sheet)
    ahead = f"All four bring Tier {sheet.tier + 1}."
    ahead = ahead if sheet.tier < TOP_TIER else "There is no higher Tier."
    benefits = [
        OnSale(gain, name, benefit in sheet.benefits, ask(saga, move, "Buy", sheet=sheet))
        for benefit, (gain, name, move) in BENEFITS.items()
    ]
    arcs = [
        Goal(it.name, it.steps, it.finished, ask(saga, xp.complete_step, sheet=sheet, arc=it))
        for it in sheet.arcs
    ]
    editors = {it.id: link("edit", sheet, item=it.id) for it in sheet.skills}
    skills = [Knack(it.name, it.standing, editors.get(it.id, "")) for it in sheet.skills_to_roll]
    return Growth(
        tier=sheet.tier,
        bought=len(sheet.benefits),
        xp=sheet.xp,
        xp_steps=steps(saga, sheet, "xp") if saga.is_gm else Steps(None, None),
        terms=f"Each benefit costs {advancement.PRICE} XP. {ahead}",
        can_pay=sheet.xp >= advancement.PRICE,
        benefits=tuple(benefits),
        in_place_of_skill=on_offer(
            ask(saga, advancement.toughen, sheet=sheet), new_ability if can_pick else None
        ),
        begin_arc=ask(saga, xp.begin_arc, sheet=sheet),
        arcs=tuple(arcs),
        add_skill=ask(saga, add_item, record=sheet, field="skills"),
        skills=tuple(skills),
        write=opener(saga, sheet, "journal", "Write"),
        journal=sheet.journal,
        stand_in=saga.table(abilities.ABILITIES).stand_in,
        learning=on_offer(
            ask(saga, abilities.pick_ability, sheet=sheet) if can_pick else None,
            ask(saga, abilities.write_ability, sheet=sheet),
        ),
    )

"""Formulas follow a field or a section that is renamed."""

from games.any_game.model.design import RESULT, Design, SheetField, same
from games.engine import formulas


def rename_field(design: Design, field: SheetField, name: str) -> None:
    renamed = field.model_copy(update={"name": name})
    new = {
        old: name if old == field.name else renamed.most_name
        for old, source in design.nameable().items()
        if source is field
    }
    _rewrite(design, new)

    def follow(reference: str) -> str:
        return name if same(reference, field.name) else reference

    for roll in design.rolls:
        roll.paid_from, roll.against = follow(roll.paid_from), follow(roll.against)
    for foe in design.foes:
        foe.numbers = {follow(key): number for key, number in foe.numbers.items()}
    design.fights.armour = follow(design.fights.armour)
    field.name = name


def rename_section(design: Design, section: str, name: str) -> None:
    if section in design.vocabulary().choices:
        _rewrite(design, {section: name})
    for field in design.fields:
        if field.section == section:
            field.section = name


def _rewrite(design: Design, new: dict[str, str]) -> None:
    names = *design.vocabulary().names, RESULT

    def rewritten(formula: str) -> str:
        return formulas.replaced(formula, names, new)

    for field in design.fields:
        field.formula, field.most = rewritten(field.formula), rewritten(field.most)
    for roll in design.rolls:
        roll.formula = rewritten(roll.formula)
        for outcome in roll.outcomes:
            outcome.harm = rewritten(outcome.harm)
    design.fights.initiative = rewritten(design.fights.initiative)

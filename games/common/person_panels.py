"""An NPC as a person: a look, a manner, a want and a secret."""

from games.common import editing, improvising
from games.engine import Button, Character, Screen, Subject, on_offer, panel, tap, view


@view
class Trait:
    label: str
    text: str
    is_secret: bool
    edit: Button | None
    reroll: Button | None


@view
class Likeness:
    traits: tuple[Trait, ...]
    buttons: tuple[Button, ...]


def likeness(saga: Screen, one: Character) -> Likeness:
    traits = (
        Trait(
            label=detail.capitalize(),
            text=getattr(one, detail),
            is_secret=bool(one.who_sees(detail)),
            edit=editing.opener(saga, one, detail),
            reroll=tap(saga, improvising.reroll_detail, person=one, detail=detail),
        )
        for detail in improvising.DETAILS
    )
    return Likeness(
        tuple(trait for trait in traits if trait.text or trait.reroll),
        on_offer(
            tap(saga, improvising.roll_details, person=one),
            tap(saga, improvising.reroll_name, person=one),
        ),
    )


@panel("common/person.html")
def person(saga: Screen, subject: Subject) -> Likeness | None:
    found = likeness(saga, subject) if isinstance(subject, Character) else None
    return found if found and found.traits else None

"""A card on the sheet for each supernatural thing that a character is."""

from collections.abc import Iterator

from games.engine import Move, Screen, ask, ui
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Grace, Nature
from games.southern_gothic.supernatural import (
    anti_christ,
    ghosts,
    vampires,
    werewolves,
    witches,
    zombies,
)

# Its name, what it means, and its moves.
Power = tuple[str, str, list[Move[...]]]

UNDEAD: dict[Nature, Power] = {
    Nature.GHOST: (
        "Ghost",
        "You pass through walls, and can neither strike nor be struck. "
        "Snake eyes at midnight costs 1 Spirit.",
        [ghosts.manifest, ghosts.move_something],
    ),
    Nature.VAMPIRE: (
        "Vampire",
        "No reflection, no healing but at sunrise, and no going in uninvited. "
        "To feed, attack with a bite.",
        [vampires.act_human, vampires.risk_burning],
    ),
    Nature.ZOMBIE: (
        "Zombie",
        "Half speed and no weapons. Your hits do 1 damage, and may bite.",
        [zombies.act_alive],
    ),
}


def of(saga: Screen, sheet: Sheet) -> ui.Content:
    return not sheet.fate and [
        ui.card(
            name,
            ui.text(ui.terms(about)),
            ui.row((ask(saga, move, sheet=sheet) for move in moves), fill=True),
            tone="odd",
        )
        for name, about, moves in _powers(saga, sheet)
    ]


def _powers(saga: Screen, sheet: Sheet) -> Iterator[Power]:
    if sheet.nature in UNDEAD:
        yield UNDEAD[sheet.nature]
    if sheet.werewolf:
        yield "Werewolf", _urge(sheet), [werewolves.face_the_moon]
    if sheet.witch:
        coven = saga.find(witches.Coven, sheet.coven)
        familiar = sheet.familiar and f" Your Familiar: {sheet.familiar.lower()}."
        yield (
            f"Witch of {coven}" if coven else "Witch",
            f"You see and speak with ghosts.{familiar}",
            [witches.send_familiar, witches.possess, witches.cast_hex],
        )
    if sheet.grace is Grace.ANTI_CHRIST or sheet.blessings:
        blessings = " ".join(map(str, sheet.blessings))
        about = blessings or "A sacrifice may win you a Horseman's Blessing."
        yield "Anti-Christ", about, [anti_christ.sacrifice, anti_christ.use_blessing]


def _urge(sheet: Sheet) -> str:
    if not sheet.wolf_form:
        return "Dogs like you, silver does not, and you see the ghosts of those you killed."
    if werewolves.may_flee(sheet):
        return "You are hurt enough to flee."
    return "You must attack the nearest living thing."

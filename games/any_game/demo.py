"""A Saga in mid-play, made of real moves: a starter that its GM has made their own."""

from pathlib import Path

from games.any_game.designing import fields, files, settings
from games.any_game.model.design import Design, GameRoll, SheetField, Sort
from games.any_game.model.sheet import Sheet
from games.any_game.rolls import making
from games.any_game.sheets import changes, creation
from games.common import Group, demos, improvising, pages, progress
from games.common.sessions import start_session
from games.kit import fight_moves, foes

STATS = "Grit", "Grace", "Wits", "Heart"
# Player, name, concept, stats, gear and want.
PARTY = [
    (
        "Ana",
        "Marit Vane",
        "Wreck diver",
        [2, 1, 1, -1],
        "Boathook\nDiving bell key",
        "To raise her father's ship.",
    ),
    (
        "Ben",
        "Osric Pell",
        "Disgraced surveyor",
        [-1, 1, 2, 1],
        "Tide tables\nFlares, d4 left",
        "To be proved right, in public.",
    ),
    (
        "Cy",
        "Juniper Ash",
        "Eel smuggler",
        [1, 2, -1, 1],
        "Flat boat\nA false-bottomed creel",
        "To owe nobody by winter.",
    ),
    (
        "Di",
        "Brother Tam",
        "Lapsed bell-ringer",
        [1, -1, 1, 2],
        "Hand bell\nPlum brandy",
        "To hear the drowned peal once.",
    ),
]


def play(group: Group) -> None:
    group.begin("The Light at Gull Stairs")
    _design(group)
    marit, osric, juniper, tam = (_character(group, *one) for one in PARTY)
    group.make(start_session)
    wreckers = demos.prepare_fight(group, "Wreckers on the stairs", {"Ruffian": 2, "Bruiser": 1})
    demos.prepare_fight(group, "Crake and his dogs", {"Mastermind": 1, "Hound": 2})
    _last_time(group)
    group.make(progress.start_progress, name="The packet boat nears the reef")
    group.make(
        making.make_roll,
        osric,
        sheet=osric,
        roll=_roll(group, "Take a risk"),
        dice={"Take a risk": [4, 2]},
    )
    group.make(
        changes.set_tags, juniper, sheet=juniper, field=_field(group, "Troubles"), tags=["hunted"]
    )

    ruffian, _, bruiser = (group.saga.get(Sheet, id) for id in wreckers.foes)
    group.make(foes.start_prepared, prepared=wreckers)
    _attack(group, marit, bruiser, [5, 4])
    _attack(group, juniper, ruffian, [3, 3])
    for sheet in osric, tam:
        group.make(fight_moves.end_turn, sheet, sheet=sheet)
    _attack(group, bruiser, marit, [6, 3])
    group.make(fight_moves.next_turn)


def add_bystander(group: Group) -> None:
    group.make(improvising.improvise_person)
    group.make(pages.reveal_page, subject=group.made(Sheet)[0])


def _design(group: Group) -> None:
    group.make(files.use_starter, starter="three-bands")
    group.make(settings.save_style, name="Saltmarsh Nights", gm="the Tide", session="Night")
    group.make(
        fields.save_field,
        name="Breath",
        sort=Sort.DERIVED,
        formula="3 + Grit",
        section="Condition",
        help="How many rounds you can stay under water.",
    )
    group.make(
        fields.save_field,
        name="The sea's claim",
        sort=Sort.TRACK,
        most="4",
        section="Story",
        seen_by="gm",
    )


def _character(
    group: Group, player: str, name: str, concept: str, stats: list[int], gear: str, want: str
) -> Sheet:
    seat, ids = group.seat(player), [_field(group, stat).id for stat in STATS]
    group.make(
        creation.make_character,
        seat,
        seat=seat,
        name=name,
        concept=concept,
        fields=ids,
        numbers=stats,
    )
    [sheet] = group.made(Sheet)
    for field, text in ("Gear", gear), ("What you want", want):
        group.make(changes.set_text, seat, sheet=sheet, field=_field(group, field), text=text)
    return sheet


def _last_time(group: Group) -> None:
    made = demos.prepare(group, Path(__file__).parent / "evening.md")
    demos.reveal(group, made, "The Cormorant", "Widow Sallow")
    demos.tick(group, "The wreck's cargo", "The light burned", "The inquest")
    demos.hand_out(group, made["The keeper's log"])
    demos.wrap_up(
        group,
        left_off="At the foot of Gull Stairs, with the tide coming in.",
        still_open=["Who is writing the keeper's log?"],
        private={"Cy": "You know that brandy. You landed it yourself, a week before the wreck."},
    )


def _attack(group: Group, sheet: Sheet, target: Sheet, faces: list[int]) -> None:
    roll = _roll(group, "Attack")
    group.make(
        making.make_roll, sheet, sheet=sheet, roll=roll, target=target, dice={roll.name: faces}
    )


def _field(group: Group, name: str) -> SheetField:
    return next(field for field in group.saga.the(Design).fields if field.name == name)


def _roll(group: Group, name: str) -> GameRoll:
    return next(roll for roll in group.saga.the(Design).rolls if roll.name == name)

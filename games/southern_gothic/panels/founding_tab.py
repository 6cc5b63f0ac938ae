"""The Founding tab: the stage that the table has reached, beside the seats and the places."""

from games.common import seats, timekeeping
from games.engine import (
    Button,
    Form,
    Screen,
    Seat,
    ask,
    form,
    link,
    on_offer,
    panel,
    spell_date,
    tap,
    view,
)
from games.southern_gothic.founding import bond_pool, stages
from games.southern_gothic.model import bonds
from games.southern_gothic.model.founding import Founding, Stage, seating, stage_of
from games.southern_gothic.panels import bond_diagram
from games.southern_gothic.panels.bond_diagram import Diagram
from games.southern_gothic.panels.town_views import PlaceCard, Trail, founded_places, is_stand_in
from games.southern_gothic.town import places

NAMING_WORDS = {
    Stage.SHITHOLE: ("the Shithole", "Home, for better or worse."),
    Stage.TOWN: ("Town", "Bigger, nicer and up the highway."),
    Stage.RIVAL: ("the Rival", "Just as sorry as home, and they cheat at football."),
}


@view
class StageCard:
    heading: str
    words: str
    is_stand_in: bool = False
    # In the Bond pool: "Your turn".
    turn: str = ""
    dice: tuple[int, ...] = ()
    spent: tuple[int, ...] = ()
    form: Form | None = None
    primary: Button | None = None
    buttons: tuple[Button, ...] = ()


@view
class Chair:
    name: str
    has_no_phone: bool
    move_up: Button | None


@view
class FoundingTab:
    trail: Trail
    stage: StageCard
    circle: Diagram | None
    chairs: tuple[Chair, ...]
    invite: str
    add_seat: Button | None
    starts: str
    set_start: Button | None
    places: tuple[PlaceCard, ...]
    hurry: tuple[Button, ...]


@panel("southern_gothic/founding.html")
def founding_tab(saga: Screen) -> FoundingTab:
    stage, seated = stage_of(saga), seating(saga)
    chairs = [
        Chair(
            seat.name,
            saga.is_gm and not seat.devices,
            tap(saga, stages.move_up, seat=seat) if seated[1:] else None,
        )
        for seat in seated
    ]
    hurry = bond_pool.found_in_a_hurry
    return FoundingTab(
        trail=Trail(tuple(Stage)[:-1], stage.number),
        stage=_stage_card(saga, stage),
        circle=bond_diagram.of_seats(saga) if stage is Stage.BONDS else None,
        chairs=tuple(chairs),
        invite=link("invite"),
        add_seat=ask(saga, seats.add_seat, "Add someone with no phone"),
        starts=spell_date(saga.now),
        set_start=ask(saga, timekeeping.set_clock),
        places=founded_places(saga),
        hurry=on_offer(
            tap(saga, hurry), tap(saga, hurry, "All but the characters", characters=False)
        ),
    )


def _stage_card(saga: Screen, stage: Stage) -> StageCard:
    if stage in NAMING_WORDS:
        return _naming(saga, stage)
    if turn := bond_pool.whose_turn(saga):
        return _drafting(saga, turn)
    roll = tap(saga, stages.roll_stage, f"Roll the {stage}", stage=stage)
    if stage is Stage.STATE:
        words = "A d20 finds the State that your Shithole lies in. Anyone may roll."
        return StageCard(
            "Where does it happen?", words, is_stand_in(saga, places.STATES), primary=roll
        )
    if stage is Stage.PROBLEM:
        words = (
            "A d20 finds the Problem. Everyone will have a Goal that hangs on it. Anyone may roll."
        )
        heading = "What is wrong with the place?"
        return StageCard(heading, words, is_stand_in(saga, places.PROBLEMS), primary=roll)
    words = "God is checking the order, and will roll the Bond pool."
    if saga.is_gm:
        words = "Put the list in clockwise order, and close the circle once everyone is here."
    close = tap(saga, bond_pool.roll_bond_pool, "" if seating(saga)[1:] else "Finish with no Bonds")
    return StageCard(
        "Who sits where?", f"Each player is bound to the two beside them. {words}", primary=close
    )


def _naming(saga: Screen, stage: Stage) -> StageCard:
    place, words = NAMING_WORDS[stage]
    by_chance = tap(saga, stages.roll_stage, "Choose for us", stage=stage)
    return StageCard(
        heading=f"Name {place}",
        words=f"{words} Agree aloud on two dice for each word.",
        is_stand_in=is_stand_in(saga, places.PLACE_NAMES),
        dice=tuple(saga.the(Founding).pool.left),
        form=form(saga, stages.name_place, stage=stage),
        buttons=on_offer(by_chance, tap(saga, stages.reroll_pool)),
    )


def _drafting(saga: Screen, turn: Seat) -> StageCard:
    so_far = saga.the(Founding)
    drafting = form(saga, bond_pool.draft_bond, seat=turn, preset={"dice": [0, 1]})
    choose = f"Choose for {turn.name if saga.is_gm else 'me'}"
    return StageCard(
        heading="The Bond pool",
        turn="Your turn" if turn.id == saga.seat.id else f"{turn.name}'s turn",
        words=f"{len(so_far.ties)} of {len(so_far.order)} Bonds placed",
        is_stand_in=is_stand_in(saga, bonds.BONDS),
        dice=() if drafting else tuple(so_far.pool.left),
        spent=() if drafting else tuple(so_far.pool.spent),
        form=drafting,
        buttons=on_offer(
            tap(saga, bond_pool.draft_any_bond, choose, seat=turn),
            tap(saga, stages.reroll_pool) or tap(saga, bond_pool.reroll_stuck_pool, seat=turn),
        ),
    )

"""The Founding tab: the stage that the table has reached, beside the seats and the places."""

from games.common import openings, seats, timekeeping
from games.common.stage import showing
from games.engine import Named, Screen, Seat, Slot, ask, form, link, spell_date, tap, ui
from games.southern_gothic.founding import bond_pool, stages
from games.southern_gothic.model import bonds
from games.southern_gothic.model.founding import Founding, Stage, seating, stage_of
from games.southern_gothic.panels import parts
from games.southern_gothic.town import places

AGREE = "Agree aloud on two dice for each word."
WORDS = {
    Stage.STATE: ("Where does it happen?", "A d20 finds the State that your Shithole lies in."),
    Stage.PROBLEM: (
        "What is wrong with the place?",
        "A d20 finds the Problem. Everyone will have a Goal that hangs on it.",
    ),
    Stage.SHITHOLE: ("Name the Shithole", f"Home, for better or worse. {AGREE}"),
    Stage.TOWN: ("Name Town", f"Bigger, nicer and up the highway. {AGREE}"),
    Stage.RIVAL: ("Name the Rival", f"Just as sorry as home, and they cheat at football. {AGREE}"),
    Stage.SEATING: ("Who sits where?", "Each player has a Bond with the two beside them."),
}


@ui.panel
def founding_tab(saga: Screen) -> ui.Content:
    stage, turn = stage_of(saga), bond_pool.whose_turn(saga)
    now = ui.card("", _drafting(saga, turn) if turn else _stage(saga, stage), tone="accent")
    beside = ui.stack(
        _circle(saga) if turn else _chairs(saga),
        ui.card("", map(parts.place, places.founded(saga))),
        saga.is_gm and _hurry(saga),
    )
    return parts.trail(list(Stage)[:-1], stage.number), ui.columns(now, beside)


def pool_for_the_tv(saga: Screen) -> Slot | None:
    """The TV has the dice that the table chooses from, unless God has put something else on."""
    has_a_pool = stage_of(saga) in {*stages.NAMING, Stage.BONDS}
    return (
        pool_on_stage() if has_a_pool and not (showing(saga) or openings.read_out(saga)) else None
    )


@ui.panel
def pool_on_stage(saga: Screen) -> ui.Content:
    turn = bond_pool.whose_turn(saga)
    if turn:
        return ui.columns(ui.card("", _drafting(saga, turn), tone="accent"), _circle(saga))
    heading, words = WORDS[stage_of(saga)]
    dice = parts.pool(saga.the(Founding).pool.left)
    return ui.card("", ui.heading(heading), ui.text(words, tone="muted"), dice, tone="accent")


def _stage(saga: Screen, stage: Stage) -> ui.Content:
    heading, words = WORDS[stage]
    more: ui.Content
    ways: ui.Content
    if stage in stages.NAMING:
        more, pool = parts.stand_in(saga, places.PLACE_NAMES), saga.the(Founding).pool
        by_chance = tap(saga, stages.roll_stage, "Choose for us", stage=stage)
        others = ui.row(by_chance, tap(saga, stages.reroll_pool), fill=True)
        ways = parts.pool(pool.left), form(saga, stages.name_place, stage=stage), others
    elif stage is Stage.SEATING:
        more = "God is checking the order, and will roll the Bond pool."
        if saga.is_gm:
            more = "Put the list in clockwise order, and close the circle once everyone is here."
        alone = "" if seating(saga)[1:] else "Finish with no Bonds"
        ways = ui.primary(tap(saga, bond_pool.roll_bond_pool, alone))
    else:
        table = places.STATES if stage is Stage.STATE else places.PROBLEMS
        more = "Anyone may roll.", parts.stand_in(saga, table)
        ways = ui.primary(tap(saga, stages.roll_stage, f"Roll the {stage}", stage=stage))
    return ui.heading(heading), ui.text(ui.terms(words), more, tone="muted"), ways


def _drafting(saga: Screen, turn: Seat) -> ui.Content:
    so_far = saga.the(Founding)
    whose = "Your turn" if turn.id == saga.seat.id else f"{turn}'s turn"
    placed = f"· {len(so_far.ties)} of {len(so_far.order)} Bonds placed"
    choose = f"Choose for {turn if saga.is_gm else 'me'}"
    return (
        ui.heading("The Bond pool"),
        ui.text(ui.bold(whose), ui.terms(placed), parts.stand_in(saga, bonds.BONDS), tone="muted"),
        form(saga, bond_pool.draft_bond, seat=turn, preset={"dice": [0, 1]})
        or parts.pool(so_far.pool.left, so_far.pool.spent),
        ui.row(
            tap(saga, bond_pool.draft_any_bond, choose, seat=turn),
            tap(saga, stages.reroll_pool) or tap(saga, bond_pool.reroll_stuck_pool, seat=turn),
            fill=True,
        ),
    )


def _circle(saga: Screen) -> ui.Content:
    so_far, gaps = saga.the(Founding), []
    for gap in range(len(so_far.order)):
        one, other = bond_pool.neighbours(saga, gap)
        tie = so_far.ties.get(gap)
        tier = ui.tag(f"EC {tie.tier}", "good") if tie else ui.tag("not bound yet")
        gaps.append(ui.item(f"{one} and {other}", note=tie and tie.text, side=tier))
    return ui.card("The circle", ui.items(gaps))


def _chairs(saga: Screen) -> ui.Content:
    seated = seating(saga)
    chairs = [
        ui.item(
            seat.name,
            seat is seated[0] and ui.tag("drafts first"),
            saga.is_gm and not seat.devices and ui.tag("no phone"),
            side=len(seated) > 1
            and ui.button(tap(saga, stages.move_up, seat=seat), "↑", name=f"Move {seat} up"),
        )
        for seat in seated
    ]
    invite = ui.text("Nobody yet.", Named("Invite your players.", link("invite")))
    add = ask(saga, seats.add_seat, "Add someone with no phone")
    start = ask(saga, timekeeping.set_clock, f"Starts {spell_date(saga.now)}")
    return ui.card("Round the table", ui.items(chairs) or invite, ui.row(add, start))


def _hurry(saga: Screen) -> ui.Content:
    hurry = bond_pool.found_in_a_hurry
    ways = tap(saga, hurry), tap(saga, hurry, "All but the characters", characters=False)
    words = "Chance settles whatever is left, for whoever is seated now. It can all be edited."
    return ui.card("In a hurry?", ui.text(words, tone="muted"), ui.row(ways, fill=True))

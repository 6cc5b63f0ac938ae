"""Situations for the founding, creation and prep moves that random play seldom reaches."""

from games.engine import Cup, Seat
from games.southern_gothic import removal
from games.southern_gothic.creation import drafts, first_bonds, new_character, steps
from games.southern_gothic.demo import founded_town
from games.southern_gothic.founding import bond_pool, stages
from games.southern_gothic.model.founding import Stage
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute
from games.southern_gothic.supernatural import cult, cult_members
from games.southern_gothic.town import circles, households, killer, places, townsfolk


def a_founding_that_sticks(table):
    table.begin("A new Saga")
    ana, ben = table.seat("Ana"), table.seat("Ben")
    table.make(stages.move_up, seat=ben)
    for stage in list(Stage)[:5]:
        table.make(stages.roll_stage, ana, stage=stage)
    table.make(bond_pool.roll_bond_pool, dice={"The Bond pool": [1, 1, 3, 3]})
    table.make(bond_pool.draft_bond, ben, seat=ben, bond=11, gap=0)
    table.make(bond_pool.reroll_stuck_pool, ana, seat=ana)
    table.make(stages.reroll_pool)
    table.make(bond_pool.draft_any_bond, ana, seat=ana)


def a_hurry_and_a_latecomer(table):
    table.begin("A new Saga")
    for name in "Ana", "Ben":
        table.seat(name)
    table.make(bond_pool.found_in_a_hurry)
    seat = table.seat("Cy")
    dice = Cup({"Bonds for Cy's character": [5, 5, 5, 5]})
    table.make(new_character.start_character, seat, seat=seat, dice=dice)
    [sheet] = table.made(Sheet)
    table.make(first_bonds.tie_new_bond, sheet, sheet=sheet, bond=55)
    table.make(first_bonds.reroll_new_bonds, sheet, sheet=sheet)
    while step := drafts.step_of(table.fresh(sheet)):
        if step is Step.SWAP:
            table.make(steps.swap_attributes, sheet, sheet=sheet, pair=list(Attribute)[:2])
        elif step is Step.GOALS:
            table.make(steps.set_goals, sheet, sheet=sheet)
        elif step is Step.VEHICLE:
            table.make(steps.go_back, sheet, sheet=sheet, step=step)
            table.make(steps.set_goals, sheet, sheet=sheet)
            table.make(steps.pick_vehicle, sheet, sheet=sheet)
        else:
            table.make(new_character.roll_step, sheet, sheet=sheet, step=step)
    table.make(new_character.make_character, seat=table.saga.get(Seat, seat.id))


def gods_prep(table):
    founded_town.found(table)
    darla, earl, *_ = table.saga.party(Sheet)
    table.make(households.leave_household, earl, sheet=earl)
    table.make(households.form_household, members=[darla, earl], tier=3)
    table.make(circles.make_circle, size=10)
    table.make(townsfolk.make_townsperson, bound_to=darla)
    table.make(places.add_locale)
    table.make(places.reroll_problem, locale=table.made(places.Locale)[0])
    table.make(killer.make_killer)
    [(legend, sheet)] = killer.at_large(table.saga)
    table.make(killer.arrange_killer, legend=legend, order=0)
    table.put(table.fresh(sheet).model_copy(update={"hp": 0, "fate": "dead, or so it seems"}))
    table.make(killer.killer_returns, sheet=sheet)
    table.make(removal.delete_character, sheet=sheet)


def the_anti_christ_calls(table):
    table.begin("A new Saga")
    for name in "Ana", "Ben":
        table.seat(name)
    table.make(bond_pool.found_in_a_hurry, characters=False)
    beast, other = table.saga.party(Sheet)
    for sheet, dice in (beast, [6, 6, 6]), (other, [6, 1, 1]):
        table.roll(dice, new_character.roll_step, sheet, sheet=sheet, step=Step.GRACE)
    table.make(cult.raise_cult)
    table.make(cult.answer_calling, beast, prompt=table.made(cult.CultSummons)[0])
    table.make(cult.rename_cult, beast, name=table.saga.get(cult.Cult).name)
    table.make(cult_members.fill_post, post=1)
    table.make(cult_members.join_cult, sheet=other)
    table.make(cult_members.expose_cultist, other, sheet=other)
    table.make(cult_members.leave_cult, other, sheet=other)


SITUATIONS = [a_founding_that_sticks, a_hurry_and_a_latecomer, gods_prep, the_anti_christ_calls]

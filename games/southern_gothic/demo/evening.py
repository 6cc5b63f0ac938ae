"""A Saga in mid-play, made of real moves. Any roll that the story hangs on is given its faces."""

from datetime import date, datetime
from typing import Any

from games.common import Group, demos, editing, pages, progress, stage, talk, timekeeping
from games.common.sessions import start_session
from games.engine import Loaded, Move, Subject
from games.kit import conditions, fight_moves, foes
from games.southern_gothic.checks import attribute_tests, shock
from games.southern_gothic.combat import attacks, bestiary, initiative
from games.southern_gothic.demo import founded_town
from games.southern_gothic.demo.founded_town import CAST, HERE
from games.southern_gothic.law import trial
from games.southern_gothic.model.court import Evidence
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.money import loans, purses, store
from games.southern_gothic.supernatural import cult, turning
from games.southern_gothic.town import townsfolk, weather

FOG = 3


def play(group: Group) -> None:
    founded_town.found(group)
    darla, earl, meemaw, vernon = party = group.saga.party(Sheet)
    group.make(start_session)
    _act(group, darla, loans.take_loan, amount=20)
    for sheet, role in zip(party, CAST, strict=True):
        for item in role.shopping:
            _act(group, sheet, store.buy, item=item)
    group.make(cult.raise_cult)
    deacon, ambush = _raise_the_deacon(group), _prepare_fights(group)
    made = demos.prepare(group, HERE / "evening.md")
    _last_time(group, made, vernon)

    group.make(timekeeping.go_to_date, moment=datetime(1987, 6, 27, 21, 40))
    group.make(weather.roll_weather, dice=Loaded([FOG]))
    group.make(progress.start_progress, name="The revival buys land")
    group.make(progress.tick_progress, clock=group.made(progress.ProgressClock)[0], by=3)
    group.make(pages.reveal_page, subject=made["The old mill"])
    demos.tick(group, "The wheel is turning")
    for _ in range(3):
        _act(group, meemaw, shock.take_shock)
    group.make(attacks.attack, sheet=deacon, target=earl)
    [incoming] = group.made(attacks.IncomingBlow)
    group.make(attacks.defend, earl, prompt=incoming, dice=Loaded([1, 1, 5, 4, 4, 3]))
    _ambush(group, ambush, darla, earl, meemaw)
    demos.put_notices_away(group)


def add_townsperson(group: Group) -> None:
    group.make(townsfolk.make_townsperson, hidden=False)
    group.make(loans.take_loan, sheet=group.made(Sheet)[0], amount=10)


def _act(group: Group, sheet: Sheet, move: Move[...], **inputs: Any) -> None:
    group.make(move, sheet, sheet=sheet, **inputs)


def _raise_the_deacon(group: Group) -> Sheet:
    group.make(townsfolk.make_townsperson, name="Deacon Voyles")
    [deacon] = group.made(Sheet)
    for field, value in ("job", "deacon"), ("born", date(1921, 3, 2)):
        group.make(editing.edit, record=deacon, field=field, value=value)
    group.make(turning.lay_curse, sheet=deacon, into=turning.Curse.ZOMBIE)
    return deacon


def _prepare_fights(group: Group) -> foes.PreparedFight:
    """Gives the ambush. The other is for later."""
    demos.prepare_fight(group, "The ushers come forward", {"Bible Salesman": 2})
    ambush = demos.prepare_fight(group, "Ambush at the mill", {"Rogue Deputy": 1})
    pistol: dict[str, Any] = {"weapon": "Service pistol", "damage": "d6", "ranged": True}
    group.make(bestiary.add_own_foe, name="Deputy Cletus", hp=7, into=ambush, **pistol)
    [cletus] = group.made(Sheet)
    group.make(bestiary.keep_foe, sheet=cletus)
    group.make(editing.edit, record=cletus, field="gm_notes", value="Will not shoot at kin.")
    group.make(foes.add_foes, foe="Rogue Deputy", into=ambush, hidden=True)
    return group.fresh(ambush)


def _last_time(group: Group, made: dict[str, Subject], vernon: Sheet) -> None:
    demos.reveal(
        group, made, "The baptizing hole", "The revival tent", "Brother Lyle", "Deacon Voyles"
    )
    demos.tick(group, "The deacon's pockets", "Nobody saw Lorene", "The baptism")
    group.make(trial.accuse, sheet=vernon, evidence=Evidence.STRONG)
    _act(group, vernon, purses.sell_tier)
    _act(group, vernon, trial.pay_lawyer, jurors=4)
    jury = (7, 2, 5, 3, 1, 6, 4, 2, 3, 5, 1, 4)
    _act(group, vernon, trial.poll_jury, dice=Loaded([*jury, 3, 2, 3]))
    group.make(stage.show_on_tv, subject=made["The river bottom"])
    demos.wrap_up(
        group,
        left_off="The deacon's grave is open, and his wet footprints lead to the mill.",
        still_open=["Who drove the treasurer to Biloxi?"],
        private={"Cy": "Your clothesline has been missing since the first of June."},
    )


def _ambush(
    group: Group, ambush: foes.PreparedFight, darla: Sheet, earl: Sheet, meemaw: Sheet
) -> None:
    deputy, cletus, _ = ambush.sheets(group.saga)
    group.make(foes.start_prepared, prepared=ambush)
    # The players go first, in their seating order, and God brings the foes in after Darla.
    group.make(initiative.roll_initiative, dice=Loaded([1, 6, 4, 4, 3, 1, 2]))
    for foe in deputy, cletus:
        group.make(fight_moves.next_turn)
        group.make(fight_moves.act_now, sheet=foe)
    for _ in cletus, earl, meemaw:
        group.make(fight_moves.next_turn)

    _act(group, earl, attribute_tests.attribute_test, attribute="Brains", dice=Loaded([4, 5]))
    demos.tick(group, "Rope burn")
    group.make(talk.whisper, to=meemaw.owner, text="You know that rope. It is your clothesline.")
    _act(group, darla, attacks.attack, target=deputy, dice=Loaded([6, 5, 6, 4]))
    group.make(conditions.add_condition, sheet=deputy, text="dazed, 1 round")
    group.make(attacks.attack, sheet=deputy, target=earl)

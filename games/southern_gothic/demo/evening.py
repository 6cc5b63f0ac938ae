"""A Saga in mid-play, made of real moves. Any roll that the story hangs on is given its faces."""

from datetime import datetime
from typing import Any

from games.common import Group, progress, timekeeping
from games.common.sessions import start_session
from games.engine import Move
from games.kit import foes
from games.southern_gothic import aging
from games.southern_gothic.checks import attribute_tests, prayer, shock
from games.southern_gothic.combat import attacks, initiative
from games.southern_gothic.demo import founded_town
from games.southern_gothic.demo.founded_town import Scripted
from games.southern_gothic.law import trial
from games.southern_gothic.model.court import Evidence
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute
from games.southern_gothic.money import loans, lotto, purses, store
from games.southern_gothic.supernatural import cult
from games.southern_gothic.town import killer, weather

SHOPPING = (
    ("Pack of cigarettes", "Cast-iron skillet", "Instant camera"),
    ("Six-pack", "Shovel", "Leather jacket", "Flashlight"),
    ("Family Bible", "Snake in a box", "Funeral casserole"),
    ("Duct tape", "Pocketknife"),
)


def play(group: Group) -> None:
    founded_town.found(group)
    group.make(cult.raise_cult)
    group.make(killer.make_killer)
    darla, earl, meemaw, cletus = party = group.saga.party(Sheet)

    group.make(start_session)
    _act(group, darla, loans.take_loan, amount=20)
    for sheet, items in zip(party, SHOPPING, strict=True):
        for item in items:
            _act(group, sheet, store.buy, item=item)
    _convict(group, cletus)

    group.make(start_session)
    group.make(timekeeping.go_to_date, moment=datetime(1987, 6, 27, 18, 30))
    group.make(weather.roll_weather)
    group.make(progress.start_progress, name="The sheriff drags the quarry")
    group.make(progress.tick_progress, clock=group.made(progress.ProgressClock)[0], by=4)
    _act(group, darla, lotto.buy_lotto, first=2, second=4, third=6)
    _meet_the_prospector(group, earl)
    for sheet in darla, earl, earl:
        _act(group, sheet, shock.take_shock)
    _act(group, meemaw, prayer.pray, words="Lord, take that boy's truck before it takes him.")
    group.make(
        prayer.roll_prayer, meemaw, prompt=group.made(prayer.Prayer)[0], dice=Scripted(6, 5, 3)
    )
    group.make(aging.roll_time_jump, dice=Scripted(5, 3))
    group.make(attribute_tests.call_test, sheets=[darla], attribute=Attribute.BOUNCE, dr=12)


def add_townsperson(group: Group) -> None:
    founded_town.add_townsperson(group)
    [sheet, *_] = group.made(Sheet)
    group.make(loans.take_loan, sheet=sheet, amount=10)


def _act(group: Group, sheet: Sheet, move: Move[...], **inputs: Any) -> None:
    group.make(move, sheet, sheet=sheet, **inputs)


def _convict(group: Group, sheet: Sheet) -> None:
    group.make(trial.accuse, sheet=sheet, evidence=Evidence.STRONG)
    _act(group, sheet, purses.sell_tier)
    _act(group, sheet, trial.pay_lawyer, jurors=4)
    jury = (7, 2, 5, 3, 1, 6, 4, 2, 3, 5, 1, 4)
    _act(group, sheet, trial.poll_jury, dice=Scripted(*jury, 3, 2, 3))


def _meet_the_prospector(group: Group, earl: Sheet) -> None:
    group.make(foes.add_foes, foe="Zombie Prospector")
    [zombie] = group.made(Sheet)
    # The enemies go first, and Earl is the quickest of the three who are not in jail.
    group.make(initiative.roll_initiative, dice=Scripted(2, 1, 2, 6, 5, 1, 1))
    group.make(attacks.attack, sheet=zombie, target=earl)
    [incoming] = group.made(attacks.IncomingBlow)
    group.make(attacks.defend, earl, prompt=incoming, dice=Scripted(1, 1, 5, 4, 4, 3))
    _act(group, earl, attacks.attack, target=zombie, dice=Scripted(4, 3, 2, 2))
    group.make(initiative.end_fight)

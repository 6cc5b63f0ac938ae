"""A Saga in mid-play, made of real moves."""

from games.common import Group
from games.common.sessions import start_session
from night_ferry.creation import sign_on
from night_ferry.crossing import brave, roll_passenger
from night_ferry.sheet import Knack, Sheet

CREW = {
    "Ana": ("Old Tamsin", Knack.OAR, Knack.TALK),
    "Ben": ("Wick", Knack.NERVE, Knack.OAR),
    "Cy": ("Parson Eel", Knack.TALK, Knack.NERVE),
}


def play(group: Group) -> None:
    group.begin("Gallows Reach")
    for player, (name, best, worst) in CREW.items():
        seat = group.seat(player)
        group.make(sign_on, seat, seat=seat, name=name, best=best, worst=worst)
    group.make(start_session)
    group.make(roll_passenger, hidden=False)
    tamsin = group.saga.party(Sheet)[0]
    group.make(brave, tamsin, sheet=tamsin, knack=Knack.OAR, burn=True)

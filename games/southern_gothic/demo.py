"""A Saga in mid-play, made of real moves."""

from games.common.sessions import start_session
from games.group import Group
from games.southern_gothic import attributes, creation, money, shock
from games.southern_gothic.sheet import Attribute, Sheet


def play(group: Group) -> None:
    group.begin("Foggy Creek, Mississippi")
    cast = {
        "Ana": "Darla-Jean Tibbs",
        "Ben": "Earl Pruitt",
        "Cy": "Meemaw Pruitt",
        "Di": "Cletus Boone",
    }
    for player, name in cast.items():
        seat = group.seat(player)
        group.make(creation.make_character, seat, seat=seat, name=name)
    darla, earl, *_ = group.saga.party(Sheet)
    group.make(start_session)
    group.make(money.take_loan, darla, sheet=darla, amount=20)
    group.make(shock.take_shock, earl, sheet=earl)
    group.make(attributes.attribute_test, earl, sheet=earl, attribute=Attribute.BRAWN)
    group.make(attributes.call_test, sheets=[darla], attribute=Attribute.BOUNCE, dr=12)


def add_townsperson(group: Group) -> None:
    group.make(creation.make_townsperson, name="A neighbour")

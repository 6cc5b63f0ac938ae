from json import dumps

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction

import games
from config import install
from games.records import GM_SEAT, Character
from sagas.group import SavedGroup
from sagas.models import Link, Saga


def run(json: bool, game: list[str] | None) -> None:
    install.migrate()
    demos = [_add(package) for package in game or games.GAMES]
    if json:
        print(dumps([{"game": g, "gm": gm, "players": players} for g, gm, players in demos]))
        return
    address = settings.PUBLIC_URL or "http://localhost:8000"
    print("Each link works once, while `haint serve` is running.")
    for package, gm, players in demos:
        print(f"\n{games.load(package).name}\n  GM      {address}{gm}")
        print(*(f"  Player  {address}{player}" for player in players), sep="\n")


@transaction.atomic
def _add(package: str) -> tuple[str, str, list[str]]:
    host = User.objects.filter(is_superuser=True).first()
    group = SavedGroup(Saga.objects.create(game=package, gm=host))
    group.game.demo(group)
    playing = {character.owner for character in group.saga.party(Character)}
    seats = [GM_SEAT, *(seat.id for seat in group.saga.players if seat.id in playing)]
    gm, *players = (Link.issue(Link.Purpose.SEAT, saga=group.saved, seat=seat) for seat in seats)
    return package, gm, players

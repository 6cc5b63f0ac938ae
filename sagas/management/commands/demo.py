from argparse import ArgumentParser
from json import dumps
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from games import catalog
from games.engine import GM_SEAT, Character
from sagas import terminal
from sagas.archive import upgrading
from sagas.demos import DemoGroup
from sagas.management.base import HaintCommand
from sagas.models import Link, Saga


class Command(HaintCommand):
    help = "add a Saga in mid-play for each game"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="print the links as JSON")
        parser.add_argument(
            "--game", action="append", choices=catalog.folders(), help="only this game"
        )

    def handle(self, json: bool, game: list[str] | None, **_: Any) -> None:
        self.check(tags=["games"])
        upgrading.migrate()
        packages = game or [one.package for one in catalog.installed()]
        demos = [_add(package) for package in packages]
        if json:
            print(dumps([{"game": g, "gm": gm, "players": players} for g, gm, players in demos]))
            return
        here, in_the_room = terminal.last_served()
        print("Each link works once, while Haint is serving.")
        for package, gm, players in demos:
            print(f"\n{catalog.load(package).name}\n  GM      {here}{gm}")
            print(*(f"  Player  {in_the_room}{player}" for player in players), sep="\n")


@transaction.atomic
def _add(package: str) -> tuple[str, str, list[str]]:
    host = User.objects.filter(is_superuser=True).first()
    group = DemoGroup(Saga.objects.create(game=package, gm=host))
    group.game.demo(group)
    playing = {character.owner for character in group.saga.party(Character)}
    seats = [GM_SEAT, *(seat.id for seat in group.saga.players if seat.id in playing)]
    gm, *players = (Link.issue(Link.Purpose.SEAT, saga=group.saved, seat=seat) for seat in seats)
    return package, gm, players

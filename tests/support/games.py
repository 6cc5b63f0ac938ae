from importlib import import_module

from games import catalog

GAMES = [game.package for game in catalog.installed()]


def situations(package):
    return import_module(f"tests.games.{package}.situations")

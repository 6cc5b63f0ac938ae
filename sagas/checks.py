"""Django's start-up checks, for every installed game."""

import re
from collections.abc import Iterator
from typing import Any

from django.core.checks import Error, register

from games import catalog
from games.engine import Game, rulebook
from games.engine.checks import BrokenGame
from sagas.screens import jinja
from sagas.screens.tabs import SHARED


@register("games")
def check_games(**_: Any) -> list[Error]:
    found: list[str] = []
    for package in catalog.folders():
        try:
            game = catalog.load(package)
            found += [*mistakes_on_screens(game), *missing_rules(game)]
        except BrokenGame as broken:
            found.append(str(broken))
    return [Error(mistake, id="games.E001") for mistake in found]


def mistakes_on_screens(game: Game) -> Iterator[str]:
    templates = [one.template for one in game.panels] + [
        one.template for one in game.fields.values()
    ]
    for template in dict.fromkeys(templates):
        if not jinja.exists(template):
            yield f"{game.name} has no template {template}."
    for tab in *game.gm_tabs, *game.player_tabs:
        is_shared = tab.name in SHARED and SHARED[tab.name].panel
        if not (tab.panel or is_shared):
            yield f"{game.name}'s tab {tab.name} has no panel."
    if not any(tab.name == "sheet" for tab in game.player_tabs):
        yield f'{game.name} has no tab called "sheet" for its players.'
    for role, tabs in ("GM", game.gm_tabs), ("players", game.player_tabs):
        if all(tab.when for tab in tabs):
            yield f"{game.name} needs a tab for its {role} that is always on offer."


def missing_rules(game: Game) -> Iterator[str]:
    """Read from the source, since a refusal may be years in coming."""
    source = "".join(path.read_text(encoding="utf-8") for path in game.folder.rglob("*.py"))
    for heading in sorted(set(re.findall(r'\brule ?= ?"([^"]+)"', source))):
        if not rulebook.find(game, heading):
            yield f"{game.name} cites the rule “{heading}”, which is no heading of its rules pages."

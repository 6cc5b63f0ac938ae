"""A game's rules pages: Markdown files in its `rules` folder, split at each `##` heading."""

import re
from dataclasses import dataclass
from functools import cache

from games.engine.state.setting import Setting

# On a line of its own, this stands for the Saga's version of one of the game's tables.
TABLE = re.compile(r"^\{table:([\w-]+)\}$", re.MULTILINE)


@dataclass(frozen=True)
class Rule:
    page: str
    heading: str
    markdown: str

    @property
    def anchor(self) -> str:
        return slug(self.heading)

    @property
    def key(self) -> str:
        return f"{self.page}#{self.anchor}"


@dataclass(frozen=True)
class RulesPage:
    name: str
    title: str
    opening: str
    rules: tuple[Rule, ...]
    # A page whose file name ends in `.gm.md` is kept from the players.
    gm_only: bool


@cache
def pages(game: Setting) -> tuple[RulesPage, ...]:
    found = []
    for path in sorted((game.folder / "rules").glob("*.md")):
        head, *sections = re.split(r"^## ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        title, _, opening = head.removeprefix("# ").partition("\n")
        name = slug(title)
        rules = tuple(Rule(name, *section.partition("\n")[::2]) for section in sections)
        found.append(RulesPage(name, title, opening, rules, path.name.endswith(".gm.md")))
    return tuple(found)


def readable(game: Setting, *, gm: bool) -> list[RulesPage]:
    return [page for page in pages(game) if gm or not page.gm_only]


def rules_in(game: Setting, *, gm: bool) -> dict[str, Rule]:
    return {rule.key: rule for page in readable(game, gm=gm) for rule in page.rules}


def find(game: Setting, heading: str) -> Rule | None:
    rules = (rule for page in pages(game) for rule in page.rules)
    return next((rule for rule in rules if rule.anchor == slug(heading)), None)


def slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", text.lower()))

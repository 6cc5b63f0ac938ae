"""A refusal, as it is shown where the tap was."""

from typing import NamedTuple

from games.engine import Game, Named, Refusal, link, rulebook
from sagas.screens import jinja


class Retry(NamedTuple):
    """A second try that would go through."""

    label: str
    address: str
    sent: tuple[tuple[str, str], ...]


def rule_link(game: Game, heading: str) -> Named | None:
    rule = rulebook.find(game, heading) if heading else None
    if rule is None:
        return None
    return Named(f"Rule: {rule.heading}", f"{link('rules', rule.page)}#{rule.anchor}")


def refusal_html(game: Game, refusal: Refusal, retry: Retry | None = None) -> str:
    context = {"refusal": refusal, "rule": rule_link(game, refusal.rule), "retry": retry}
    return jinja.render("moves/refusal.html", context)

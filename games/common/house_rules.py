"""The GM's own rulings, each kept beside the rule that it changes."""

from typing import Annotated

from games.common import plans
from games.engine import (
    GM,
    GM_ONLY,
    Ask,
    Fact,
    Locked,
    Markdown,
    Open,
    Play,
    Prose,
    State,
    digest,
    move,
    require_unchanged,
    rules_in,
)


class HouseRule(Fact, kind="HouseRule"):
    page: Open[Locked[str]]
    heading: Open[Locked[str]]
    text: Open[Markdown] = ""

    def __str__(self) -> str:
        return f"House rule: {self.heading}"

    @property
    def address(self) -> tuple[str, str]:
        return "rules", self.page

    @staticmethod
    def id_for(rule: str) -> str:
        return f"{HouseRule.family}-{digest('house rule', rule)}"


def _headings(play: State) -> dict[str, str]:
    return {key: rule.heading for key, rule in rules_in(play.game, gm=True).items()}


def _text(play: State, rule: str) -> str:
    found = play.find(HouseRule, HouseRule.id_for(rule))
    return found.text if found else ""


@move("Write a house rule", by=GM)
def write_house_rule(
    play: Play,
    rule: Annotated[str, Ask("Beside the rule", options=_headings)],
    text: Annotated[Prose, Ask("Your ruling", initial=_text)] = "",
    was: Annotated[
        str, Ask(hidden=True, initial=lambda play, rule: digest(_text(play, rule)))
    ] = "",
) -> None:
    """Whoever reads the rule sees it there. Empty it to go back to the rule as written."""
    play.button = "Save"
    require_unchanged(was, digest(_text(play, rule)), _text(play, rule), field="text")
    found, id = rules_in(play.game, gm=True)[rule], HouseRule.id_for(rule)
    play.keep_between(None if rule in rules_in(play.game, gm=False) else GM_ONLY)
    ruling = play.find(HouseRule, id) or play.add(
        HouseRule(id=id, page=found.page, heading=found.heading, audience=play.audience)
    )
    ruling.text = text
    play.title = str(ruling)
    play.say(plans.in_words(text) if text else "The rule stands as written.")
    if not text:
        play.remove(ruling)

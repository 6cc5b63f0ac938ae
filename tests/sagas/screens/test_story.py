import re

from games.common import recaps, timekeeping
from games.common.rolls import say
from games.common.sessions import Session, start_session
from games.engine import GM_ONLY
from games.engine.moves.undo import undo


def milestone(cast, text, to=None):
    cast.table.arrange(lambda play: play.say(text, to=to, milestone=True))


def found(visitor, query):
    page = visitor.read(f"search?{query}")
    return page[page.index('class="panel found"') : page.index('<aside id="chronicle"')]


def test_a_recap_holds_the_sessions_milestones_and_pinned_moments(cast):
    milestone(cast, "Before it all")
    cast.table.make(start_session)
    milestone(cast, "Earl *dies*")
    cast.player.tap("say", text="Just talk")
    cast.table.make(recaps.pin, entry=cast.table.make(say, text="A fine line").entry)
    assert cast.player.read("recap/1") == (
        "# Foggy Creek: Gothic 1\n\nEarl \\*dies\\*. A fine line.\n"
    )


def test_an_undone_moment_leaves_the_recap(cast):
    entry = cast.table.make(say, text="A fine line").entry
    cast.table.make(recaps.pin, entry=entry)
    cast.table.make(undo, entry=entry)
    assert "fine line" not in cast.gm.read("recap/0")


def test_a_secret_milestone_is_on_the_gms_timeline_and_in_no_recap(cast):
    milestone(cast, "Earl is bitten", to=GM_ONLY)
    assert "not known to all" in cast.gm.read("timeline")
    assert "bitten" not in cast.gm.read("recap/0")
    assert "bitten" not in cast.gm.read("wrap-up").split('id="chronicle"')[0]
    assert not any("bitten" in cast.player.read(page) for page in ("recap/0", "story", "timeline"))


def test_a_pinned_edit_of_an_npcs_own_field_is_in_no_recap(cast):
    npc = cast.table.put(cast.table.game.sheet(name="Mr Grey"))
    cast.gm.tap("edit", record=npc, field="purse.wealth", value=666)
    cast.table.make(recaps.pin, entry=cast.newest)
    assert "666" not in cast.player.read("recap/0")


def test_players_read_the_gms_edit_in_place_of_the_drawn_recap(cast):
    milestone(cast, "Earl dies")
    cast.gm.tap("edit", record=Session.id_for(0), field="recap", value="It was **hot**.")
    assert "It was <strong>hot</strong>." in cast.player.read("story")


def test_the_timeline_runs_across_the_years(cast):
    milestone(cast, "Earl is born")
    cast.table.make(timekeeping.jump_ahead, amount=8, unit="years")
    milestone(cast, "Earl is grown")
    timeline = cast.player.read("timeline").split('<aside id="chronicle"')[0]
    assert re.findall(r"<h2>(\d+)|<p>(Earl.*?)<", timeline) == [
        ("1995", ""),
        ("", "Earl is grown"),
        ("1987", ""),
        ("", "Earl is born"),
    ]


def test_search_matches_the_starts_of_words_whatever_their_case_or_accents(cast):
    cast.table.make(say, text="The Café burns")
    cast.table.make(say, text="The church burns")
    assert "Café" in found(cast.player, "q=BURN+cafe")
    assert "church" not in found(cast.player, "q=BURN+cafe")


def test_search_filters_by_person_and_session(cast):
    cast.player.tap("say", text="early word")
    cast.table.make(start_session)
    cast.player.tap("say", text="late word")
    cast.other.tap("say", text="other word")
    page = found(cast.gm, f"q=word&person={cast.player.seat.id}&session=session-1")
    assert re.findall(r"(\w+) word", page) == ["late"]


def test_search_does_not_find_an_entry_by_its_secret_line(cast):
    cast.table.arrange(lambda play: [play.say("A cold night"), play.say("vampire", to=GM_ONLY)])
    assert "cold night" in found(cast.gm, "q=vampire")
    assert found(cast.player, "q=vampire") == found(cast.player, "q=nothing")


def test_search_takes_its_own_syntax_as_text(cast):
    cast.table.make(say, text="not this or that")
    assert "not this" in found(cast.player, "q=%22NOT%22+*+'or':%26%00")


def test_search_and_the_chronicle_page_through_every_entry_once(cast):
    for number in range(70):
        cast.table.make(say, text=f"crow {number}")
    heard, query = [], "q=crow"
    while query:
        page = found(cast.player, query)
        heard += re.findall(r"crow (\d+)", page)
        query = "".join(re.findall(r'search\?([^"]+)">Older', page)).replace("&amp;", "&")
    scrolled, path = [], ""
    while path is not None:
        page = cast.player.read(path)
        scrolled += re.findall(r"crow (\d+)", page)
        path = next(iter(re.findall(r"older/entry-\w+", page)), None)
    assert heard == scrolled == [str(number) for number in reversed(range(70))]

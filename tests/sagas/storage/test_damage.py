"""One thing that cannot be read spoils nothing else."""

import pytest

from characters.models import StoredCharacter
from games.common.rolls import say
from sagas.models import Saga, StoredEntry, StoredFact
from sagas.models.records import families
from sagas.screens.tabs import SHARED
from tests.support.cast import Cast, Visitor
from tests.support.games import GAMES
from tests.support.jobs import upload

DAMAGE = ['{"id": "cut sho', '{"no such field": 1}', "[]\n"]


def every_screen(visitor, game):
    tabs = {tab.name for tab in (*game.gm_tabs, *game.player_tabs)} | SHARED.keys()
    responses = [visitor.get(visitor.url + tab) for tab in sorted(tabs)] + [visitor.get("/")]
    assert {response.status_code for response in responses} <= {200, 404}
    return "".join(response.text for response in responses if response.status_code == 200)


def imported_again(cast):
    ending = upload(cast.gm, "/import", cast.gm.get(f"{cast.gm.url}export").getvalue())
    return Visitor(ending.go.removesuffix("invite"), cast.saga.gm)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_sheet_is_named_to_the_gm_left_untouched_and_exported(cast, damage):
    id, game = cast.other.sheet.id, cast.table.game
    StoredCharacter.objects.filter(ref=id).update(document=damage)
    assert f"Sheet {id}" in every_screen(cast.gm, game)
    assert "Damaged" not in every_screen(cast.player, game) + every_screen(cast.other, game)
    assert cast.gm.tap("start_session").status_code == 204
    assert f"Sheet {id}" in every_screen(imported_again(cast), game)
    assert [row.document for row in StoredCharacter.objects.filter(ref=id)] == [damage] * 2


def test_a_record_of_a_kind_that_this_haint_lacks_is_named_too(cast):
    StoredFact.objects.filter(ref="fact-Title").update(kind="gone.Thing")
    assert "Thing fact-Title" in cast.gm.read()
    assert "whose name cannot be read" in cast.gm.get("/").text


@pytest.mark.slow
@pytest.mark.django_db
@pytest.mark.parametrize("package", GAMES)
def test_whichever_kind_of_record_is_damaged_the_rest_shows_plays_and_imports(package):
    cast = Cast(package, demo=True)
    for record in {record.kind: record for record in reversed(cast.records())}.values():
        row = families()[record.family].objects.filter(saga=cast.saga, ref=record.id)
        good = row.get().document
        row.update(document=DAMAGE[0])
        for visitor, tabs in (
            (cast.gm, cast.table.game.gm_tabs),
            (cast.other, cast.table.game.player_tabs),
        ):
            for path in {"story", "pages", *(tab.name for tab in tabs)}:
                assert visitor.read(path), (record.kind, path)
        assert cast.gm.get("/").status_code == 200
        assert cast.gm.tap("say", text="d6").status_code == 204
        assert imported_again(cast).read(), record.kind
        row.update(document=good)


@pytest.mark.parametrize("column", ["told", "trace"])
def test_a_damaged_entry_spoils_no_screen_search_undo_or_export(cast, column):
    first = cast.table.make(say, text="The levee holds").entry
    spoilt = cast.table.make(say, text="The levee breaks").entry
    damage = {"told": DAMAGE[0], "trace": b"not zlib"}[column]
    StoredEntry.objects.filter(ref=spoilt.id).update(**{column: damage}, notable=True)
    told = f"Entry {cast.entries} is damaged"
    assert (told in every_screen(cast.gm, cast.table.game)) == (column == "told")
    assert told not in every_screen(cast.player, cast.table.game)
    assert "levee holds" in cast.player.read("search?q=levee")
    assert cast.gm.tap("undo", entry=spoilt).status_code == 200
    assert cast.gm.tap("undo", entry=first).status_code == 204
    assert (told in imported_again(cast).read()) == (column == "told")


def test_a_saga_whose_game_is_not_installed_says_so_and_keeps_its_data(cast):
    Saga.objects.update(game="hollow_crown")
    for visitor, path in (cast.gm, cast.gm.url), (cast.player, cast.player.url), (cast.gm, "/"):
        assert "“hollow_crown” is not installed" in visitor.get(path).text
    assert "not installed" in Visitor().get(f"/join/{cast.saga.door}").text
    assert cast.rival_gm.get(cast.gm.url).status_code == 404
    Saga.objects.update(game="southern_gothic")
    assert "Foggy Creek" in cast.gm.read()

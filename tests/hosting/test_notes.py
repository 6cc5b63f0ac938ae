"""The index of pages and the editor's drafts, whose SQL differs between the databases."""

import json

import pytest

from tests.support.server import Server
from tests.support.wire import Wire


@pytest.mark.slow
def test_a_note_is_written_found_and_forgotten_on_either_database(database, tmp_path):
    with Server(tmp_path / "data", database=database) as server:
        [links] = server.demo("go_gentle")
        gm, player = (Wire(server.url, link) for link in (links["gm"], links["players"][0]))
        made = gm.tap("add_page", sort="note", name="L’Été", secret="")
        id = made.headers["Haint-Turn-To"].rpartition("/")[2]
        sent = {"editor": "a", "number": 1, "head": 0, "tail": 0, "base": "", "publish": True}
        text = "Alligators\0 in [[lete]]. %% Herons %%"
        gm.http.post(f"{gm.path}text/{id}/notes", json=sent | {"middle": text}).raise_for_status()

        assert "L’Été" in player.read("find?q=allig")
        assert "L’Été" in gm.read("find?q=heron")
        assert "L’Été" not in player.read("find?q=heron")
        assert json.loads(player.read("complete?q=ete"))["choices"][0]["link"] == "[[L’Été]]"
        gm.tap("delete_page", subject=id)
        assert "L’Été" not in gm.read("find?q=allig")

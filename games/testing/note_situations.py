"""Situations for the moves that write and file pages."""

from games.common import filing, notebook, pages, writing
from games.engine import Character, Note, OwnNote, Place
from games.testing.table import MemoryTable


def taking_notes(table: MemoryTable) -> None:
    table.game.demo(table)
    for folder in "Town", "Swamp":
        table.make(pages.add_page, sort="place", name="The mill", folder=folder)
    [mill] = table.made(Place)
    table.make(pages.add_page, sort="note", name="The plan", folder="Plans")
    [plan] = table.made(Note)
    was, splices = writing.inputs_for("", "Meet at [[The mill]].").values()
    table.make(writing.write_text, record=plan, field="notes", was=was, splices=splices)
    table.make(filing.settle_link, record=plan, target="The mill", page=mill)
    table.make(filing.file_page, subject=mill, name="The old mill", aliases=["Pruitt's"])
    table.make(filing.move_folder, folder="Plans", to="Old/Plans")
    table.make(pages.recast_note, subject=table.put(Note(name="The miller", audience=[])))

    sheet = table.saga.party(Character)[0]
    table.make(notebook.add_note_about, sheet, subject=sheet)
    table.make(notebook.add_own_page, sheet, name="Suspects")
    [page] = table.made(OwnNote)
    was, splices = writing.inputs_for("", "The deacon did it.").values()
    table.make(writing.write_own_page, sheet, record=page, was=was, splices=splices)
    table.make(notebook.rename_own_page, sheet, page=page, name="Who did it")
    for move in notebook.share_page, notebook.unshare_page, notebook.delete_own_page:
        table.make(move, sheet, page=page)

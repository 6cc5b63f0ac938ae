"""What a seat with no character sees in place of a sheet."""

from games.common import paper
from games.engine import Button, Named, Screen, ask, link, on_offer, panel, tap, view
from games.old_gods.characters import creation
from games.old_gods.importing import foundry
from games.old_gods.model.sheet import Sheet


@view
class Claimable:
    name: str
    sentence: str
    story: str
    # None once someone has. The row stays, so that the next never slides under a finger.
    claim: Button | None


@view
class Newcomer:
    # The seat's last character, with their fate.
    gone: tuple[tuple[Named, str], ...]
    at_once: Button | None
    other_ways: tuple[Button, ...]
    stand_in: bool
    ready_made: tuple[Claimable, ...]
    from_paper: Named | None


@panel("old_gods/newcomer.html")
def newcomer(saga: Screen) -> Newcomer:
    table, free, seat = saga.table(creation.READY_MADE), creation.unclaimed(saga), saga.seat
    if saga.is_gm:
        moves = creation.quick_character, creation.make_character, creation.claim_character
        ways = [ask(saga, move) for move in (*moves, foundry.import_character)]
        return Newcomer((), None, on_offer(*ways), table.stand_in, (), paper.way_in(saga))
    gone = saga.all(Sheet, owner=seat.id, shelf="gone", last=1)
    claims = {name: tap(saga, creation.claim_character, seat=seat, name=name) for name in free}
    return Newcomer(
        gone=tuple((Named(one.name, link("sheet", one)), one.fate) for one in gone),
        at_once=tap(saga, creation.quick_character, seat=seat),
        other_ways=on_offer(
            ask(saga, creation.make_character, "Build my own", seat=seat),
            ask(saga, foundry.import_character, seat=seat),
        ),
        stand_in=table.stand_in,
        ready_made=tuple(
            Claimable(row.text, row.sentence, row.story, claims.get(row.text)) for row in table.rows
        ),
        from_paper=paper.way_in(saga),
    )

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from games.engine import Character, LedgerLine
from sagas.seats import Sitting, seated
from sagas.views.downloads import spreadsheet


@require_GET
@seated
def download_ledger(request: HttpRequest, sitting: Sitting, id: str) -> HttpResponse:
    state = sitting.state()
    character = state.find(Character, id)
    if character is None or not state.viewer.acts_for(character):
        raise Http404
    rows = [
        (f"{line.at:%Y-%m-%d %H:%M}", character.name, line.reason, line.amount, line.balance)
        for line in state.all(LedgerLine, owner=character.id)
    ]
    headings = ("Date", "Character", "Reason", "Amount", "Balance")
    return spreadsheet(f"{character.name} ledger", [headings, *rows])

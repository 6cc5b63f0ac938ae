"""Small downloads: a recap as Markdown, and tables as CSV."""

import csv
import re
from collections.abc import Iterable, Sequence

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_GET

from games.common import own_tables, recaps
from games.common.sessions import Session
from games.engine import ANYONE, Screen, Title
from sagas.seats import Sitting, gm_only, seated
from sagas.storage.store import SavedStore

# A spreadsheet takes a cell that starts with one of these for a formula.
FORMULA = tuple("=+-@\t\r\n＝＋－＠")


def file_name(name: str, ending: str) -> str:
    return f"{slugify(name, allow_unicode=True)[:80] or 'haint'}.{ending}"


def download(name: str, ending: str, content_type: str) -> HttpResponse:
    is_text = content_type.startswith("text/")
    response = HttpResponse(content_type=content_type + ("; charset=utf-8" if is_text else ""))
    response["Content-Disposition"] = (
        content_disposition_header(True, file_name(name, ending)) or ""
    )
    return response


def spreadsheet(name: str, rows: Iterable[Sequence[str | int]]) -> HttpResponse:
    response = download(name, "csv", "text/csv")
    response.write("\N{BYTE ORDER MARK}")  # Without it Excel does not read UTF-8.
    csv.writer(response, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return response


@require_GET
@seated
def download_recap(request: HttpRequest, sitting: Sitting, number: int) -> HttpResponse:
    # It is for posting to the group, so even the GM's copy holds only what they all know.
    state = Screen(sitting.game, SavedStore(sitting.saga), ANYONE)
    session = state.find(Session, Session.id_for(number))
    if session is None:
        raise Http404
    title = f"{state.the(Title).name}: {session.name}"
    response = download(title, "md", "text/markdown")
    response.write(recaps.as_markdown(state, number))
    return response


@require_GET
@gm_only
def download_table(request: HttpRequest, sitting: Sitting, key: str) -> HttpResponse:
    table = own_tables.find(sitting.state(), key)
    if table is None:
        raise Http404
    return spreadsheet(table.name, table.cells())


@require_GET
@gm_only
def download_from_the_game(request: HttpRequest, sitting: Sitting, name: str) -> HttpResponse:
    if name not in sitting.game.downloads:
        raise Http404
    file = sitting.game.downloads[name](sitting.state())
    response = download(file.name, file.ending, file.content_type)
    response.write(file.text)
    return response


def _as_text(cell: str | int) -> str | int:
    is_formula = isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA)
    return f"'{cell}" if is_formula and not re.fullmatch(r"-[0-9]+", str(cell)) else cell

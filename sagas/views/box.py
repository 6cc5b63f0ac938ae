"""What the chronicle's box asks as someone types."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.engine import CONTROL_CHARACTERS, LONGEST_PROSE
from sagas.screens import box, drawing
from sagas.screens.screen import SeatScreen
from sagas.seats import Sitting, seated


# It changes nothing, but a secret note must stay out of addresses, and so out of logs.
@require_POST
@seated
def read(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    text = CONTROL_CHARACTERS.sub("", request.POST.get("text", "")[:LONGEST_PROSE])
    html = drawing.whole(box.reading("box", text), SeatScreen(request, sitting))
    return HttpResponse(sitting.addressed(html))

"""The door: a Saga's link and QR code, and who has a seat."""

from typing import Any

import segno
from django.urls import reverse
from markupsafe import Markup

from sagas import addresses
from sagas.models import Saga
from sagas.screens.screen import Screen
from sagas.screens.tabs import shared


@shared("invite", "Invite", gm_only=True, in_bar=False)
def invite_tab(screen: Screen) -> dict[str, Any]:
    saga = Saga.objects.get(pk=screen.sitting.saga)
    link = addresses.for_others(screen.request) + reverse("join", args=[saga.door])
    code = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", title="QR code of the link")
    return {"door_open": saga.door_open, "door_link": link, "code": Markup(code)}

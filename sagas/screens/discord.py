from games.common.discord import PostsFailing
from games.engine import link, panel, view
from sagas.discord import courier
from sagas.models import Webhook
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import shared

# By the webhook's field for each.
SORTS = {"recaps": "Recaps", "handouts": "Handouts", "rolls": "Public rolls"}


@view
class PostingChoice:
    name: str
    label: str
    is_chosen: bool


@view
class Posting:
    """It never holds the webhook, which is not shown again even to the GM."""

    action: str
    is_connected: bool
    choices: tuple[PostingChoice, ...]
    trouble: str


@shared("discord", "Discord", gm_only=True, in_bar=False)
@panel("tabs/discord.html")
def discord(saga: SeatScreen) -> Posting:
    saved = Webhook.objects.filter(pk=saga.sitting.saga).first()
    webhook = saved or Webhook()
    trouble = "".join(prompt.title for prompt in saga.all(PostsFailing))
    # It is still so, once its prompt has been dismissed.
    if webhook.next_try is None:
        trouble = courier.STOPPED
    elif webhook.failures > courier.FAILURES_UNTOLD:
        trouble = courier.FAILING
    choices = (PostingChoice(name, label, getattr(webhook, name)) for name, label in SORTS.items())
    return Posting(link("webhook"), bool(saved), tuple(choices), trouble)

"""Following each chronicle that has a webhook. A move does nothing for this, and never waits."""

import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import DatabaseError, close_old_connections
from django.db.models import F, QuerySet
from django.utils import timezone

from games.common.discord import report_posts
from games.engine import Refusal
from sagas import background
from sagas.discord import posts, sending
from sagas.discord.sending import Answer, Delivery
from sagas.models import Webhook
from sagas.pictures import storing
from sagas.storage import moves

ROUND_SECONDS = 1
MOST_UNDER_WAY = 8
# For this long no other server takes a webhook that one is posting to.
CLAIM_SECONDS = 60
LONGEST_RETRY_SECONDS = 300
# A stumble is not worth the GM's attention.
FAILURES_UNTOLD = 2
LONGEST_WAIT_UNTOLD = 60

FAILING = "Posts are not reaching Discord. Haint keeps them, and goes on trying."
STOPPED = "Discord has refused the webhook, so posts have stopped. Paste a new one under Discord."
SKIPPED = "Discord refused a post, which has been left out. If all are, try a plain text channel."

log = logging.getLogger(__name__)


class Errand(NamedTuple):
    """One message on its way."""

    webhook: Webhook
    # The webhook's `cursor` and `sent`, once this message is done with.
    cursor: int
    sent: int


class Courier:
    """Its senders only speak to Discord, so one that hangs holds no connection to the database."""

    def __init__(self) -> None:
        self._senders = ThreadPoolExecutor(MOST_UNDER_WAY, "discord")
        self._under_way: dict[Future[Answer], Errand] = {}

    def make_a_round(self) -> None:
        self._settle_finished()
        behind = Webhook.objects.filter(cursor__lt=F("saga__last_entry"), saga__deleted=None)
        due = behind.filter(next_try__lte=timezone.now()).select_related("saga")
        for webhook in due.order_by("next_try")[: MOST_UNDER_WAY - len(self._under_way)]:
            try:
                self._start(webhook)
            except Exception:
                log.exception("Could not make the next post of Saga %s", webhook.pk)
                _settle(Errand(webhook, webhook.cursor, webhook.sent), Answer(Delivery.UNANSWERED))

    def finish(self) -> None:
        """Or what is under way would be sent again at the next start."""
        wait(self._under_way)
        self._settle_finished()

    def _start(self, webhook: Webhook) -> None:
        messages, through = posts.next_post(webhook)
        at = webhook.sent if through == webhook.cursor + 1 else 0
        if not messages[at:]:
            _unchanged(webhook).update(cursor=through, sent=0, next_try=timezone.now())
            return
        text, ref = messages[at]
        picture = storing.fetch(webhook.pk, ref, "medium") if ref else None
        place = (through - 1, at + 1) if messages[at + 1 :] else (through, 0)
        if not (text or picture):
            _unchanged(webhook).update(cursor=place[0], sent=place[1], next_try=timezone.now())
        elif _unchanged(webhook).update(next_try=(claim := _in(CLAIM_SECONDS))):
            webhook.next_try = claim
            sent = self._senders.submit(sending.send, webhook.path, text, picture)
            self._under_way[sent] = Errand(webhook, *place)

    def _settle_finished(self) -> None:
        for sent in [one for one in self._under_way if one.done()]:
            answer = Answer(Delivery.UNANSWERED) if sent.exception() else sent.result()
            _settle(self._under_way[sent], answer)
            del self._under_way[sent]


def _settle(errand: Errand, answer: Answer) -> None:
    webhook = errand.webhook
    row, was_told = _unchanged(webhook), webhook.failures > FAILURES_UNTOLD
    if answer.result is Delivery.WEBHOOK_REFUSED:
        if row.update(next_try=None):
            _report(webhook, STOPPED)
    elif answer.result in {Delivery.POSTED, Delivery.MESSAGE_REFUSED}:
        is_skipped = answer.result is Delivery.MESSAGE_REFUSED
        place = {"cursor": errand.cursor, "sent": errand.sent}
        if row.update(**place, failures=0, next_try=_in(answer.wait)) and (is_skipped or was_told):
            _report(webhook, SKIPPED if is_skipped else "")
    else:
        failures, seconds = webhook.failures + 1, answer.wait
        if answer.result is Delivery.UNANSWERED:
            seconds = max(seconds, min(2**failures, LONGEST_RETRY_SECONDS))
        if seconds > LONGEST_WAIT_UNTOLD:
            failures = max(failures, FAILURES_UNTOLD + 1)
        is_news = failures > FAILURES_UNTOLD and not was_told
        if row.update(failures=failures, next_try=_in(seconds)) and is_news:
            _report(webhook, FAILING)


def _unchanged(webhook: Webhook) -> QuerySet[Webhook]:
    """Empty if another server has taken it since, or the GM has replaced it."""
    return Webhook.objects.filter(pk=webhook.pk, next_try=webhook.next_try)


def _in(seconds: float) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)


def _report(webhook: Webhook, trouble: str) -> None:
    with suppress(Refusal):  # The Saga has been archived or deleted meanwhile.
        moves.make_for_haint(webhook.pk, report_posts, trouble=trouble)


def posting() -> AbstractContextManager[None]:
    """For as long as the server runs."""
    return background.running("courier", _make_rounds)


def _make_rounds(stopping: threading.Event) -> None:
    courier = Courier()
    while not stopping.wait(ROUND_SECONDS):
        # The moves already say that the database is down, and the posts wait in it.
        with suppress(DatabaseError):
            courier.make_a_round()
        close_old_connections()
    with suppress(DatabaseError):
        courier.finish()

"""One message to one webhook. Nothing here may log or raise the webhook's address."""

import json
import re
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from django.conf import settings

from games.engine import Refusal
from sagas.pictures.storing import Image

WEBHOOK = re.compile(
    r"https://(?:ptb\.|canary\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?"
    r"(/webhooks/\d{1,20}/[\w-]{1,200})/?(\?thread_id=\d{1,20})?",
    re.ASCII,
)
TIMEOUT_SECONDS = 10
LONGEST_WAIT = 24 * 60 * 60


class Delivery(Enum):
    POSTED = auto()
    TOO_FAST = auto()
    UNANSWERED = auto()
    MESSAGE_REFUSED = auto()
    WEBHOOK_REFUSED = auto()


class Answer(NamedTuple):
    result: Delivery
    # The seconds that Discord asks to be left alone for.
    wait: float = 0


def path_of(address: str) -> str:
    """The host is dropped, so that whatever was pasted, posts can go only to Discord's own."""
    found = WEBHOOK.fullmatch(address.strip())
    if not found:
        raise Refusal("That is not a Discord webhook. It starts https://discord.com/api/webhooks/")
    return f"/api{found[1]}{found[2] or ''}"


def send(path: str, text: str, picture: Image | None) -> Answer:
    import httpx  # Not at the top, since most installs never post.

    payload = {"content": text, "allowed_mentions": {"parse": []}}
    try:
        with httpx.stream(
            "POST",
            # Without `wait`, Discord reports success for a message that it does not keep.
            httpx.URL(settings.DISCORD + path).copy_set_param("wait", "true"),
            json=None if picture else payload,
            data={"payload_json": json.dumps(payload)} if picture else None,
            files=picture
            and {"files[0]": (f"handout{picture.suffix}", picture.data, picture.type)},
            headers={"User-Agent": "DiscordBot (Haint, 1)"},
            timeout=TIMEOUT_SECONDS,
            follow_redirects=False,
            trust_env=False,
        ) as response:
            return _answer(response.status_code, response.headers)
    except httpx.HTTPError:
        return Answer(Delivery.UNANSWERED)


def _answer(status: int, headers: Mapping[str, str]) -> Answer:
    if status == 429:
        return Answer(Delivery.TOO_FAST, _seconds(headers.get("Retry-After", "")))
    if status in {401, 403, 404}:
        return Answer(Delivery.WEBHOOK_REFUSED)
    result = {2: Delivery.POSTED, 4: Delivery.MESSAGE_REFUSED}.get(
        status // 100, Delivery.UNANSWERED
    )
    if headers.get("X-RateLimit-Remaining") == "0":
        return Answer(result, _seconds(headers.get("X-RateLimit-Reset-After", "")))
    return Answer(result)


def _seconds(text: str) -> float:
    """A minute, if Discord did not say."""
    return min(float(text), LONGEST_WAIT) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) else 60

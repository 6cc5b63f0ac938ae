"""The ways a move says no. Nothing is saved after any of them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager


class Refusal(Exception):
    """A reason a player understands, shown beside `field` or else where the tap was."""

    def __init__(
        self,
        reason: str,
        *,
        field: str = "",
        rule: str = "",
        waivable: bool = False,
        retry: Mapping[str, str] | None = None,
        retry_label: str = "",
        listing: Sequence[str] = (),
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.field = field
        self.rule = rule
        self.waivable = waivable
        # Inputs with which a second try would go through, such as "undo all three".
        self.retry = dict(retry or {})
        self.retry_label = retry_label
        # What the reason goes on to list.
        self.listing = listing


class Forbidden(Refusal):
    """This seat may not make the move, whatever its inputs."""


class Missing(Refusal):
    """A record is gone or secret. The two read alike, so that asking reveals nothing."""

    def __init__(self) -> None:
        super().__init__("That is no longer here.")


class BadInputs(Refusal):
    def __init__(self, errors: Mapping[str, str]) -> None:
        field, reason = next(iter(errors.items()))
        super().__init__(reason, field=field)
        self.errors = dict(errors)


@contextmanager
def beside(field: str) -> Iterator[None]:
    """Show any refusal from inside beside this input."""
    try:
        yield
    except Refusal as refusal:
        refusal.field = field
        raise


def require_unchanged(was: str, now: str, reads: str, *, field: str) -> None:
    """A text edit over someone else's newer text shows both. `was` and `now` are its digests."""
    if was and was != now:
        raise Refusal(
            f"Someone changed this while you typed. It now reads: “{reads}”. "
            "Save again to replace that with yours.",
            field=field,
            retry={"was": now},
        )

import logging
import re

SEAT = re.compile(r"(/s/[0-9]+/)\w+")


class WithoutSeats(logging.Formatter):
    """A failed request is logged with its address, whose seat would show who pressed Pause."""

    def format(self, record: logging.LogRecord) -> str:
        return SEAT.sub(r"\1-", super().format(record))

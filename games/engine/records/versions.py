"""Bringing a stored document up to the version that the code has now.

A kind starts at version 1, and each of its upgraders takes it one higher. A document names the
versions that it was written at, for its own kind and for each kind that it inherits from.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

Document = dict[str, Any]
Upgrader = Callable[[Document], Document]
STAMP = "@versions"


class Versions:
    def __init__(self, upgraders: Mapping[str, Sequence[Upgrader]]) -> None:
        """`upgraders` are by kind, with base kinds first."""
        self._upgraders = {kind: steps for kind, steps in upgraders.items() if steps}
        self.now = {kind: len(steps) + 1 for kind, steps in self._upgraders.items()}
        self._opening = f'{{"{STAMP}":{json.dumps(self.now, separators=(",", ":"))},'

    def stamped(self, fields: str) -> str:
        """Version 1 goes without saying."""
        return self._opening + fields[1:] if self.now else fields

    def upgraded(self, document: str) -> str:
        if not self.now:
            return document
        if document.startswith(self._opening):
            return "{" + document[len(self._opening) :]
        fields = json.loads(document)
        written_at = fields.pop(STAMP, {})
        if any(version > self.now.get(kind, 1) for kind, version in written_at.items()):
            raise ValueError("It was written by a newer version of its game.")
        for kind, steps in self._upgraders.items():
            for step in steps[written_at.get(kind, 1) - 1 :]:
                fields = step(fields)
        return json.dumps(fields)

"""Reading a tap from a request.

The address holds the inputs that the screen fixed, and the body those that were typed. Names
that start with an underscore are Haint's own: `_key`, `_secret`, `_waive`, `_real`, `_in`,
`_terms`, `_find-<input>` for a name to look for, and `_die-<roll>` for real dice.
"""

from collections.abc import Iterator
from uuid import uuid4

from django.http import HttpRequest

from games.engine import Cup, Move, Refusal, Tap
from sagas import uploads
from sagas.screens.buttons import PRESET
from sagas.screens.controls import SEARCH
from sagas.screens.forms import Placement

DIE = "_die-"
PLACEMENTS: dict[str, Placement] = {"page": "page", "dialog": "dialog"}


class Sent:
    def __init__(self, request: HttpRequest, move: Move[...]) -> None:
        self.request = request
        self.move = move
        query, body = dict(request.GET.lists()), dict(request.POST.lists())
        self.placement = PLACEMENTS.get(request.GET.get("_in", ""))
        self.fixed = {name: query[name] for name in move.inputs if name in query}
        self.typed = {name: query[PRESET + name] for name in move.inputs if PRESET + name in query}
        self.typed |= {name: body[name] for name in move.inputs if name in body}
        self.typed |= {name: body[name] for name in body if name.startswith(SEARCH)}
        # A browser sends nothing for an unticked box, so a form says which it showed.
        self.typed |= {name: [""] for name in body.get("_boxes", ()) if name not in body}
        self.faces = {name[len(DIE) :]: body[name] for name in body if name.startswith(DIE)}
        self.secret = "_secret" in body or "_secret" in query
        self.unreadable: Refusal | None = None
        for name in move.inputs:
            self._read_upload(name)

    def tap(self) -> Tap:
        if self.unreadable:
            raise self.unreadable
        body = self.request.POST
        # "Let Haint roll" keeps the faces already taken, and drops those being asked for.
        skipped = body.get("_skip")
        faces = {
            name: [_face(text) for text in texts]
            for name, texts in self.faces.items()
            if name != skipped
        }
        return Tap(
            self.move,
            self.typed | self.fixed,
            key=body.get("_key") or uuid4().hex,
            cup=Cup(faces, real=False if skipped else "_real" in body or None),
            secret=self.secret,
            terms=body.get("_terms", ""),
            waive="_waive" in body,
        )

    def carried(self, *leaving_out: str) -> Iterator[tuple[str, str]]:
        """What a follow-up form must send again."""
        left_out = {"_key", "_skip", *leaving_out}
        for name, texts in (dict(self.request.POST.lists()) | self.typed).items():
            if name not in left_out:
                yield from ((name, text) for text in texts)

    def _read_upload(self, name: str) -> None:
        upload = self.request.FILES.get(f"_file-{name}")
        if upload is None:
            return
        try:
            self.typed[name] = [uploads.as_text(upload)]
        except Refusal as refusal:
            self.unreadable = Refusal(refusal.reason, field=name)


def _face(text: str) -> int:
    """What is no face reads as -2, which no die shows. Percentile dice show 100 as 00."""
    text = text.strip()
    is_a_face = text == "-1" or (text.isdecimal() and len(text) < 10)
    return 100 if text == "00" else int(text) if is_a_face else -2

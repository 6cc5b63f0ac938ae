"""What an import keeps as notes, since nothing is dropped."""

from collections.abc import Collection

from games.engine import LONGEST_PROSE
from games.old_gods.importing.actor import Numbers, Thing
from games.old_gods.importing.prose import Prose


class Notes:
    def __init__(self) -> None:
        # What each is, which a preview lists, and what is said of it.
        self.leftovers: list[tuple[str, str]] = []
        # For the GM alone, and never in a preview.
        self.secrets: list[str] = []

    @property
    def kept(self) -> list[str]:
        return [f"{what}: {text}" if text else what for what, text in self.leftovers]

    def keep(self, what: str, text: str = "") -> None:
        self.leftovers.append((what, text))

    def details(
        self, thing: Thing, placed: Collection[str] = (), *, described: bool = False
    ) -> str:
        """All that is said of it, but for the numbers and the description that have a place."""
        basic = thing.system.basic
        numbers = [
            f"{name.replace('_', ' ')} {getattr(basic, name)}".removeprefix("notes ")
            for name, field in Numbers.model_fields.items()
            if name not in {*placed, "identified"} and getattr(basic, name) != field.default
        ]
        is_on = thing.type in {"tag", "recursion"} and thing.system.active
        # A copy of the item's own type is left there by one of Foundry's migrations.
        unread = [said for said in thing.system.unread() if said != f"type {thing.type}"]
        said = ", ".join([*numbers, *["active"] * is_on, *unread])
        description = "" if described else self.prose(thing.name, thing.system.description)
        return ". ".join(filter(None, [said, description]))

    def prose(self, what: str, html: str) -> str:
        prose = Prose(html)
        # A secret section of nothing but #tags is Foundry's own bookkeeping.
        if any(not line.startswith("#") for line in prose.secret.splitlines()):
            self.secrets.append(f"{what}: {prose.secret}")
        return self.fit("A description", prose.text)

    def fit(self, what: str, text: str) -> str:
        if len(text) > LONGEST_PROSE:
            self.keep(f"{what}, cut to {LONGEST_PROSE:,} characters")
        return text[:LONGEST_PROSE]

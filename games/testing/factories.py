"""factory-boy factories for records. `create(table=table)` puts one in a table's Saga."""

from typing import Any, ClassVar

import factory

from games.engine import Character, Note, Person, Place, Record, Seat
from games.testing.table import Arranging


class RecordFactory(factory.Factory):  # type: ignore[misc]
    """Subclass it with a `Meta.model`. `build()` gives a record that is in no Saga."""

    class Meta:
        abstract = True

    @classmethod
    def _create(cls, model_class: type[Record], table: Arranging, **fields: Any) -> Record:
        return table.put(model_class(**fields))

    @classmethod
    def _build(cls, model_class: type[Record], table: object = None, **fields: Any) -> Record:
        return model_class(**fields)


class SeatFactory(RecordFactory):
    class Meta:
        model = Seat

    name = factory.Sequence("Player {}".format)


class CharacterFactory(RecordFactory):
    """For a game's own sheet: subclass it and set `Meta.model`. Each gets a seat of its own.

    Pass `owner=""` for an NPC.
    """

    class Meta:
        model: ClassVar[type[Character]] = Person

    table = None
    name = factory.Sequence("Character {}".format)
    owner = factory.LazyAttribute(lambda it: SeatFactory(table=it.table).id if it.table else "")


class PersonFactory(CharacterFactory):
    owner = ""


class PlaceFactory(RecordFactory):
    class Meta:
        model = Place

    name = factory.Sequence("Place {}".format)


class NoteFactory(RecordFactory):
    class Meta:
        model = Note

    name = factory.Sequence("Note {}".format)
    audience = factory.LazyFunction(list)

"""A move that writes three rows at once, and reading back whether they agree."""

import csv
import re


def earn(wire, character, key=None, amount=1):
    return wire.tap("adjust", key, record=character, field="purse.wealth", by=amount)


def wealth(wire, character):
    """By the sheet, having checked it against the ledger."""
    form = wire.read(f"moves/edit?record={character}&field=purse.wealth")
    on_the_sheet = int(re.search(r'name="value" value="(\d+)"', form)[1])
    _, *lines = csv.reader(wire.read(f"ledger/{character}").splitlines())
    assert sum(int(line[3]) for line in lines) == on_the_sheet
    return on_the_sheet


def entries(wire):
    return wire.http.get(f"{wire.path}export").json()["chronicle"]

from sagas.models import Record


class Character(Record):
    family = "character"


class Bond(Record):
    family = "bond"


class LedgerLine(Record):
    family = "ledger"

from sagas.models import StoredRecord


class StoredCharacter(StoredRecord):
    family = "character"


class StoredBond(StoredRecord):
    family = "bond"


class StoredLedgerLine(StoredRecord):
    family = "ledger"

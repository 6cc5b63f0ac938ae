"""Tables of words, in each database's own way: FTS5 on SQLite, a GIN index on PostgreSQL."""

from collections.abc import Iterable, Sequence

from django.db import connection

from sagas.storage import sql


def spelled(saga: int, words: Iterable[str]) -> str:
    # With the Saga's id on each word, no search reads another Saga's part of the index.
    return " ".join([f"{saga}x{word}" for word in words])


def writing(table: str, rows: Sequence[Sequence[object]], key: str = "%s") -> sql.Write:
    """Each row is the parameters of `key`, and then its words."""
    if _is_sqlite():
        insert = f"INSERT OR REPLACE INTO {table} (rowid, words) VALUES ({key}, %s)"
    else:
        insert = (
            f"INSERT INTO {table} VALUES ({key}, array_to_tsvector(string_to_array(%s, ' ')))"
            " ON CONFLICT (rowid) DO UPDATE SET words = excluded.words"
        )
    return sql.Write(insert, rows)


def matches(table: str) -> str:
    """A condition that takes one query."""
    return f"{table} MATCH %s" if _is_sqlite() else "words @@ %s::tsquery"


def found_in(table: str) -> str:
    """After a column: that it is the key of a row which matches one query."""
    rows = f"SELECT rowid FROM {table} WHERE {matches(table)}"
    # With IN, a PostgreSQL that thinks the table is small searches it again for every row.
    return f"IN ({rows})" if _is_sqlite() else f"= ANY(ARRAY({rows}))"


def term(saga: int, word: str) -> str:
    """`word` is letters and digits. With "*" after them, it stands for all that start so."""
    whole, start = ('"{}"', '"{}"*') if _is_sqlite() else ("'{}'", "'{}':*")
    return (start if word.endswith("*") else whole).format(f"{saga}x{word.removesuffix('*')}")


def both(queries: Iterable[str]) -> str:
    return f"({(' AND ' if _is_sqlite() else ' & ').join(queries)})"


def either(queries: Iterable[str]) -> str:
    return f"({(' OR ' if _is_sqlite() else ' | ').join(queries)})"


def _is_sqlite() -> bool:
    return connection.vendor == "sqlite"

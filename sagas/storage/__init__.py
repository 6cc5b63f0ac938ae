"""A Saga in the database. The statements that every move runs are plain SQL, and all here."""

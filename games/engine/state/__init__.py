"""A Saga as it stands, and how much of it each seat sees."""

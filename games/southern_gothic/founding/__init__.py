"""Founding a Saga: its places, and the Bonds round the table."""

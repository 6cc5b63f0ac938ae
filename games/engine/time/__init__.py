"""Dates, and the record of a jump from one to another."""

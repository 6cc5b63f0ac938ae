"""Checks and saves: a d20, at or under a target."""

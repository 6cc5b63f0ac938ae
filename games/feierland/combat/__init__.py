"""Foes, initiative, attacks and the end of a fight."""

"""Spells, channelling and cures."""

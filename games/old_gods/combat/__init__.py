"""Attacks, defence, initiative and the creatures to fight."""

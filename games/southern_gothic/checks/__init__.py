"""Attribute Tests, and the other rolls that a character makes outside a fight."""

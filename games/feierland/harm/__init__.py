"""Damage, Wounds, bleeding, aid and death."""

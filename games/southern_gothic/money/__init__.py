"""Wealth, loans, and all that can be bought, carried, given or inherited."""

"""The d20: what a roll costs, what it needs and what a high one earns."""

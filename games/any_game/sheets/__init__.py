"""Making a character, and whatever changes their sheet."""

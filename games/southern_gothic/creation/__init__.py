"""Making a character, a step at a time."""

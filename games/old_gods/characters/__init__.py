"""Making a character, and all that they gain and carry."""

"""Making characters and NPCs."""

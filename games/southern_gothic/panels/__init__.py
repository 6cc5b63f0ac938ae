"""What this game's screens show."""

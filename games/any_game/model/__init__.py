"""What a Saga of this game stores: its design, and sheets that follow it."""

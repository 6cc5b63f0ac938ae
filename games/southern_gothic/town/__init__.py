"""Places and the people in them: names, kin, households and God's NPCs."""

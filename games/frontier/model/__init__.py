"""What is stored: sheets, what they carry, and the fight."""

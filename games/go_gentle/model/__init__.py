"""What is stored, and what follows from it with no dice: sheets, bands, ages and the fight."""

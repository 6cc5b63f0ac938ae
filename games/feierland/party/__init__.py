"""Making adventurers, and their levels, followers, packs and rest."""

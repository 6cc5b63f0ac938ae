"""The rules of every game, in plain Python. `games.catalog` finds the games."""

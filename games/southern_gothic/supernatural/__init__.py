"""Ghosts, monsters, witches, the Anti-Christ and the Cult."""

"""Posting what every player may see to a Discord channel, after the move that made it."""

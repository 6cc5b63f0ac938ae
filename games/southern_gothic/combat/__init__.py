"""Fights: initiative, attacks, vehicles and the bestiary."""

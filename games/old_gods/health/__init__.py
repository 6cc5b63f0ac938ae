"""Losing Pool points, and getting them back."""

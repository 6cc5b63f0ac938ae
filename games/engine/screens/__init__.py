"""Panels: what a screen shows, as plain values for a template to lay out."""

"""Gathering, rolling and reading dice."""

"""Trials and sentences."""

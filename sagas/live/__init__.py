"""Keeping every open screen up to date, over one server-sent event stream a page."""

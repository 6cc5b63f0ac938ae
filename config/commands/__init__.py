"""One module for each `haint` command, loaded once Django is set up."""

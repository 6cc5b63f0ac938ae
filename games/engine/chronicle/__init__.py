"""What each move leaves behind: an entry to read, and a trace to undo it by."""

"""What a player keeps when the server has gone: one file to read, and the last sheet offline."""

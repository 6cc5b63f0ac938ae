"""What this game adds to the kit's fight: the GM's order, and the end of a round."""

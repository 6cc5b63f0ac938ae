"""What a Saga stores, and the numbers of the two sets of rules."""

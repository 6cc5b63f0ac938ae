"""What a Saga stores, and the sums that follow from it."""

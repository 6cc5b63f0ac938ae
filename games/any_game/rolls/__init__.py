"""Making the rolls that the design defines."""

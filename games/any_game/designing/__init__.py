"""The moves by which the GM makes and changes the design."""

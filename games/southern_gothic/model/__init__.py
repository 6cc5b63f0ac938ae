"""The sheet and the other records that every chapter shares, with HP and death."""

"""Making a move: its inputs, what it works with, who hears of it, and taking it back."""

"""What groups bring with them: a Foundry character, and the abilities in their own book."""

"""Random tables, and reading them from files."""

"""Pictures: making them safe to keep, and keeping them in each size."""

"""The column beside the GM's Table."""

"""A tournament's standings."""

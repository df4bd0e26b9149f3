"""The chart of hand rankings."""

"""The coach's panel beside a table."""

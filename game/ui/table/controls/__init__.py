"""The player's buttons at a table."""

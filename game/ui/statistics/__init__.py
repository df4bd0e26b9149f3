"""The player's results and habits."""

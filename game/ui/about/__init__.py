"""About the game, and starting afresh."""

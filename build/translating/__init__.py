"""Keeps the catalogues in assets/languages in step with the text of the game."""

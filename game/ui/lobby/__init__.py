"""The first screen: a quick game, the saved games, and the way to all the rest."""

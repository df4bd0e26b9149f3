"""The canvas, theme and widgets. Nothing here knows of poker, the player or any screen."""

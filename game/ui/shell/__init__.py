"""What every screen runs in: the app's loop, the player's settings and the services."""

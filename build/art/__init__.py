"""The game's pictures, composed from the drawings in assets/sources."""

"""The career: the ladder of rooms, and the trophies."""

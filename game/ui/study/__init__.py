"""The way in to everything that is for study."""

"""Challenges: the same cards for two friends, and their results compared."""

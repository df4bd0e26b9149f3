"""Turns the game into one download for a system, and tries that download out."""

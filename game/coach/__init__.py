"""Advice, review, leaks and drills, from what the player may know."""

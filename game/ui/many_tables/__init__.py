"""Entering a tournament of many tables."""

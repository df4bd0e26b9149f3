"""Bringing in hand histories."""

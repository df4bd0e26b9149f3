"""Stepping through a recorded hand."""

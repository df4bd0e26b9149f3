"""Paints one frame of a table. It keeps no state."""

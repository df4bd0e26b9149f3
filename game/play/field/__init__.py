"""Tournaments of many tables: the players who fill them, and the tables that nobody watches."""

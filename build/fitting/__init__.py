"""Fits what the bots know: sound play to the solver, and their habits to people's."""

"""Verdicts on decisions that have been made, and the keeping of them."""

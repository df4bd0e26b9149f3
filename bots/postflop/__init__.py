"""The policy on the flop, turn and river."""

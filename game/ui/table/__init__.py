"""The table: what has been shown of a hand, how that moves, and the controls around it."""

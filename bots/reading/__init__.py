"""Hand reading: each action narrows a range by the chance that each hand would have taken it."""

"""Hand history files, in PHH and PokerStars text. Start at `reading` and `writing`."""
